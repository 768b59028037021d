import "../games/registered.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { request, stakes, standing } from "../../../src/gammonhall/web/static/home/standing.js";
import { latestOnly } from "../../../src/gammonhall/web/static/pages/matches.js";

/** @param {string} team @param {string} id @param {string} name */
const seat = (team, id, name) => ({ team, name, player: { id, name }, bot: null });
const seats = { white: seat("white", "a", "Ada"), black: seat("black", "b", "Bo") };
const series = { game: 3, match_to: 5, score: { white: 2, black: 1 }, match_over: false };
const earlier_games = [{ id: "1", winner: "white", points: 2 }, { id: "2", winner: "black", points: 1 }];
/** @param {object} facts @returns {any} */
const row = (facts) => ({ id: "3", seats, series, earlier_games, result: null, asks: [], ...facts });

test("a match's score and games are told from the reader's side", () => {
  assert.equal(stakes(row({ with_cube: true }), "a"), "Match to 5 · Cube · 2–1 (+2, −1)");
  assert.equal(stakes(row({}), "b"), "Match to 5 · 1–2 (−2, +1)");
  assert.equal(stakes(row({ series: { ...series, game: 1 }, earlier_games: [] }), "b"), "Match to 5");
  assert.equal(stakes(row({ series: undefined, earlier_games: undefined }), "b"), "");
});

test("a game that is won does not make its match won", () => {
  const result = { winner: "white", points: 1 };
  assert.equal(standing(row({ result, match_goes_on: true }), "a"), "Between games");
  assert.equal(standing(row({ result }), "a"), "Unfinished");
  assert.equal(standing(row({ result, series: { ...series, match_over: true } }), "a"), "Won");
});

test("a cube decision is named", () => {
  assert.equal(standing(row({ moving: true, decision: "double" }), "a"), "Roll or double?");
  assert.equal(standing(row({ to_move: "black", decision: "take" }), "a"), "Bo to take or drop");
  assert.equal(request(row({ asks: ["playout"] })), "Your opponent wants to play it out");
});

test("a match is listed once", () => {
  const rows = [row({}), ...["1", "2", "other"].map((id) => row({ id, earlier_games: undefined }))];
  assert.deepEqual(latestOnly(rows).map(({ id }) => id), ["3", "other"]);
});
