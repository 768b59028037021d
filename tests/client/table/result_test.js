import assert from "node:assert/strict";
import { test } from "node:test";
import { onward } from "../../../src/gammonhall/web/static/table/words/onward.js";
import { QUESTIONS } from "../../../src/gammonhall/web/static/table/words/questions.js";
import { resultText } from "../../../src/gammonhall/web/static/table/words/result.js";
import { status } from "../../../src/gammonhall/web/static/table/words/status.js";
import { DUEL, ended, person, tableOf, TEAMS, turnsOf, viewOf } from "./views.js";

/** @param {string} variant @param {string[]} viewers @param {Parameters<typeof viewOf>[2]} changes */
const told = (variant, viewers, changes) => viewers.map((own) => resultText(viewOf(variant, own, changes)));
/** @param {ReturnType<typeof viewOf>} view @param {number | null} seconds */
const offered = (
  view,
  seconds = null,
) => [onward(view, seconds).note, ...onward(view, seconds).choices.map(([label]) => label)];
const WHY = "It is two points because the loser had a checker on the bar (C10).";

test("the loser, the winner and a spectator each read the result in their own terms", () => {
  assert.deepEqual(told(TEAMS, ["silver", "gold", ""], ended("bottom", 1, "time")), [
    "Your team loses. Your team ran out of time.",
    "Your team wins. Ada and Bo ran out of time.",
    "Cy and Di win. Ada and Bo ran out of time.",
  ]);
  assert.deepEqual(told(DUEL, ["white", "black", "white black"], ended("white", 1, "home")), [
    "You win. You brought every checker home. It is worth 1 point.",
    "You lose. Ada brought every checker home. It is worth 1 point.",
    "Ada wins. Ada brought every checker home. It is worth 1 point.",
  ]);
});

test("no ending names a team by its side of the board", () => {
  for (const reason of ["home", "time", "resign", "deadlock", "abandoned"]) {
    for (const text of told(TEAMS, ["silver", "pearl", "silver pearl", ""], ended("top", 1, reason))) {
      assert.match(text, /^[^.]+ (wins?|loses)\. .+\.$/);
      assert.doesNotMatch(text, /top|bottom|undefined/i);
    }
  }
  assert.match(told(TEAMS, ["silver"], ended(null, 0, "deadlock"))[0], /^A draw\. Neither side can move/);
});

test("a claimed game names the one who left, not their partner", () => {
  assert.deepEqual(told(TEAMS, ["silver", "bronze"], ended("bottom", 1, "abandoned", { seat: "silver" })), [
    "Your team loses. You were away for too long, and the win was claimed.",
    "Your team loses. Ada left the game.",
  ]);
});

test("two points are explained in a match's last game, and while an earlier turn is on show", () => {
  const series = { game: 2, match_to: 3, score: { white: 4 }, match_over: true };
  const view = viewOf(DUEL, "black", {
    ...ended("white", 2, "home", { why: WHY }),
    series,
    turns: turnsOf(["white", "0/6"]),
  });
  assert.equal(resultText(view), `You lose the match. Ada brought every checker home. ${WHY}`);
  assert.equal(status(tableOf(view, { playback: { mode: "browsing", count: 0 } })).hint, `You lose the match. ${WHY}`);
});

test("a game that was called off says by whom and why", () => {
  const noPlay = ended(null, 0, "aborted", { cause: "no_play", by: "pearl", seat: "silver" });
  assert.deepEqual(told(TEAMS, ["pearl", "silver", ""], noPlay), [
    "The game was called off. You called it off, as Ada had made no first play. Nobody wins.",
    "The game was called off. Cy called it off, as you had made no first play. Nobody wins.",
    "The game was called off. Cy called it off, as Ada had made no first play. Nobody wins.",
  ]);
  assert.deepEqual(told(TEAMS, ["silver", "gold"], ended(null, 0, "aborted", { cause: "host" })), [
    "The table is closed. You closed it.",
    "The table is closed. Ada closed it.",
  ]);
  for (const [cause, words] of Object.entries({ operator: /operator/, idle: /too long/, removed: /banned/ })) {
    assert.match(told(TEAMS, ["gold"], ended(null, 0, "aborted", { cause }))[0], words);
  }
});

