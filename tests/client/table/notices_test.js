import assert from "node:assert/strict";
import { test } from "node:test";
import { answerWords } from "../../../src/gammonhall/web/static/table/words/changes.js";
import { notices } from "../../../src/gammonhall/web/static/table/words/notices.js";
import { DUEL, ended, TEAMS, turnsOf, viewOf } from "./views.js";

/** Each notice with its buttons. @param {ReturnType<typeof viewOf>} view */
function shown(view, moment = {}) {
  return notices(view, { elapsed: 0, shown: view.turns.length, signedOut: null, ...moment })
    .map(({ text, wait, choices = [] }) => [text, wait ?? [], choices.map(([label]) => `[${label}]`)].flat().join(" "));
}

test("the rule behind a lost turn stays until that player's next move, and does not come before the board", () => {
  const turns = turnsOf(["white", "No move: home needs the exact count (C5)."], ["black", "0/6"], ["white", "0/6"]);
  const told = (/** @type {number} */ count) => shown(viewOf(DUEL, "white", { turns }), { shown: count });
  const notice = ["You lost your turn with 6-5. No move: home needs the exact count (C5)."];
  assert.deepEqual([0, 1, 2, 3].map(told), [[], notice, notice, []]);
  assert.deepEqual(shown(viewOf(DUEL, "black", { turns }), { shown: 1 }), []);
  assert.match(shown(viewOf(DUEL, "white black", { turns }), { shown: 2 })[0], /^Ada lost a turn with 6-5\./);
});

test("a dropped resignation is told to whoever did not drop it, and a lapsed one to both", () => {
  /** @param {"declined" | "withdrawn" | "lapsed"} how */
  const told = (how) =>
    ["silver", "bronze"].map((own) =>
      shown(viewOf(TEAMS, own, { dropped_resignation: { seat: "silver", how } })).join()
    );
  assert.deepEqual(told("declined"), ["Bo would rather play on.", ""]);
  assert.deepEqual(told("withdrawn"), ["", "Ada no longer wants to resign."]);
  for (const text of told("lapsed")) assert.match(text, /has lapsed/);
});

test("questions come before notices, and a partner is told when resigning loses the match", () => {
  const series = { game: 1, match_to: 1, score: {}, match_over: false };
  const takeback = { seat: "bronze", turn: 3, waiting_for: ["pearl"] }, pause = { seat: "gold", agreed: false };
  assert.deepEqual(shown(viewOf(TEAMS, "silver", { resignation: { seat: "bronze" }, takeback, pause, series })), [
    "Bo would like to resign. That gives Cy and Di 1 point, and the match. [Resign too] [Play on]",
    "Di asks for a pause. [Pause] [Decline]",
    "Bo asks to take back turn 3. Waiting for Cy.",
  ]);
});

test("an absence is no news at first, then counts down, and then offers what can be done", () => {
  const offers = { cover: { bronze: 20 }, abandon: null, abort: null };
  assert.deepEqual([1, 5, 20].flatMap((elapsed) => shown(viewOf(TEAMS, "silver", { offers }), { elapsed })), [
    "Bo is away. You can take over in 15\u00a0s.",
    "Bo is away. [Play their turns] [Let a bot play]",
  ]);
  assert.deepEqual(
    shown(viewOf(TEAMS, "silver", { offers, rated: true }, { bronze: { cover: "partner", gone: true } }), {
      elapsed: 20,
    }),
    [
      "Bo is no longer on the site: you play for both.",
    ],
  );
  const left = viewOf(DUEL, "black", { offers: { cover: {}, abandon: 60, abort: null } });
  assert.deepEqual([50, 60].flatMap((elapsed) => shown(left, { elapsed })), [
    "Ada has left. You can claim the win in 10\u00a0s.",
    "Ada has left. [Claim the win]",
  ]);
});

test("whoever may own a seat is told how to get it back, and a known spectator is left in peace", () => {
  const stranger = viewOf(DUEL, ""), known = { ...stranger, you: { ...stranger.you, id: "eve" } };
  assert.match(shown(stranger)[0], /seats yours\? Sign in.*Move to another device/);
  assert.deepEqual(shown(known), []);
  assert.match(shown({ ...known, presence: { white: false, black: true } })[0], /seats yours/);
  assert.match(shown(stranger, { signedOut: { id: "ada" } })[0], /^This device is signed out.*\[Sign in\]$/);
  assert.deepEqual(shown(viewOf(DUEL, "", ended("white", 1, "home"))), []);
});

test("a banned player and their opponent are told, and a deleted one is promised no seat", () => {
  const black = { gone: true }, offers = { cover: {}, abandon: null, abort: 0 };
  assert.deepEqual(shown(viewOf(DUEL, "white", { offers }, { black })), [
    "Bo is no longer on the site, and will not come back. [Call the game off]",
  ]);
  assert.deepEqual(shown(viewOf(DUEL, "black", { offers }, { black })), [
    "You were banned, so you can only watch this game.",
  ]);
  assert.doesNotMatch(shown(viewOf(DUEL, "", {}, { black }), { signedOut: { id: "bo" } }).join(), /seat back/);
});

test("a request that vanishes is explained to whoever made it, unless they withdrew it", () => {
  const view = viewOf(DUEL, "white");
  const requests = {
    takeback: { seat: "white", turn: 1, waiting_for: ["black"] },
    pause: { seat: "white", agreed: false },
    rematch: { swap: false, bot: null, agreed: ["white"] },
  };
  for (const [name, request] of Object.entries(requests)) {
    const before = { ...view, [name]: request };
    assert.deepEqual([false, true].map((own) => answerWords(before, view, own)), [`The ${name} was declined.`, ""]);
    assert.equal(answerWords(before, viewOf(DUEL, "black"), false), "");
  }
  assert.match(answerWords({ ...view, takeback: requests.takeback }, { ...view, turn: 2 }, false), /gone on without/);
});

test("whoever waits at a tournament's table for a side that has not come is told when it forfeits", () => {
  const forfeitAt = new Date(2026, 0, 1, 20, 35).getTime() / 1000, presence = { white: false, black: true };
  /** @param {Parameters<typeof viewOf>[2]} changes */
  const told = (changes, own = "black") => shown(viewOf(DUEL, own, changes), { forfeitAt }).join();
  assert.match(told({ presence }), /^If the other side has not come by (20|8):35.*, you win by forfeit\.$/);
  const turns = turnsOf(["white", "0/6"], ["black", "0/6"]);
  assert.deepEqual([told({}), told({ presence, turns })], ["", ""]);
  assert.doesNotMatch(told({ presence }, ""), /forfeit/);
});
