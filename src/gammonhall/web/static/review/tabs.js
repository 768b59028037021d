/** A row of tabs, each showing the panel that it controls. */

import { assign, find } from "../lib/dom.js";

/** @param {HTMLElement} list @param {() => void} onChange */
export function bindTabs(list, onChange) {
  const tabs = [...list.querySelectorAll("button")];
  /** @param {HTMLElement} chosen */
  const choose = (chosen) => {
    for (const tab of tabs) {
      assign(tab, { "aria-selected": String(tab === chosen), tabindex: tab === chosen ? 0 : -1 });
      find(`#${tab.getAttribute("aria-controls")}`).hidden = tab !== chosen;
    }
    onChange();
  };
  tabs.forEach((tab, index) =>
    assign(tab, {
      onclick: () => choose(tab),
      onkeydown: (/** @type {KeyboardEvent} */ event) => {
        const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
        // After a click on a tab, the arrow keys should still step through the game.
        if (!step || list.dataset.pointer) return;
        event.preventDefault();
        const next = tabs[(index + step + tabs.length) % tabs.length];
        next.focus();
        choose(next);
      },
    })
  );
  list.addEventListener("pointerup", () => list.dataset.pointer = "used");
  list.addEventListener("focusout", () => delete list.dataset.pointer);
}
