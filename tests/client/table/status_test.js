import assert from "node:assert/strict";
import { test } from "node:test";
import { seatNotes } from "../../../src/gammonhall/web/static/table/words/room.js";
import { openingWords, status, whyNoMove } from "../../../src/gammonhall/web/static/table/words/status.js";
import { DUEL, ended, person, tableOf, TEAMS, turnsOf, viewOf } from "./views.js";

/** @param {Parameters<typeof tableOf>} parts */
function line(...parts) {
  const { headline, hint } = status(tableOf(...parts));
  return `${headline} | ${hint}`;
}

test("the line says you, and names everybody else", () => {
  assert.deepEqual(["white", "black", "", "white black"].map((own) => line(viewOf(DUEL, own))), [
    "Your turn: you rolled 6-4 | Pick a White checker, then where it goes.",
    "White's turn: Ada rolled 6-4 | Wait for your turn.",
    "White's turn: Ada rolled 6-4 | You are watching.",
    "White's turn: Ada rolled 6-4 | Pick a White checker, then where it goes.",
  ]);
  const forPartner = { roller: "silver", to_move: "bronze" };
  assert.deepEqual(
    ["bronze", "silver", "gold"].map((own) => status(tableOf(viewOf(TEAMS, own, forPartner))).headline),
    [
      "Your turn: play Ada's 6-4",
      "Bo plays your 6-4",
      "Bo plays Ada's 6-4",
    ],
  );
  assert.deepEqual(openingWords(viewOf(DUEL, "black"), [2, 5]), {
    headline: "Opening roll: Ada 2, you 5",
    hint: "You start.",
  });
});

test("a lost turn gives its rule as it is shown, and the next player learns why they go again", () => {
  const turns = turnsOf(["black", "No move: home needs the exact count (C5)."]),
    view = viewOf(DUEL, "white", { turns });
  assert.match(line(view, { playback: { mode: "showing", turn: turns[0] } }), /Bo rolled 6-5 \| No move: home needs/);
  assert.match(line(view), /Bo had no move with 6-5\.$/);
});

test("a die that the rules leave out is explained", () => {
  const singles = [viewOf(DUEL, "white", { dice: [2, 2] }), viewOf("tourne-case-1699", "white", { dice: [2, 6] })];
  for (const view of singles) assert.match(line(view), /a single move of 2\./);
  assert.doesNotMatch(line(viewOf(TEAMS, "silver", { dice: [2, 2] })), /single/);
});

test("the pencil is mentioned for as long as it is on", () => {
  assert.match(line(viewOf(TEAMS, "silver"), { hand: { drawing: true } }), /^Your turn.*The pencil is on/);
});

test("a click that the board cannot take is explained", () => {
  const tables = [
    tableOf(viewOf(DUEL, "black")),
    tableOf(viewOf(DUEL, "")),
    tableOf(viewOf(DUEL, "white"), { playback: { mode: "browsing" } }),
    tableOf(viewOf(DUEL, "white", { pause: { seat: "white", agreed: true } })),
    tableOf(viewOf(DUEL, "white", ended("white", 1, "home"))),
    tableOf(viewOf(DUEL, "white"), { playback: { mode: "showing" } }),
  ];
  const expected = [/it is Ada's turn/, /You are watching/, /earlier turn/, /paused/, /over/, /^$/];
  tables.forEach((table, at) => assert.match(whyNoMove(table), expected[at]));
});

test("only a device without a network is called offline", () => {
  const hint = (/** @type {object} */ session) => status(tableOf(viewOf(DUEL, "white"), { session })).hint;
  assert.match(hint({ link: "offline", hasNetwork: false }), /^You are offline/);
  assert.match(hint({ link: "offline" }), /^The server does not answer/);
  assert.match(hint({ link: "blocked" }), /Upgrade header/);
  assert.match(hint({ stalledAt: 1 }), /database is down/);
});

test("the waiting room says who is awaited, who refused, and why a seat was lost", () => {
  /** @param {string} own @param {object} black */
  const room = (own, black) =>
    viewOf(DUEL, own, { status: "waiting" }, { black: { player: null, name: null, ...black } });
  const asBo = (/** @type {ReturnType<typeof room>} */ view) => ({ ...view, you: { ...view.you, id: "bo" } });
  const vacated = (/** @type {string} */ why) => ({ vacated: { player: person("Bo"), why } });
  assert.match(line(room("white", { reserved: person("Bo") })), /^Waiting for Bo to accept/);
  assert.match(line(room("", { reserved: person("Bo") })), /spoken for/);
  assert.match(line(asBo(room("", { reserved: person("Bo") }))), /^You are invited/);
  assert.match(line(room("white", vacated("declined"))), /Bo declined the invitation\.$/);
  assert.match(line(asBo(room("", vacated("host")))), /The host has freed your seat\.$/);
  assert.match(line(asBo(room("", vacated("away")))), /Your page was closed/);
  assert.equal(seatNotes(room("white", vacated("away")), "black"), "Black · Bo had closed the page.");
  const full = viewOf(DUEL, "white", { status: "waiting", presence: { white: true, black: false } });
  assert.match(line(full), /^Waiting for Bo to come back/);
});
