/** Tourne-Case: a row of twelve points for each side, with its bar and its waiting checkers before them. */

import { addDrawing } from "../../board/drawings.js";
import { CHECKER } from "../../board/layout.js";
import { initial, readStacks, writeStacks } from "../../board/notation.js";
import { seatName } from "../../board/seats.js";
import { say, sayIn } from "../../lib/words.js";

const WAITING = 3 * CHECKER + 12;

addDrawing("tourne-case", {
  well: "left",
  height: { compact: 1000, least: 1000, most: 1500 },
  reserve: "0",
  read: readStacks,
  key: (seat, place) => `${place}:${seat}`,

  write(game, { checkers, circle }) {
    return `${writeStacks(game, checkers, (stack) => stack.map((it) => it.place).join(","))} ${initial(circle[0])}`;
  },

  half(side) {
    const owner = seatName(side);
    const points = Array.from({ length: 12 }, (_, column) => {
      const name = String(column + 1), point = { name, column, side, label: name };
      return name === "12"
        ? { ...point, title: say("{owner}'s home, point 12", { owner }), inlay: sayIn("inlay", "home") }
        : { ...point, title: say("{owner}'s point {name}", { owner, name }) };
    });
    return [
      { name: "bar", side, title: say("{owner}'s bar", { owner }), inlay: sayIn("inlay", "bar"), from: WAITING + 4 },
      {
        name: "0",
        side,
        title: say("{owner}'s waiting checkers", { owner }),
        label: sayIn("inlay", "wait"),
        to: WAITING,
      },
      ...points,
    ];
  },

  makeRoom(checkers, checker) {
    if (["bar", "0", "12"].includes(checker.place)) return;
    for (const other of checkers.filter((it) => it.place === checker.place && it !== checker)) {
      other.place = other.seat === checker.seat ? "0" : "bar";
    }
  },
});
