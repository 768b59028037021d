import assert from "node:assert/strict";
import { test } from "node:test";
import { forcedPlay } from "../../../src/gammonhall/web/static/board/draft.js";

/** @typedef {import("../../../src/gammonhall/web/static/board/draft.js").GraphNode} GraphNode */

/** @param {[string, GraphNode["steps"]][]} nodes */
function graph(...nodes) {
  return {
    seat: "white",
    reasons: [],
    nodes: nodes.map(([position, steps]) => ({ position, steps, dice: [], refused: [] })),
  };
}

/** White's last checker goes from 3 to 9 with 4-2. @param {string} endVia5 @param {string} endVia7 */
function twoWays(endVia5, endVia7) {
  return graph(
    ["3,12,12/0,0,5 W", [["3", "7", 4, 1], ["3", "5", 2, 2]]],
    ["7,12,12/0,0,5 W", [["7", "9", 2, 3]]],
    ["5,12,12/0,0,5 W", [["5", "9", 4, 4]]],
    [endVia7, []],
    [endVia5, []],
  );
}

test("a play is forced when all ways end alike", () => {
  assert.equal(forcedPlay(twoWays("9,12,12/0,0,5 W", "9,12,12/0,0,5 W")), "3/7 7/9");
  assert.equal(forcedPlay(twoWays("9,12,12/bar,0,0 W", "9,12,12/0,0,5 W")), null);
});

test("a roll without a step is a forced pass", () => {
  assert.equal(forcedPlay(graph(["bar,1,5/7,8,9 W", []])), "pass");
});
