/** White against Black on 24 points. A site has White's number as its name, and the reader's as its label. */

import { counted, initial, readStacks, writeStacks } from "../../board/notation.js";
import { seatName } from "../../board/seats.js";
import { say, sayIn } from "../../lib/words.js";

/** @param {string} seat @param {string} place */
function key(seat, place) {
  return Number(place) ? String(seat === "white" ? place : 25 - Number(place)) : `${place}:${seat}`;
}

/** The others on a checker's point. @param {import("../../board/drawings.js").Checker[]} checkers @param {{seat: string, place: string}} checker */
export function beside(checkers, checker) {
  return checkers.filter((it) => it !== checker && key(it.seat, it.place) === key(checker.seat, checker.place));
}

/** @type {Omit<import("../../board/drawings.js").Drawing, "makeRoom">} */
export const twoSides = {
  well: "right",
  // Five checkers, as on the starting points, must fit without a count.
  height: { compact: 1180, least: 1180, most: 1900 },
  reserve: "off",
  read: readStacks,
  key,

  write: (game, { checkers, circle }) => `${writeStacks(game, checkers, counted)} ${initial(circle[0])}`,

  half(side, reader) {
    const points = Array.from({ length: 12 }, (_, column) => {
      const label = String(side === reader ? 12 - column : 13 + column);
      return { name: key(reader, label), column, side: null, title: say("Point {name}", { name: label }), label };
    });
    const title = say("{owner}'s tray", { owner: seatName(side) });
    return [...points, { name: "off", side, title, label: sayIn("inlay", "off") }];
  },
};
