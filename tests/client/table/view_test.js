import assert from "node:assert/strict";
import { test } from "node:test";
import { clockText, controlText, secondsLeft } from "../../../src/gammonhall/web/static/table/clock.js";
import { merged } from "../../../src/gammonhall/web/static/table/net/merge.js";

/** @type {(view: object, update: object) => object} */
const merge = /** @type {any} */ (merged);

test("an update replaces the turns from its index on, and adds only messages that are new", () => {
  const view = { turn: 4, dice: [2, 1], turns: ["a", "b", "c"], chat: [{ id: "1" }] };
  assert.deepEqual(
    merge(view, { turn: 3, turns_from: 1, turns: ["x"], chat: [{ id: "1" }, { id: "2" }] }),
    { turn: 3, dice: [2, 1], turns: ["a", "x"], chat: [{ id: "1" }, { id: "2" }] },
  );
});

test("only the running clock falls, after its grace, and never below zero", () => {
  const view = { clocks: { top: 10, bottom: 20 }, running: { team: "top", grace: 2 } };
  assert.deepEqual([1, 5, 60].map((elapsed) => secondsLeft(view, "top", elapsed)), [10, 7, 0]);
  assert.equal(secondsLeft(view, "bottom", 5), 20);
});

test("a clock never shows more time than there is", () => {
  assert.deepEqual(
    [0, 9.99, 10, 59.9, 247, 3725, 90000].map(clockText),
    ["0:00.0", "0:09.9", "0:10", "0:59", "4:07", "1h 02", "1d 1h"],
  );
});

test("a time control is written in minutes where they are whole", () => {
  const controls = [null, { initial: 300, increment: 3 }, { initial: 90, increment: 0 }, { days: 3 }];
  assert.deepEqual(controls.map(controlText), ["No clock", "5 min + 3 s", "90 s", "3 days a turn"]);
});
