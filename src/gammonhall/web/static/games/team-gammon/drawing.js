/** Team Gammon: 24 points that all share, and a tray for each team. */

import { addDrawing } from "../../board/drawings.js";
import { counted, initial, readStacks, writeStacks } from "../../board/notation.js";
import { seatName, teamOf } from "../../board/seats.js";
import { say, sayIn } from "../../lib/words.js";
import { pinOrClear } from "../gammon/pins.js";

/** @type {Record<string, string>} */
const STARTS = { 24: "silver", 18: "bronze", 1: "pearl", 7: "gold" };

addDrawing("team-gammon", {
  well: "right",
  height: { compact: 990, least: 1160, most: 1900 },
  reserve: "off",
  read: readStacks,
  key: (seat, place) => place === "off" ? `off:${teamOf(seat)}` : place,

  write: (game, { checkers, circle }) => `${writeStacks(game, checkers, counted)} ${circle.map(initial).join("")}`,

  half(side) {
    const points = Array.from({ length: 12 }, (_, column) => {
      const name = String(side === "top" ? 12 - column : 13 + column);
      return { name, column, side: null, title: say("Point {name}", { name }), label: name, start: STARTS[name] };
    });
    const title = say("{owner}'s tray", { owner: seatName(side) });
    return [...points, { name: "off", side, title, label: sayIn("inlay", "off") }];
  },

  makeRoom: (checkers, checker) =>
    pinOrClear(
      checkers,
      checker,
      (all, one) => all.filter((it) => it !== one && it.place === one.place && it.place !== "off"),
    ),
});
