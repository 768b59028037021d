// Ties the actions to their buttons and keys.

/** @import { Action } from "./actions.js" */
/** @import { Table } from "./main.js" */
import { assign } from "../lib/dom.js";
import { shortcut } from "../lib/keys.js";
import { isOpen } from "./actions.js";
import { prefs } from "./prefs.js";
import { whyNoMove } from "./words/status.js";

/** Milliseconds. Not every touch screen counts its taps in the event's `detail`. */
const DOUBLE_CLICK = 500;

/** @type {Record<string, string[]>} */
const KEYS = {
  u: ["undo", "rethink"],
  Backspace: ["undo", "rethink"],
  x: ["clear"],
  c: ["confirm", "go", "insist"],
  a: ["adopt"],
  h: ["hint"],
  r: ["roll", "replay"],
  k: ["cube", "hold"],
  ArrowLeft: ["back"],
  ArrowRight: ["forward"],
  ",": ["back"],
  ".": ["forward"],
  Home: ["first"],
  End: ["last"],
  d: ["draw"],
  f: ["flip"],
  "/": ["type"],
  b: ["board"],
  p: ["read"],
  t: ["chat"],
  m: ["menu"],
  "?": ["menu"],
};

/** @param {Table} table @param {Record<string, Action>} actions */
export function mountControls(table, actions) {
  const { board, refresh } = table;
  const buttons = [...document.querySelectorAll("button")].filter((button) => button.dataset.action);
  const actionOf = (/** @type {HTMLElement} */ button) => actions[button.dataset.action ?? ""];

  /** @param {Action} action */
  function run(action) {
    action.run();
    refresh();
  }

  for (const button of buttons) {
    let clickedAt = -Infinity;
    button.addEventListener("click", ({ detail, timeStamp }) => {
      const action = actionOf(button), again = detail > 1 || timeStamp - clickedAt < DOUBLE_CLICK;
      clickedAt = timeStamp;
      button.closest("dialog")?.close();
      if (isOpen(action) && !(again && action.once)) run(action);
    });
  }

  board.on("idle", () => whyNoMove(table) && board.tell(whyNoMove(table)));

  document.addEventListener("keydown", (event) => {
    if (event.defaultPrevented || document.querySelector("dialog[open]")) return;
    if (event.target instanceof Element && event.target.matches("input:not([type=checkbox]), select")) {
      if (event.key === "Escape" && isOpen(actions.board)) board.focus();
      return;
    }
    const action = prefs.keys.get() && KEYS[shortcut(event)]?.map((name) => actions[name]).find(isOpen);
    if (!action) return;
    event.preventDefault();
    run(action);
  });

  return () => {
    for (const button of buttons) {
      const action = actionOf(button), hidden = action.shown ? !action.shown() : false;
      if (hidden && button === document.activeElement) board.focus();
      const pressed = action.pressed?.()?.toString();
      assign(button, { hidden, "aria-disabled": !hidden && !isOpen(action) && "true", "aria-pressed": pressed });
    }
  };
}
