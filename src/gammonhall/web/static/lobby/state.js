// The lobby, put together from the differences that its socket sends.

/** @import { Lobby } from "../pages/types.js" */

/** @param {unknown} value @returns {value is Record<string, any>} */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** RFC 7396. @param {any} before @param {any} patch @returns {any} */
export function patched(before, patch) {
  if (!isObject(patch)) return patch;
  const after = isObject(before) ? { ...before } : {};
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) delete after[key];
    else after[key] = patched(after[key], value);
  }
  return after;
}

/** @param {any} page @param {(item: any) => any} complete @param {(a: any, b: any) => number} order */
function inOrder({ items, next = null, ...rest }, complete, order) {
  return { ...rest, next, items: Object.entries(items).map(([id, item]) => complete({ ...item, id })).sort(order) };
}

/** A brief seat has its player's name only once. @param {any} table */
function outline(table) {
  const seats = Object.entries(table.seats).map(([name, seat]) => [
    name,
    { ...seat, player: seat.name && !seat.bot ? { ...seat.player, name: seat.name } : null },
  ]);
  return { ...table, seats: Object.fromEntries(seats) };
}

/** With lists, as the API's pages have them. @param {any} state @returns {Lobby} */
export function lobbyOf({ open, playing, online, bots = { items: {} }, pools, seek = null, invitations }) {
  /** @param {any} page */
  const tables = (page) => inOrder(page, outline, (a, b) => b.changed - a.changed);
  /** @param {any} page */
  const players = (page) => inOrder(page, (player) => player, (a, b) => a.id < b.id ? -1 : 1);
  return {
    open: tables(open),
    playing: tables(playing),
    online: players(online),
    bots: players(bots),
    pools: Object.values(pools).sort((a, b) => b.waiting - a.waiting),
    seek,
    invitations,
  };
}
