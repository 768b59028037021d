import assert from "node:assert/strict";
import { test } from "node:test";
import { turnOrder } from "../../../src/gammonhall/web/static/table/view.js";
import { QUESTIONS } from "../../../src/gammonhall/web/static/table/words/questions.js";
import { concession } from "../../../src/gammonhall/web/static/table/words/resigning.js";
import { resultText } from "../../../src/gammonhall/web/static/table/words/result.js";
import { openingWords, status } from "../../../src/gammonhall/web/static/table/words/status.js";
import { DUEL, ended, tableOf, viewOf } from "./views.js";

const MATCH = { game: 2, match_to: 5, score: { white: 0, black: 3 }, match_over: false };

test("in doubles the second seats follow the first, and the opening roll is between the first", () => {
  const view = viewOf(DUEL, "white-2", { doubles: true, start: "0,0,0/0,0,0 B" });
  assert.deepEqual(turnOrder(view), ["black", "white", "black-2", "white-2"]);
  assert.deepEqual(openingWords(view, [2, 5]), { headline: "Opening roll: Ada 2, Cy 5", hint: "Cy starts." });
});

test("resigning offers the lesser results that are new, and that do not lose the match anyway", () => {
  /** @param {string} variant @param {Parameters<typeof viewOf>[2]} changes */
  const offers = (variant, changes) =>
    QUESTIONS.resign(viewOf(variant, "white", { forfeit: { white: 3 }, ...changes }))?.others?.map(([label]) => label);
  const doubled = { forfeit: { white: 6 }, cube: { value: 2, owner: "white", decision: null } };
  assert.deepEqual(offers("backgammon", doubled), ["Offer 2 points", "Offer 4 points"]);
  assert.deepEqual(offers("backgammon", { series: MATCH }), ["Offer 1 point"]);
  assert.deepEqual(offers("backgammon", { declined_concession: { team: "white", points: 1 } }), ["Offer 2 points"]);
  assert.deepEqual(offers(DUEL, { forfeit: { white: 2 } }), []);
});

test("each of the four is told of an offer in their own terms", () => {
  const told = ["white-2", "black", "black-2", ""].map((own) => {
    const acceptance = own.startsWith("black") ? { seat: "black" } : null;
    const offer = { concession: { team: "white", points: 1, seat: "white" }, forfeit: { white: 2 }, acceptance };
    return concession(viewOf("plakoto", own, { doubles: true, ...offer }))[0]?.text;
  });
  assert.deepEqual(told, [
    "Your side offers to resign, for 1 point. Play goes on until that is accepted.",
    "Waiting for Di to agree to accept.",
    "Ada and Bo offer to resign, for 1 point. Playing on could bring up to 2. Cy would accept.",
    undefined,
  ]);
});

test("a pinned mother and the draws have words of their own", () => {
  /** @param {string} own @param {Parameters<typeof viewOf>[2]} changes */
  const told = (own, changes) => resultText(viewOf("plakoto", own, changes));
  assert.match(told("black", ended("white", 2, "mother")), /^You lose\. Your mother checker/);
  assert.match(told("white", ended("white", 2, "mother")), /^You win\. Black's mother checker/);
  assert.match(told("white", { ...ended(null, 0, "mother"), series: MATCH }), /^A draw\. Both .* stays as it was\.$/);
  assert.equal(told("white", ended(null, 0, "deadlock")), "A draw. Neither side can move any more.");
});

test("the line says that a hint is on its way, from the click until it has come", () => {
  const hand = { draft: { play: "" } }, view = viewOf(DUEL, "white");
  const sent = tableOf(view, {
    hand,
    session: { pending: (/** @type {string} */ type) => type === "hint" ? [{}] : [] },
  });
  const waiting = [sent, tableOf({ ...view, hint_asked: true }, { hand }), tableOf(view, { hand })];
  assert.deepEqual(waiting.map((table) => status(table).hint.includes("thinking")), [true, true, false]);
});
