/** The reasons for a mistake. Pointing at one shows its checkers and rolls on the board. It needs why.css. */

import { html } from "../lib/dom.js";
import { say } from "../lib/words.js";

/**
 * @typedef {object} Reason
 * @property {string} team the one that made the mistake
 * @property {string} position
 * @property {"made" | "best" | "before"} shows
 * @property {string} seat
 * @property {string[][]} [checkers]
 * @property {number[][]} [rolls]
 */
/** @typedef {{why?: string[], reasons?: Reason[]}} Explained */
/** @typedef {import("../board/index.js").Board} Board */

const TITLES = { made: say("After this play"), best: say("After the best play"), before: say("Before the roll") };

/** @param {Board} board @param {Explained} explained */
export function whyList(board, { why, reasons = [] }) {
  if (!why) return null;
  const items = why.map((text, at) => html("li", {}, reasons[at] ? pointer(board, text, reasons[at]) : text));
  return html("ul", { class: "why", "aria-label": say("Why") }, items);
}

/** @param {Board} board @param {string} text @param {Reason} reason */
function pointer(board, text, { team, position, shows, seat, checkers = [], rolls = [] }) {
  const exhibit = { title: TITLES[shows], position, checkers, rolls, roller: seat, reader: team };
  let touched = false;

  /** @param {boolean} shown */
  function show(shown) {
    if (!shown && !button.hasAttribute("data-shown")) return;
    for (const other of document.querySelectorAll(".why [data-shown]")) other.removeAttribute("data-shown");
    button.toggleAttribute("data-shown", shown);
    board.exhibit(shown ? exhibit : null);
    // A finger never leaves, and Safari gives a button no focus to lose.
    if (shown) addEventListener("pointerdown", pressed, true);
    else removeEventListener("pointerdown", pressed, true);
  }

  /** @param {PointerEvent} event */
  function pressed({ target }) {
    if (target !== button) show(false);
  }

  const button = html("button", {
    type: "button",
    onpointerenter: ({ pointerType }) => pointerType === "mouse" && show(true),
    onpointerleave: ({ pointerType }) => pointerType === "mouse" && show(false),
    onpointerdown: ({ pointerType }) => touched = pointerType !== "mouse",
    onfocus: () => touched || show(true),
    onblur: () => show(false),
    onclick() {
      show(!touched || !button.hasAttribute("data-shown"));
      touched = false;
    },
  }, text);
  return button;
}
