// The room that notices, chat and moves share. Where it is too small for both, the notices come first, and give way
// to a tab of their own when the player asks for the chat or the moves.

import { assign, find } from "../../lib/dom.js";
import { setText } from "./kit.js";

/** In pixels, the least that is of any use: a row of moves, or a message and the field. */
const USEFUL = { moves: 40, chat: 68 };
/** The panel's styles go by the first of these heights that it reaches. */
const ROOM = { ample: 192, fair: 136, low: 100, tight: 68, least: 0 };

/** @param {() => void} refresh */
export function mountPanel(refresh) {
  const root = find("#table"), tab = find("#notices"), field = find("#chat-text", HTMLInputElement);
  const chat = find("#chat"), moves = find("#moves");
  let folded = false, covered = false;
  /** @type {string[]} */
  let notices = [];

  function measure() {
    assign(root, { "data-folded": folded });
    const hasChat = chat.offsetParent !== null, height = (hasChat ? chat : moves).offsetHeight;
    covered = !folded && notices.length > 0 && height < (hasChat ? USEFUL.chat : USEFUL.moves);
    assign(root, { "data-room": Object.entries(ROOM).find(([, least]) => height >= least)?.[0] });
  }

  tab.addEventListener("click", () => {
    folded = false;
    refresh();
  });
  let width = innerWidth;
  addEventListener("resize", () => {
    // A change of height alone may be the keyboard, which opens for the chat.
    if (innerWidth !== width) folded = false;
    width = innerWidth;
    refresh();
  });

  return {
    get covered() {
      return covered;
    },
    uncover() {
      folded ||= covered;
      measure();
      assign(root, { "data-covered": covered });
    },
    /** @param {string[]} now what the notices say */
    fit(now) {
      if (!now.length || now.some((notice) => !notices.includes(notice))) folded = false;
      notices = now;
      measure();
      if (field.value && document.activeElement === field) this.uncover();
      assign(root, { "data-covered": covered });
      assign(tab, { hidden: !folded && !covered, "aria-pressed": String(covered) });
      setText(find(".unread", HTMLElement, tab), String(now.length));
    },
  };
}
