import assert from "node:assert/strict";
import { test } from "node:test";
import { Playback } from "../../../src/gammonhall/web/static/table/playback.js";
import { DUEL, turnsOf, viewOf } from "./views.js";

const settled = () => new Promise((resolve) => setTimeout(resolve));

/** A game whose turns up to `seen` have been shown, on a board that notes what it is asked to do. @param {number} seen */
async function watching(seen) {
  /** @type {string[]} */
  const calls = [];
  const board = /** @type {any} */ (new Proxy({}, {
    get: (_, name) => (/** @type {unknown} */ first) =>
      void calls.push(name === "pause" && Number(first) > 200 ? "look" : String(name)),
  }));
  const at = (/** @type {number} */ count) =>
    viewOf(DUEL, "", { turn: count + 1, turns: turnsOf(...Array(count).fill(["white", "0/6"])) });
  /** @type {number[]} */
  const told = [];
  let view = at(seen);
  const quiet = { change() {}, opening() {}, roll() {} };
  const playback = new Playback(board, () => view, /** @type {any} */ ({ read: () => seen, write() {} }), {
    ...quiet,
    double: (_, stage) => calls.push(["", "offer", "answer"][stage]),
    turn: ({ turn }) => told.push(turn),
  });
  playback.update(null);
  await settled();
  /** @param {number} count @param {Partial<typeof view>} [changes] */
  function reach(count, takebacks = 0, changes = {}) {
    const before = view;
    view = { ...at(count), takebacks, ...changes };
    playback.update(before);
  }
  return { playback, calls, told, reach };
}

test("turns that arrive together are shown one by one, and none is given away before", async ({ mock }) => {
  mock.method(performance, "now", () => 1);
  const { playback, calls, told, reach } = await watching(2);
  reach(5);
  assert.deepEqual([playback.mode, playback.known], ["showing", 2]);
  await settled();
  assert.deepEqual([told, playback.mode, playback.known], [[3, 4, 5], "live", 5]);
  const seen = calls.filter((call) => ["roll", "look", "animate"].includes(call));
  assert.deepEqual(seen.slice(-7), ["roll", "look", "animate", "roll", "look", "animate", "roll"]);
});

test("after a long absence only the last sixteen turns are shown, without their steps", async () => {
  const { calls, told, reach } = await watching(2);
  reach(40);
  await settled();
  assert.deepEqual([told[0], told.length, calls.includes("animate")], [25, 16, false]);
});

test("an earlier turn stays on show while the game goes on, and a replay hides no turn again", async () => {
  const { playback, reach } = await watching(4);
  playback.browse(1);
  reach(6);
  await settled();
  assert.deepEqual([playback.mode, playback.count, playback.known], ["browsing", 1, 6]);
  playback.replay(3);
  assert.equal(playback.known, 6);
});

test("a takeback forgets the turns that it undid", async () => {
  const { playback, reach } = await watching(6);
  reach(2, 1);
  await settled();
  reach(4, 1);
  assert.deepEqual([playback.count, playback.known], [2, 2]);
});

test("no roll is shown before its decision, however late the news comes", async () => {
  const { calls, reach } = await watching(2);
  const seen = () => calls.splice(0).filter((call) => ["offer", "answer", "roll", "animate"].includes(call));
  const turns = turnsOf(["white", "0/6"], ["black", "0/6"], ["white", "0/5"], ["black", "0/5"]);
  turns[3].doubled_to = 2;
  seen();
  reach(4, 0, { turns, dice: null, cube: { value: 2, owner: "white", decision: "double" } });
  await settled();
  assert.deepEqual(seen(), ["animate", "offer", "answer", "roll", "animate"]);
  reach(4, 0, { turns, dice: null, cube: { value: 2, owner: "white", decision: "take" } });
  await settled();
  assert.deepEqual(seen(), ["offer"]);
  reach(4, 0, { turns, cube: { value: 4, owner: "black", decision: null } });
  await settled();
  assert.deepEqual(seen(), ["answer", "roll"]);
});

test("a game that is played out skips to its latest turn", async () => {
  const { playback, told, reach } = await watching(2);
  reach(9, 0, { playout: { seat: "white", agreed: true } });
  await settled();
  assert.deepEqual([told, playback.count, playback.mode], [[], 9, "live"]);
});
