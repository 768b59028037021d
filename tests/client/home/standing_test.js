import "../games/registered.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { request, sides, standing } from "../../../src/gammonhall/web/static/home/standing.js";

/** @param {string} team @param {string} id @param {string} name */
const seat = (team, id, name) => ({ team, name, player: { id, name }, bot: null });
const seats = { white: seat("white", "a", "Ada"), black: seat("black", "b", "Bo") };
/** @param {object} facts @returns {any} */
const row = (facts) => ({ seats, result: null, moving: false, to_move: null, pause: null, asks: [], ...facts });

test("a table's line speaks to its reader", () => {
  assert.equal(sides(row({}), "b"), "You against Ada");
  assert.equal(standing(row({ to_move: "white" }), "b"), "Ada to play");
  assert.equal(standing(row({ to_move: "white", pause: { agreed: true } }), "a"), "Paused");
  assert.equal(standing(row({ result: { winner: "white" } }), "b"), "Lost");
  assert.equal(
    standing(row({ result: { reason: "aborted" }, ending: { cause: "operator" } }), "b"),
    "Closed by the operator",
  );
  const closed = row({ result: { reason: "aborted" }, ending: { cause: "organiser" } });
  assert.equal(standing(closed, "b"), "Closed by the organiser");
  const missed = row({ result: { reason: "aborted" }, ending: { cause: "no_show", seat: "black" } });
  assert.deepEqual([standing(missed, "a"), standing(missed, "b")], ["Won by forfeit", "Lost by forfeit"]);
  assert.equal(request(row({ pause: { agreed: false }, asks: ["pause"] })), "Your opponent asks for a pause");
  assert.equal(request(row({ pause: { agreed: false } })), "Your side has asked for a pause");
});

test("on a shared device the seats' own names are used", () => {
  const shared = row({ seats: { ...seats, black: seat("black", "a", "Bo") }, result: { winner: "black" } });
  assert.deepEqual([sides(shared, "a"), standing(shared, "a")], ["Ada against Bo", "Won by Bo"]);
});

test("an invited player is named as such", () => {
  const reserved = { team: "black", player: null, bot: null, reserved: { name: "Bo" } };
  assert.equal(sides(row({ seats: { ...seats, black: reserved } }), "a"), "You against Bo (invited)");
});
