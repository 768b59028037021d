import "../games/registered.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { LAYERS } from "../../../src/gammonhall/web/static/board/arrows.js";
import { cubeSpot } from "../../../src/gammonhall/web/static/board/cube.js";
import { along, controlPoint } from "../../../src/gammonhall/web/static/board/curves.js";
import { allGames, gameOf } from "../../../src/gammonhall/web/static/board/games.js";
import { groupBy } from "../../../src/gammonhall/web/static/board/groups.js";
import { CHECKER, layOut, nearest } from "../../../src/gammonhall/web/static/board/layout.js";
import { keyOf, readPosition } from "../../../src/gammonhall/web/static/board/position.js";
import { arrange, spotOn } from "../../../src/gammonhall/web/static/board/stacks.js";

const ROOMS = [[0, 0], [360, 200], [360, 360], [360, 640], [520, 352], [900, 780], [2400, 900], [800, 3000]];
const CROWDED = {
  "team-gammon": ["top", "13x8/13x8/13p/- SPBG"],
  "tourne-case": ["black", "bar,bar,bar/0,0,0 W"],
  backgammon: ["black", "barx15/6x15 W"],
  plakoto: ["white", "1x15/24p B"],
};

/** Every game in every room, mirrored or not. */
function* layouts() {
  for (const [variant, [team, position]] of Object.entries(CROWDED)) {
    for (const [width, height] of ROOMS) {
      for (const mirrored of [false, true]) yield { position, ...layOut({ variant, team, mirrored }, width, height) };
    }
  }
}

test("the middle of every place belongs to that place, and lies on the board", () => {
  for (const { places, width, height } of layouts()) {
    for (const { key, box } of places.values()) {
      const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
      assert.equal(nearest(places.values(), middle, 0)?.key, key);
      assert.ok(box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height, key);
    }
  }
});

test("the tallest stacks stay on their places, show every seat, and count what they hide", () => {
  for (const { position, ...layout } of layouts()) {
    const stacks = arrange(readPosition(layout.variant, position).checkers, layout);
    for (const [key, place] of layout.places) {
      const stack = stacks.get(key) ?? [];
      if (place.name === "off") continue;
      for (const [seat, own] of groupBy(stack, (piece) => piece.seat)) {
        const slots = new Set(own.map((piece) => piece.slot));
        assert.ok(own.every(({ y }) => Math.abs(y - place.base) + CHECKER / 2 <= place.length + 10), key);
        assert.ok(!stack.some((other) => other.seat !== seat && slots.has(other.slot)), key);
        assert.ok(slots.size === own.length || own.at(-1)?.count === own.length, key);
      }
      assert.ok(stack.every((piece) => !piece.pinned || piece.slot === 0), key);
    }
  }
});

test("no step's arrow touches the dice, from the lowest stack or the tallest", () => {
  const curves = LAYERS.map(([, curve]) => curve);
  for (const layout of [...layouts()].filter((_, index) => index % 3 === 0)) {
    const { variant, places, diceBeds } = layout, { teams, courses } = gameOf(variant);
    const [[team, [seat]]] = Object.entries(teams), course = Object.entries(courses[team]);
    /** @param {string} name */
    const ends = (name) => {
      const place = places.get(keyOf(variant, { seat, place: name }));
      return place ? [spotOn(place, 0), spotOn(place, 16)] : assert.fail(name);
    };
    for (const [from, left] of course) {
      for (const [to] of course.filter(([, later]) => later < left && later >= left - 6)) {
        for (const [tail, head] of ends(from).flatMap((tail) => ends(to).map((head) => [tail, head]))) {
          for (const curve of [Math.min(...curves), Math.max(...curves)]) {
            const spots = along(tail, controlPoint(tail, head, curve, layout), head, 40);
            const beds = diceBeds.map((box) => ({ box }));
            assert.ok(!spots.some((spot) => nearest(beds, spot, 8)), `${variant} ${from}/${to}`);
          }
        }
      }
    }
  }
});

test("wherever the cube rests it covers no place, and its owner has it nearest", () => {
  const games = allGames().filter((game) => game.has_cube);
  for (
    const [{ name, teams }, [width, height]] of games.flatMap((game) =>
      ROOMS.map((room) => /** @type {const} */ ([game, room]))
    )
  ) {
    const [team, other] = Object.keys(teams);
    const layout = layOut({ variant: name, team, mirrored: false, withCube: true }, width, height);
    const spots = [other, null, team].map((owner) => cubeSpot({ value: 2, owner }, layout, team));
    assert.ok(spots[0].y < spots[1].y && spots[1].y < spots[2].y);
    for (const spot of spots) assert.equal(nearest(layout.places.values(), spot, spot.size / 2), null);
  }
});

test("each side has its own 1 at the bottom right, under its own numbers or a reader's", () => {
  for (const [team, reader, label] of [["white", "white", "1"], ["black", "black", "1"], ["black", "white", "24"]]) {
    const { places, width } = layOut({ variant: "backgammon", team, reader, mirrored: false }, 800, 600);
    const place = places.get(keyOf("backgammon", { seat: team, place: "1" })) ?? assert.fail();
    assert.deepEqual([place.near, place.x > 0.8 * width, place.label, place.title], [
      true,
      true,
      label,
      `Point ${label}`,
    ]);
  }
});

test("only a side's last checker on its start is marked as its mother", () => {
  const layout = layOut({ variant: "plakoto", team: "white", mirrored: false }, 800, 600);
  const pieces = [...arrange(readPosition("plakoto", "1,10,24x2/12,24p B").checkers, layout).values()].flat();
  assert.deepEqual(pieces.filter((it) => it.marked).map((it) => [it.seat, it.place]), [["black", "24"]]);
});