test("somebody who has deleted their account is not named", () => {
  const white = { player: { ...person("Ada"), deleted: true } };
  assert.match(resultText(viewOf(DUEL, "black", ended("black", 2, "resign"), { white })), /Anonymous resigned/);
});

test("resigning says what it costs, and for whom on a shared device", () => {
  const forfeit = { white: 2, black: 1 }, series = { game: 2, match_to: 3, score: { black: 1 }, match_over: false };
  assert.equal(QUESTIONS.resign(viewOf(DUEL, "white", { forfeit }))?.text, "That gives Bo the game, for 2 points.");
  assert.equal(
    QUESTIONS.resign(viewOf(DUEL, "white", { forfeit, series }))?.text,
    "That gives Bo 2 points, and the match.",
  );
  assert.equal(QUESTIONS.resign(viewOf(DUEL, "white black", { to_move: "black" }))?.title, "Resign for Bo?");
  assert.match(
    QUESTIONS.resign(viewOf(TEAMS, "silver", { rated: true }))?.text ?? "",
    /Cy and Di.*ratings\. Bo will be asked/,
  );
});

test("calling off warns that the player is there, and is not asked once they have played", () => {
  const offers = { cover: {}, abandon: null, abort: 0 };
  assert.match(QUESTIONS.abort(viewOf(DUEL, "black", { offers }))?.text ?? "", /^Ada is connected/);
  assert.equal(QUESTIONS.abort(viewOf(DUEL, "black")), null);
});

test("a bot is offered in place of an opponent who has left, also after a rematch was proposed", () => {
  const over = { ...ended("white", 1, "home"), presence: { white: true, black: false } };
  assert.deepEqual(offered(viewOf(DUEL, "white", over)), ["Bo has left the table.", "Play on with a bot", "Rematch"]);
  const rematch = { swap: false, bot: null, agreed: ["white"] };
  assert.deepEqual(offered(viewOf(DUEL, "white", { ...over, rematch })).slice(1), ["Play on with a bot", "Withdraw"]);
  const time_control = { initial: 86400, increment: 0, days: 1 };
  assert.deepEqual(offered(viewOf(DUEL, "white", { ...over, time_control })), ["", "Rematch"]);
});

test("an offer is accepted on its own terms, and a spectator is offered nothing", () => {
  const over = { ...ended("top", 1, "home"), rematch: { swap: false, bot: 2, agreed: ["silver"] } };
  assert.deepEqual(onward(viewOf(TEAMS, "gold", over), null).choices[0], ["Accept", "rematch", {
    swap: false,
    bot: "bot:2",
  }]);
  assert.deepEqual(offered(viewOf(TEAMS, "", over)), [""]);
});

test("a tournament's game leads back to it, and a forfeit there is a win and a loss", () => {
  const missed = { ...ended(null, 0, "aborted", { cause: "no_show", seat: "black" }), event: "club" };
  assert.deepEqual(told(DUEL, ["white", "black", ""], missed), [
    "You win by forfeit. Bo did not come to the table in time.",
    "You lose by forfeit. You did not come to the table in time.",
    "Ada wins by forfeit. Bo did not come to the table in time.",
  ]);
  assert.match(offered(viewOf(DUEL, "white", missed))[0], /opens here by itself/);
  assert.match(offered(viewOf(DUEL, "black", missed))[0], /^You are out of the tournament/);
  assert.deepEqual(offered(viewOf(DUEL, "", missed)), ["", "Back to the tournament"]);
});

test("a match counts down to its next game until the player asks to wait", () => {
  const series = { game: 1, match_to: 3, score: { white: 1 }, match_over: false };
  /** @param {string} own @param {string[]} held_by */
  const between = (own, held_by) =>
    viewOf(DUEL, own, { ...ended("white", 1, "home"), series, next_game: { seconds: 8, held_by } });
  assert.deepEqual(offered(between("white", []), 4), ["The next game starts in 4 s.", "Next game", "Wait"]);
  assert.deepEqual(offered(between("", []), 4), ["The next game starts in 4 s."]);
  assert.deepEqual(offered(between("white", ["white"])), ["The next game waits for you.", "Next game"]);
  const rematch = { swap: false, bot: null, agreed: ["black"] };
  assert.deepEqual(offered({ ...between("black", ["white"]), rematch }), ["Waiting for Ada.", "Wait"]);
});
