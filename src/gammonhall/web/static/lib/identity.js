/** Who is using this browser. */

import { Setting } from "./settings.js";
import { api, Problem } from "./site.js";
import { say } from "./words.js";

/** @typedef {import("../pages/types.js").Viewer & {next_seed_hash: string}} Player */
/** @typedef {Pick<Player, "id" | "name" | "account" | "bot" | "operator" | "banned" | "muted_until">} Known */

/** As the server last said, to any tab. A page can show it at once, and watch it. */
export const viewer = new Setting("viewer", /** @type {Known | null} */ (null));

/** Who was here until something done elsewhere signed this device out. No guest is made while this holds. */
export const signedOut = new Setting("signed-out", /** @type {Known | null} */ (null));

/**
 * Asks the server.
 * @returns {Promise<Player | null>}
 */
export async function me() {
  const before = viewer.get(), player = await api("GET", "/api/me");
  // The answer may be older than a change of player that was made meanwhile.
  if (viewer.get()?.id !== before?.id) return me();
  if (player ? signedOut.get() : before) signedOut.set(player ? null : before);
  return remembered(player);
}

/**
 * For a page that has itself just changed who is here, as by signing in or out.
 * @returns {Promise<Player | null>}
 */
export async function refreshViewer() {
  const player = remembered(await api("GET", "/api/me"));
  signedOut.set(null);
  return player;
}

/**
 * This browser's player: made now if there is none, and renamed if `name` is new.
 * @param {string} [name]
 * @returns {Promise<Player>}
 */
export async function ensureGuest(name) {
  const wanted = name?.trim(), player = await me();
  if (player && (!wanted || wanted === player.name)) return player;
  if (player) await api("PATCH", "/api/me", { name: wanted });
  else if (signedOut.get()) {
    throw new Problem(401, say("This device has been signed out. Sign in again, or choose to go on as a new guest."));
  } else {
    const number = 100 + Math.floor(Math.random() * 900);
    await api("POST", "/api/guests", { name: wanted || say("Guest {value}", { value: number }) });
  }
  const guest = await me();
  if (!guest) {
    throw new Error(say("Gammonhall needs a cookie to keep your seat. Allow cookies for this site and try again."));
  }
  return guest;
}

/** @param {Player | null} player */
function remembered(player) {
  if (!player) viewer.set(null);
  else {
    const { id, name, account, bot, operator, banned, muted_until } = player;
    viewer.set({ id, name, account, bot, operator, banned, muted_until });
  }
  return player;
}
