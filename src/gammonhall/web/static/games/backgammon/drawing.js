/** Backgammon: a checker that is hit waits on the bar, beside the points where it enters. */

import { addDrawing } from "../../board/drawings.js";
import { seatName } from "../../board/seats.js";
import { say } from "../../lib/words.js";
import { beside, twoSides } from "../gammon/two_sides.js";

addDrawing("backgammon", {
  ...twoSides,

  half(side, reader) {
    const owner = side === "white" ? "black" : "white";
    const bar = { name: "bar", side: owner, onHinge: true, title: say("{owner}'s bar", { owner: seatName(owner) }) };
    return [...twoSides.half(side, reader), bar];
  },

  makeRoom(checkers, checker) {
    const enemies = beside(checkers, checker).filter((it) => it.seat !== checker.seat);
    for (const enemy of enemies) enemy.place = enemies.length > 1 ? "off" : "bar";
  },
});
