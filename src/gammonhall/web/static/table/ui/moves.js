// The list of turns, and under it the result. Picking a turn shows the board as it was then.

/** @import { Table } from "../main.js" */
/** @import { Turn } from "../view.js" */
import { checkerBadge, seatName, starred } from "../../board/index.js";
import { assign, find, html } from "../../lib/dom.js";
import { say } from "../../lib/words.js";
import { ANSWERED, doubleBefore, stageOf } from "../doubling.js";
import { positionAfter } from "../view.js";
import { doubleText } from "../words/cube.js";
import { diceText } from "../words/names.js";
import { resultText } from "../words/result.js";
import { playWords } from "../words/status.js";
import { setText } from "./kit.js";

/** @param {Table} table */
export function mountMoves({ session, playback }) {
  const scroller = find("#move-log"), list = find("#move-list"), ending = find("#move-result");
  const lastDouble = find("#move-double");
  /** @type {Turn[]} */
  let listed = [];
  let marked = "";

  /** @param {Turn} played */
  function row(played) {
    const { turn, roller, mover, dice, play } = played, double = doubleBefore(session.view, turn);
    const written = starred(session.view.variant, positionAfter(session.view, turn - 1), play, played.position);
    return html(
      "li",
      {},
      double && html("p", { class: "move-double" }, doubleText(session.view, double, ANSWERED)),
      html(
        "button",
        { type: "button", tabindex: -1, "data-pass": play === "pass", onclick: () => playback.browse(turn) },
        html("span", { class: "move-number" }, turn),
        checkerBadge(roller),
        html("span", { class: "sr-only" }, seatName(roller)),
        html("span", { class: "move-dice" }, diceText(dice)),
        html("span", { class: "move-play" }, playWords({ ...played, play: written })),
        roller !== mover && html("span", { class: "move-by" }, say("by {seat}", { seat: seatName(mover) })),
      ),
    );
  }

  return () => {
    const { view } = session, wanted = view.turns.slice(0, playback.known);
    const same = wanted.findIndex((turn, at) => turn.position !== listed[at]?.position);
    const kept = same < 0 ? wanted.length : same;
    while (list.childElementCount > kept) list.lastElementChild?.remove();
    list.append(...wanted.slice(kept).map(row));
    listed = wanted;
    const over = view.result !== null && playback.mode !== "showing";
    setText(ending, over ? resultText(view) : "");
    const double = doubleBefore(view, listed.length + 1);
    const stage = playback.count < listed.length ? stageOf(double) : playback.stage;
    setText(lastDouble, double && stage ? doubleText(view, double, stage) : "");

    const mark = `${playback.count} ${stage} ${
      playback.mode === "browsing" || listed.length
    } ${over} ${scroller.clientHeight}`;
    if (mark === marked) return;
    marked = mark;
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const current = list.children[playback.count - 1]?.lastElementChild;
    if (!(current instanceof HTMLElement)) return scroller.scrollTo(0, 0);
    assign(current, { "aria-current": "step" });
    const last = over && playback.mode === "live"
      ? ending
      : stage && playback.count === listed.length
      ? lastDouble
      : current;
    const bottom = last.offsetTop + last.offsetHeight - scroller.clientHeight;
    scroller.scrollTop = Math.min(last.offsetTop, Math.max(bottom, scroller.scrollTop));
  };
}
