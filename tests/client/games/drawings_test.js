import "./registered.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { diceOf } from "../../../src/gammonhall/web/static/board/dice.js";
import { addGames, allGames, gameOf } from "../../../src/gammonhall/web/static/board/games.js";
import { layOut } from "../../../src/gammonhall/web/static/board/layout.js";
import { keyOf, pips, readPosition, writePosition } from "../../../src/gammonhall/web/static/board/position.js";
import { seatName } from "../../../src/gammonhall/web/static/board/seats.js";

test("every drawing writes what it reads, and has a place for each stop of every course", () => {
  for (const { name: variant, openings, example, teams, courses } of allGames()) {
    for (const text of [...openings, example.position]) {
      assert.equal(writePosition(variant, readPosition(variant, text)), text);
    }
    for (const [team, [seat]] of Object.entries(teams)) {
      const { places } = layOut({ variant, team, mirrored: false }, 800, 600);
      for (const place of Object.keys(courses[team])) assert.ok(places.has(keyOf(variant, { seat, place })), place);
    }
  }
});

test("pips follow the courses", () => {
  assert.deepEqual(pips("team-gammon", "3,24/-/1x2/7p SPBG"), { silver: 27, bronze: 0, pearl: 48, gold: 18 });
  assert.deepEqual(pips("tourne-case", "bar,0,5/3,12,12 B"), { white: 31, black: 9 });
});

test("the dice on the board are the moves that the game makes of them", () => {
  /** @param {string} variant @param {number[]} roll */
  const shown = (variant, roll) => diceOf(variant, roll, "").map((it) => it.idle ? `(${it.value})` : it.value).join("");
  assert.deepEqual(allGames().map(({ name }) => shown(name, [3, 3])), ["3333", "3(3)", "3(3)", "3333", "3333"]);
  assert.deepEqual(allGames().map(({ name }) => shown(name, [2, 5])), ["52", "52", "(5)2", "52", "52"]);
});

test("an unknown game, seat or drawing is an error, and is never taken for another", () => {
  assert.throws(() => readPosition("chess", "0,0,0/0,0,0 W"), /no game called chess/);
  assert.throws(() => seatName("rook"), /seat called rook/);
  addGames([{ ...gameOf("tourne-case"), name: "undrawn", family: "undrawn" }]);
  assert.throws(() => readPosition("undrawn", "0,0,0/0,0,0 W"), /No drawing/);
});
