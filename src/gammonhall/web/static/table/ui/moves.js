// The list of turns. Picking one shows the board as it was then.

/** @import { Table } from "../main.js" */
/** @import { Turn } from "../view.js" */
import { checkerBadge, seatName } from "../../board/index.js";
import { assign, find, html } from "../../lib/dom.js";
import { say } from "../../lib/words.js";
import { diceText } from "../words.js";

/** @param {Table} table */
export function mountMoves({ session, playback }) {
  const list = find("#move-list");
  /** @type {Turn[]} */
  let listed = [];
  let marked = "";

  /** @param {Turn} turn */
  const row = ({ turn, roller, mover, dice, play }) =>
    html(
      "li",
      {},
      html(
        "button",
        { type: "button", tabindex: -1, "data-pass": play === "pass", onclick: () => playback.browse(turn) },
        html("span", { class: "move-number" }, turn),
        checkerBadge(roller),
        html("span", { class: "sr-only" }, seatName(roller)),
        html("span", { class: "move-dice" }, diceText(dice)),
        html("span", { class: "move-play" }, play === "pass" ? say("no move") : play),
        roller !== mover && html("span", { class: "move-by" }, say("by {seat}", { seat: seatName(mover) })),
      ),
    );

  return () => {
    // The list does not give away a play that the board has yet to show.
    const { turns } = session.view, known = playback.mode === "showing" ? playback.count : turns.length;
    const wanted = turns.slice(0, Math.max(known, Math.min(listed.length, turns.length)));
    const same = wanted.findIndex((turn, at) => turn.position !== listed[at]?.position);
    const kept = same < 0 ? wanted.length : same;
    while (list.childElementCount > kept) list.lastElementChild?.remove();
    list.append(...wanted.slice(kept).map(row));
    listed = wanted;

    const mark = `${playback.count} ${playback.mode === "browsing" || listed.length} ${list.clientHeight}`;
    if (mark === marked) return;
    marked = mark;
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const current = list.children[playback.count - 1]?.firstElementChild;
    if (!(current instanceof HTMLElement)) return list.scrollTo(0, 0);
    assign(current, { "aria-current": "step" });
    const top = current.offsetTop, bottom = top + current.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(top, Math.max(bottom, list.scrollTop));
  };
}
