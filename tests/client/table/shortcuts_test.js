import assert from "node:assert/strict";
import { test } from "node:test";
import { markedPlays } from "../../../src/gammonhall/web/static/table/view.js";
import { answerWords } from "../../../src/gammonhall/web/static/table/words/changes.js";
import { notices } from "../../../src/gammonhall/web/static/table/words/notices.js";
import { TEAMS, turnsOf, viewOf } from "./views.js";

/** @param {string} own @param {Parameters<typeof viewOf>[2]} changes */
function offered(own, changes) {
  const cards = notices(viewOf(TEAMS, own, { race: true, ...changes }), { elapsed: 0, shown: 0, signedOut: null });
  return cards.flatMap(({ choices = [] }) => choices.map(([label]) => label)).join(", ");
}

test("a race offers its shortcuts, and one that is played for me can be stopped", () => {
  assert.equal(offered("silver", {}), "Play it out, Play for me, No");
  assert.equal(offered("silver", { race: false }), "");
  assert.equal(offered("silver", { autoplay: ["silver"] }), "Stop");
  assert.equal(offered("silver", { autoplay: ["silver"], playout: { seat: "gold", agreed: true } }), "");
});

test("the partner and then the other team are asked to have it played out, and a refusal is told", () => {
  const asked = { playout_request: { seat: "silver" } }, proposed = { playout: { seat: "silver", agreed: false } };
  assert.deepEqual(["silver", "bronze"].map((own) => offered(own, asked)), ["Withdraw", "Agree, Play on"]);
  assert.deepEqual(["bronze", "gold"].map((own) => offered(own, proposed)), ["Withdraw", "Agree, Play on"]);
  assert.match(answerWords(viewOf(TEAMS, "bronze", proposed), viewOf(TEAMS, "bronze"), false), /not be played out/);
  assert.equal(answerWords(viewOf(TEAMS, "bronze", asked), viewOf(TEAMS, "bronze", proposed), false), "");
});

test("the bots' resignation takes the place of the shortcuts", () => {
  assert.equal(offered("silver", { concession: { team: "bottom", points: 2 } }), "Accept, Play on");
});

test("the plays since mine are marked, or else the last", () => {
  const turns = turnsOf(["silver", "a"], ["pearl", "b"], ["bronze", "No move"], ["gold", "d"], ["silver", "e"]);
  const marked = (/** @type {string} */ own, /** @type {number} */ count) =>
    markedPlays(viewOf(TEAMS, own, { turns }), count).map(({ play }) => play).join("");
  assert.deepEqual([marked("silver", 4), marked("silver", 5), marked("", 5), marked("gold", 0)], [
    "bd",
    "e",
    "bde",
    "",
  ]);
});
