import "../games/registered.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { Draft } from "../../../src/gammonhall/web/static/board/draft.js";
import { writePlay } from "../../../src/gammonhall/web/static/board/position.js";
import { arrivalsAt, stepFrom } from "../../../src/gammonhall/web/static/board/shortcuts.js";

/** Silver's roll on an open board, where Pearl has a checker on 8. @param {number[]} points @param {number[]} roll */
function rolled(points, roll) {
  /** @type {Draft["graph"]["nodes"]} */
  const nodes = [];
  /** @param {number[]} points @param {number[]} dice @returns {number} */
  function visit(points, dice) {
    const position = `${[...points].sort((a, b) => a - b).join(",") || "-"}/-/8/- SPBG`;
    const known = nodes.findIndex((node) => node.position === position && String(node.dice) === String(dice));
    if (known >= 0) return known;
    const at = nodes.push({ position, dice, steps: [] }) - 1;
    for (const from of new Set(points)) {
      for (const die of new Set(dice.filter((die) => die <= from))) {
        const others = points.filter((_, index) => index !== points.indexOf(from));
        const left = dice.filter((_, index) => index !== dice.indexOf(die));
        const node = visit(from > die ? [...others, from - die] : others, left);
        nodes[at].steps.push([String(from), String(from - die || "off"), die, node]);
      }
    }
    return at;
  }
  visit(points, roll);
  return new Draft({ seat: "silver", nodes });
}

/** @type {[string, number[], number[], string, string[]][]} */
const TAPS = [
  ["brings the only checker that can come", [24, 24, 15], [6, 4], "18", ["24/18"]],
  ["brings it with both dice", [24, 15], [6, 4], "14", ["24/18 18/14"]],
  ["makes the point with two", [24, 22], [3, 1], "21", ["24/21 22/21"]],
  ["makes it with half of a double", [24, 24, 24], [3, 3, 3, 3], "21", ["24/21 24/21"]],
  ["makes it with the whole of one", [24, 24], [3, 3, 3, 3], "18", ["24/21 21/18 24/21 21/18"]],
  ["bears two off", [6, 4, 2], [6, 4], "off", ["6/off 4/off"]],
  ["does not guess between two checkers", [24, 20], [6, 4], "14", []],
  ["does nothing out of reach", [24], [6, 4], "19", []],
  ["does nothing where a checker stands", [14], [6, 4], "8", []],
];

for (const [what, points, roll, target, plays] of TAPS) {
  test(`a tap on a place ${what}`, () => {
    const ways = arrivalsAt("team-gammon", rolled(points, roll), target);
    assert.deepEqual(ways.map(writePlay), plays);
  });
}

test("a tap on a checker plays the leading die, or else the largest that it can", () => {
  const draft = rolled([24, 5], [4, 6]);
  assert.deepEqual(
    [stepFrom(draft, "24"), stepFrom(draft, "24", 4), stepFrom(draft, "5", 6)].map(writePlay),
    ["24/18", "24/20", "5/1"],
  );
});
