/** Plakoto: no bar, and a mark on the point where each side starts and its mother waits. */

import { addDrawing } from "../../board/drawings.js";
import { pinOrClear } from "../gammon/pins.js";
import { beside, twoSides } from "../gammon/two_sides.js";

/** @type {Record<string, string>} */
const STARTS = { 24: "white", 1: "black" };

addDrawing("plakoto", {
  ...twoSides,
  half: (side, viewer) => twoSides.half(side, viewer).map((site) => ({ ...site, start: STARTS[site.name] })),
  makeRoom: (checkers, checker) => pinOrClear(checkers, checker, beside),
});
