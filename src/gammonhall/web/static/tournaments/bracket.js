// A knockout's bracket, with the rounds that are still to come.

/** @import { Meeting, Tournament } from "./view.js" */
import { html } from "../lib/dom.js";
import { say } from "../lib/words.js";
import { winnerMark } from "./sides.js";
import { names } from "./words.js";

/** @typedef {Meeting & {drawn: boolean}} Slot */

/**
 * The meetings of each round. Those of rounds to come hold whoever has already got that far.
 * @param {Tournament} tournament @param {boolean} consolation @returns {Slot[][]}
 */
export function columnsOf({ rounds }, consolation) {
  const columns = rounds.map(({ bracket = [] }) =>
    bracket.filter((meeting) => meeting.consolation === consolation).map((meeting) => ({ ...meeting, drawn: true }))
  );
  for (let last = columns[columns.length - 1]; last.length > 1; columns.push(last)) {
    const through = last.map(({ winners }) => winners);
    last = Array.from({ length: last.length / 2 }, (_, at) => {
      return { table: null, consolation, sides: through.slice(2 * at, 2 * at + 2), winners: [], drawn: false };
    });
  }
  return columns;
}

/** @param {number} meetings @param {number} round */
function title(meetings, round) {
  return { 1: say("Final"), 2: say("Semi-finals"), 4: say("Quarter-finals") }[meetings] ??
    say("Round {round}", { round });
}

/** @param {Tournament} tournament @param {number} skipped early rounds to leave out @param {string} [reader] */
export function bracket(tournament, skipped, reader = "") {
  /** @param {Slot} slot */
  function box({ sides, winners, table, drawn }) {
    const lines = sides.map((players) => {
      const decided = table !== null && winners.length > 0, won = decided && winners.includes(players[0]);
      const name = players.length ? names(tournament, players) : drawn && table === null ? say("bye") : "";
      const marks = { "data-won": decided && String(won), "data-own": players.includes(reader) };
      return html("div", { ...marks, "data-empty": !players.length }, html("bdi", {}, name), winnerMark(won));
    });
    return html("li", {}, html("div", { class: "meeting" }, lines));
  }

  return [false, true].flatMap((consolation) => {
    const columns = columnsOf(tournament, consolation).flatMap((slots, at) => {
      if (at < skipped || !slots.length) return [];
      return html("div", {}, html("p", {}, title(slots.length, at + 1)), html("ol", {}, slots.map(box)));
    });
    if (!columns.length) return [];
    const heading = consolation && html("p", { class: "bracket-title" }, say("Consolation"));
    return html("div", {}, heading, html("div", { class: "bracket" }, columns));
  });
}
