/** Plakoto: no bar, and a mark on the point where each side starts and its mother waits. */

import { addDrawing } from "../../board/drawings.js";
import { say } from "../../lib/words.js";
import { pinOrClear } from "../gammon/pins.js";
import { beside, twoSides } from "../gammon/two_sides.js";

/** @type {Record<string, string>} */
const STARTS = { 24: "white", 1: "black" };

addDrawing("plakoto", {
  ...twoSides,
  half: (side, reader) =>
    twoSides.half(side, reader).map((site) => ({ ...site, start: STARTS[site.name], last: say("the mother") })),
  makeRoom: (checkers, checker) => pinOrClear(checkers, checker, beside),
});
