import assert from "node:assert/strict";
import { test } from "node:test";
import { Chooser } from "../../../src/gammonhall/web/static/table/chooser.js";
import {
  ANSWERED,
  cubeAfter,
  doublesOf,
  mayDouble,
  OFFERED,
  UNSEEN,
} from "../../../src/gammonhall/web/static/table/doubling.js";
import { prefs } from "../../../src/gammonhall/web/static/table/prefs.js";
import { matchGames, resultText } from "../../../src/gammonhall/web/static/table/words/result.js";
import { status, whyNoMove } from "../../../src/gammonhall/web/static/table/words/status.js";
import { ended, tableOf, TEAMS, turnsOf, viewOf } from "./views.js";

/** @import { View } from "../../../src/gammonhall/web/static/table/view.js" */

const PEARL_ON_ROLL = "24x8/18x8/1x8/7x8 PBGS";

/** Cy, as Pearl, is on roll at turn 2. @param {string} own @param {"double" | "take" | null} decision @param {Partial<View>} [changes] */
function deciding(own, decision, changes = {}) {
  const view = viewOf(TEAMS, own, {
    ...{ with_cube: true, cube: { value: 1, owner: null, decision }, dice: null, position: PEARL_ON_ROLL },
    ...{
      turn: 2,
      turns: turnsOf(["silver", "24/18"]),
      roller: "pearl",
      to_move: decision === "take" ? "bronze" : "pearl",
    },
    ...changes,
  });
  view.you.suggesting = !view.you.moving && view.you.team === view.seats[view.to_move ?? ""]?.team;
  return view;
}

/** @param {View} view */
function seated(view) {
  /** @type {unknown[]} */
  const sent = [];
  const table = tableOf(view, {
    session: { thought: 3, send: (/** @type {unknown[]} */ ...command) => Promise.resolve(sent.push(command)) },
  });
  table.chooser = new Chooser(
    table.session,
    table.playback,
    { holding: false, allows: () => Promise.resolve(true) },
    () => {},
  );
  return { ...table, sent };
}

/** @param {View} view */
const line = (view) => Object.values(status(seated(view))).join(" | ");

test("each player reads a decision in their own terms, with what is at stake", () => {
  assert.deepEqual(["pearl", "gold", ""].map((own) => line(deciding(own, "double"))), [
    "Your turn: roll, or double to 2 | The game is worth 1 point. | yours",
    "Pearl's turn: Cy may roll or double | Cy decides. You can advise in private. | advice",
    "Pearl's turn: Cy may roll or double | The game is worth 1 point.",
  ]);
  assert.deepEqual(["pearl", "bronze", "silver"].map((own) => line(deciding(own, "take"))), [
    "You double to 2 | Bo must take or drop.",
    "Cy doubles to 2 | Take and play for 2, or drop and lose 1. | yours",
    "Cy doubles to 2 | Bo decides. You can advise in private. | advice",
  ]);
  const series = { game: 3, match_to: 3, score: { pearl: 2, gold: 2 }, match_over: false };
  assert.match(line(deciding("bronze", "take", { series })), /drop and lose the match/);
  const suggestion = { turn: 2, seat: null, play: "take", complete: true, hint: true };
  assert.match(line(deciding("bronze", "take", { suggestion })), /The bot suggests taking\./);
  assert.equal(whyNoMove(seated(deciding("bronze", "take"))), "First take or drop the double.");
});

test("the double of a finished player's roll is their partner's", () => {
  assert.equal(doublesOf(deciding("", "take", { position: "24x8/18x8/-/7x8 PBGS" }))[0].by, "gold");
});

test("the cube lies as it did at the turn on show", () => {
  const turns = turnsOf(["silver", "24/18"], ["pearl", "1/7"], ["bronze", "18/12"]);
  turns[1].doubled_to = 2;
  const { silver, pearl } = viewOf(TEAMS, "").seats;
  const view = deciding("", null, { turns, turn: 4, start: "24x8/18x8/1x8/7x8 PBGS" });
  view.cube = { value: 4, owner: pearl.team, decision: null };
  const moments = [[1, UNSEEN], [1, OFFERED], [1, ANSWERED], [3, UNSEEN], [3, OFFERED], [3, ANSWERED]];
  assert.deepEqual(moments.map(([count, stage]) => Object.values(cubeAfter(view, count, stage) ?? {})), [
    [1, null, null],
    [1, null, silver.team],
    [2, silver.team, null],
    [2, silver.team, null],
    [2, silver.team, pearl.team],
    [4, pearl.team, null],
  ]);
  assert.equal(cubeAfter(viewOf(TEAMS, ""), 0, UNSEEN), null);
});

test("the partner only suggests, and the same again takes that back", async () => {
  const suggestion = { turn: 2, seat: "silver", play: "take", complete: true, hint: false };
  const { chooser, sent } = seated(deciding("silver", "take", { suggestion }));
  for (const choice of ["drop", "take", "double"]) await chooser.choose(choice);
  assert.deepEqual(sent, [["suggest", { turn: 2, play: "drop" }], ["suggest", { turn: 2, play: "" }]]);
});

test("rolling at once happens once, not while it is held, and never answers a double", async ({ mock }) => {
  mock.method(prefs.rollAtOnce, "get", () => true);
  const tables = [
    deciding("pearl", "double"),
    deciding("pearl", "double"),
    deciding("bronze", "take"),
    deciding("gold", "double"),
  ].map(seated);
  tables[1].chooser.held = true;
  for (const { chooser } of [...tables, ...tables]) chooser.update();
  assert.deepEqual(tables.map(({ sent }) => sent), [[["roll", { turn: 2, thought: 0 }]], [], [], []]);
  await tables[1].chooser.choose("roll");
  assert.equal(tables[1].chooser.held, false);
});

test("no roll can be held by a team that will not be asked", () => {
  const cube = { value: 2, owner: viewOf(TEAMS, "").seats.pearl.team, decision: null };
  const series = { game: 2, match_to: 3, score: { pearl: 1 }, match_over: false };
  const views = [
    deciding("pearl", null, { cube }),
    deciding("silver", null, { cube }),
    deciding("pearl", null, { cube, series }),
  ];
  assert.deepEqual(views.map(mayDouble), [true, false, false]);
});

test("a result says what the cube made of it", () => {
  const winner = viewOf(TEAMS, "").seats.pearl.team, cube = { value: 2, owner: winner, decision: null };
  const dropped = { ...ended(winner, 2, "drop", { by: "bronze" }), cube };
  assert.deepEqual(["bronze", "gold"].map((own) => resultText(deciding(own, null, dropped))), [
    "Your team loses. You dropped the double. It is worth 2 points.",
    "Your team wins. Bo dropped the double. It is worth 2 points.",
  ]);
  const doubled = deciding("", null, { ...ended(winner, 4, "home", { why: "It is two points." }), cube });
  assert.match(resultText(doubled), /It is two points\. With the cube at 2, that makes 4 points\.$/);
  const earlier_games = [{ id: "first", winner: doubled.seats.silver.team, points: 1, reason: "home" }];
  assert.deepEqual(matchGames(deciding("gold", null, { ...dropped, earlier_games })), [
    { id: "first", text: "Ada and Bo +1", score: "0–1" },
    { id: "table", text: "Cy and Di +2 (dropped)", score: "2–1" },
  ]);
});
