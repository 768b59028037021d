import assert from "node:assert/strict";
import { test } from "node:test";
import { matchTotals } from "../../../src/gammonhall/web/static/review/totals.js";

test("a match's error rate weighs games by their decisions, and its luck by what a point was worth", () => {
  /** @param {number} decisions @param {number} loss @param {number} luck @param {number} match_share */
  const game = (decisions, loss, luck, match_share) => ({
    match_share,
    seats: { white: { decisions, loss, luck, error_rate: loss / decisions, doubtful: 0, error: 1, blunder: 0 } },
  });
  const { white } = matchTotals([game(6, 0.5, 1, 0.125), game(2, 1.5, -1, 0.5)]);
  assert.deepEqual([white.error_rate, white.luck, white.error], [0.25, -0.375, 2]);
});
