import assert from "node:assert/strict";
import { test } from "node:test";
import { lobbyOf, patched } from "../../../src/gammonhall/web/static/lobby/state.js";

test("differences add, change and remove rows, and the lists come out in the server's order", () => {
  const first = {
    open: { items: { a: { changed: 1, seats: { white: { name: "Ada" }, black: {} } } }, next: "1_a" },
    playing: { items: { b: { changed: 2, seats: {} } }, next: null },
    online: { items: { y: { name: "Ada" } }, count: 1 },
    pools: { one: { waiting: 1 } },
    seek: { waiting: 1 },
    invitations: [{}],
  };
  const lobby = lobbyOf(patched(patched({}, first), {
    open: {
      items: { a: { seats: { black: { name: "Bot Vega", bot: 3 } } }, c: { changed: 3, seats: {} } },
      next: null,
    },
    playing: { items: { b: null } },
    online: { items: { x: { name: "Bo" } }, count: 2 },
    pools: { two: { waiting: 3 } },
    seek: null,
    invitations: [],
  }));
  assert.deepEqual(lobby.open.items.map(({ id }) => id), ["c", "a"]);
  assert.deepEqual(lobby.open.items[1].seats, {
    white: { name: "Ada", player: { name: "Ada" } },
    black: { name: "Bot Vega", bot: 3, player: null },
  });
  assert.deepEqual(lobby.online.items.map(({ name }) => name), ["Bo", "Ada"]);
  assert.deepEqual(lobby.pools.map(({ waiting }) => waiting), [3, 1]);
  assert.deepEqual([lobby.open.next, lobby.playing.items, lobby.seek, lobby.invitations], [null, [], null, []]);
});
