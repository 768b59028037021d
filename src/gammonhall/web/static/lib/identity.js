/** Who is using this browser. */

import { api } from "./site.js";
import { say } from "./words.js";

/** @typedef {{id: string, name: string, next_seed_hash: string}} Player */

/** @returns {Promise<Player | null>} */
export function me() {
  return api("GET", "/api/me");
}

/**
 * This browser's player: made now if there is none, and renamed if `name` is new.
 * @param {string} [name]
 * @returns {Promise<Player>}
 */
export async function ensureGuest(name) {
  const wanted = name?.trim();
  const player = await me();
  if (player) return wanted && wanted !== player.name ? api("PATCH", "/api/me", { name: wanted }) : player;
  await api("POST", "/api/guests", {
    name: wanted || say("Guest {value}", { value: 100 + Math.floor(Math.random() * 900) }),
  });
  const guest = await me();
  if (!guest) {
    throw new Error(say("Gammonhall needs a cookie to keep your seat. Allow cookies for this site and try again."));
  }
  return guest;
}
