import "../games/registered.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { columnsOf } from "../../../src/gammonhall/web/static/tournaments/bracket.js";
import { scheduleOf } from "../../../src/gammonhall/web/static/tournaments/form.js";
import { nextFor } from "../../../src/gammonhall/web/static/tournaments/next.js";
import { isKnockedOut, tableOf } from "../../../src/gammonhall/web/static/tournaments/view.js";
import { grid } from "../../../src/gammonhall/web/static/tournaments/wall/fit.js";
import { coming, logWords } from "../../../src/gammonhall/web/static/tournaments/words.js";

const NOW = 1000;
const players = Object.fromEntries(["Ada", "Bo", "Cy", "Di"].map((name) => [name, { id: name, name }]));

/** @param {object} facts @returns {any} */
function tournament(facts) {
  const standings = ["Ada", "Bo", "Cy"].map((name, at) => ({ players: [name], rank: at + 1, withdrawn: false }));
  const terms = { variant: "tourne-case", format: "swiss", planned_rounds: 2, bot_level: 3, organisers: [] };
  const schedule = { status: "playing", round: 1, next_round_at: null, round_ends_at: null };
  return { ...terms, ...schedule, players, standings, waiting: [], rounds: [], ...facts };
}

/** Ada plays Bo, and Cy has a bye. @param {object} game @param {object} [facts] */
function withGame(game, facts) {
  const table = { number: 1, seats: { white: "Ada", black: "Bo" }, result: null, current: "t1", ...game };
  return tournament({ rounds: [{ ended: table.result && NOW, tables: [table], byes: ["Cy"] }], ...facts });
}

/** @param {any} seen @param {string} reader */
const line = (seen, reader) => nextFor(seen, reader, NOW).join(" | ");

test("everybody is told what happens next for them", () => {
  const playing = withGame({});
  assert.equal(line(playing, "Bo"), "You play at table 1 | Against Ada.");
  assert.equal(line(playing, "Cy"), "You have a bye in round 1: it counts as a win | 1 game is in play.");
  assert.equal(line(playing, "Di"), "It has begun, but you can still enter | You would play from the next round.");
  assert.equal(line(withGame({}, { planned_rounds: 1 }), "Di"), "Round 1 of 1 | 1 game is in play.");
  assert.match(line(withGame({ real_board: true }), "Ada"), /real board, at table 1 .* Tell the organiser who won/);

  const rest = withGame({ result: { winner: "black" }, current: null }, { next_round_at: NOW + 61.5 });
  assert.equal(line(rest, "Ada"), "You lost in round 1 | Round 2 starts in 1:02.");
  assert.equal(line(rest, "Bo"), "You won in round 1 | Round 2 starts in 1:02.");
  assert.deepEqual([tableOf(playing, "Ada"), tableOf(playing, "Cy"), tableOf(rest, "Ada")], ["t1", null, null]);
});

test("somebody who has left is still sent to finish their game", () => {
  const standings = [{ players: ["Ada"], withdrawn: true }];
  assert.match(line(withGame({}, { standings }), "Ada"), /^You play at table 1/);
  assert.match(line(withGame({ result: { winner: "white" } }, { standings }), "Ada"), /^You are out .* come back/);
});

test("whoever has forfeited is told why they are out, and then that they are back", () => {
  const standings = ["Ada", "Bo"].map((name) => ({ players: [name], withdrawn: true }));
  const missed = withGame({ result: { winner: "white", how: "forfeit" } }, { standings });
  assert.match(line(missed, "Bo"), /^You are out of the tournament \| You did not come/);
  assert.doesNotMatch(line(missed, "Ada"), /did not come/);
  const back = withGame({ result: { winner: "white", how: "forfeit" } });
  assert.match(line(back, "Bo"), /^You are in, and play from round 2/);
});

test("nobody is asked to keep a page open for days", () => {
  assert.match(line(tournament({ round: 0 }), "Ada"), /Keep this page open/);
  assert.match(line(tournament({ round: 0, clock: { days: 2 } }), "Ada"), /You need not wait here/);
});

test("the end names the winners and the reader's place", () => {
  const standings = [["Ada", 1, 2], ["Bo", 1, 2], ["Cy", 3, 0.5]].map(([name, rank, points]) => (
    { players: [name], rank, points }
  ));
  const over = withGame({}, { status: "finished", standings });
  assert.equal(line(over, "Bo"), "You share first place | Your place: 1 of 3. Your points: 2.");
  assert.equal(line(over, "Cy"), "Ada and Bo win | Your place: 3 of 3. Your points: 0.5.");
  assert.equal(line(tournament({ status: "finished" }), "Ada"), "The tournament is over | No round was played.");
});

test("countdowns stop at nothing, and say what is holding things up", () => {
  assert.equal(coming(withGame({}, { round_ends_at: NOW + 4 }), NOW), "1 game is in play. Time left: 0:04.");
  assert.equal(coming(withGame({}, { round_ends_at: NOW - 4 }), NOW), "1 game is in play. Time is up.");
  assert.equal(
    coming(tournament({ round: 0, next_round_at: NOW - 1 }), NOW),
    "Round 1 starts as soon as enough players are in.",
  );
});

test("a knockout's winners move on at once, and its first losers to the consolation", () => {
  const bracket = [
    { table: 1, consolation: false, sides: [["Ada"], ["Bo"]], winners: ["Bo"] },
    { table: 2, consolation: false, sides: [["Cy"], ["Di"]], winners: [] },
  ];
  const rounds = [{ bracket, tables: [{ result: {} }, { result: null }] }], plain = tournament({ rounds });
  assert.deepEqual(columnsOf(plain, false)[1].map(({ sides }) => sides), [[["Bo"], []]]);
  assert.deepEqual(Object.keys(players).filter((name) => isKnockedOut(plain, name)), ["Ada"]);
  assert.equal(isKnockedOut(tournament({ rounds, consolation: true }), "Ada"), false);
});

test("the log is in words, also about somebody who has been deleted", () => {
  /** @param {object} facts */
  const words = (facts) => logWords(tournament({}), /** @type {any} */ ({ round: 2, table: 3, players: [], ...facts }));
  assert.equal(
    words({ what: "forfeit", players: ["gone"] }),
    "Round 2, table 3: Anonymous did not come, and forfeited.",
  );
  assert.equal(words({ what: "corrected", by: "Di" }), "Round 2, table 3: Di corrected the result: no winner.");
});

test("an empty field means never, nought means at once, and one that is not offered is not sent", () => {
  assert.deepEqual(scheduleOf({ name: " Tuesday ", break_seconds: "0", forfeit_seconds: "" }), {
    name: "Tuesday",
    public: false,
    break_seconds: 0,
    forfeit_seconds: null,
  });
});

test("the wall's boards are as large as they can be", () => {
  const shapes = [1, 3, 6, 20].map((count) => grid(count, 1440, 970)).map(({ columns, rows }) => [columns, rows]);
  assert.deepEqual(shapes, [[1, 1], [2, 2], [3, 2], [5, 4]]);
});
