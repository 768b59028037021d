/** This browser's share in a game's dice. */

import { ensureGuest } from "./identity.js";
import { Setting } from "./settings.js";
import { Problem } from "./site.js";

/** @typedef {{contribution: string, seed_hash: string}} Share */

const REMEMBERED = 200;
const shares = new Setting("shares", /** @type {Share[]} */ ([]));

/** Random hexadecimal digits, two for each byte. */
export function randomHex(bytes = 16) {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (n) => n.toString(16).padStart(2, "0")).join("");
}

/**
 * Calls `send` with a contribution made after the server has bound itself to its secret, and once more if another
 * tab has used that secret meanwhile. Makes a guest if the browser has no player yet.
 * @template T
 * @param {(share: Share) => Promise<T>} send
 * @returns {Promise<T>}
 */
export async function withSeed(send) {
  const hash = (await ensureGuest()).next_seed_hash;
  try {
    return await send(newShare(hash));
  } catch (error) {
    if (!(error instanceof Problem) || error.status !== 409) throw error;
    const next = (await ensureGuest()).next_seed_hash;
    if (next === hash) throw error;
    return send(newShare(next));
  }
}

/** What this browser has sent with its latest games, oldest first. A hash recurs if a request with it was refused. */
export function rememberedShares() {
  return shares.get();
}

/** @param {string} hash @returns {Share} */
function newShare(hash) {
  const share = { contribution: randomHex(), seed_hash: hash };
  shares.set([...shares.get(), share].slice(-REMEMBERED));
  return share;
}
