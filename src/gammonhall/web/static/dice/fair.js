/** Works a game's dice out again from its seeds, by the method of docs/dice.md, and takes no verdict from the server. */

import { gameOf } from "../board/games.js";
import { hex, hmac, sha256 } from "./sha256.js";

/** @typedef {{hash: string, contribution: string, secret: string}} Seed */
/** @typedef {{contribution: string, seed_hash: string}} Share */
/** @typedef {{variant: string, start: string, set_up: boolean, opening_given?: boolean, turns: {dice: number[]}[], seeds: Seed[]}} Rolled */

/** @param {string} text */
const bytes = (text) => new TextEncoder().encode(text);

/** @param {Uint8Array} key @param {string} label @returns {(sides: number) => number} */
function draws(key, label) {
  /** @type {number[]} */
  const stream = [];
  let block = 0;
  return (sides) => {
    for (;;) {
      if (!stream.length) stream.push(...hmac(key, bytes(`${label}:${block++}`)));
      const [byte] = stream.splice(0, 1);
      if (byte < 256 - 256 % sides) return byte % sides;
    }
  };
}

/** The first position, and the dice that chose it if they are also the first roll. @param {string} variant @param {Uint8Array} key */
function opening(variant, key) {
  const draw = draws(key, "opening");
  const { openings, rolls_to_start, plays_opening_roll } = gameOf(variant);
  if (!rolls_to_start) return { start: openings[draw(openings.length)] };
  for (;;) {
    const first = draw(6), second = draw(6);
    if (first === second) continue;
    return { start: openings[first > second ? 0 : 1], roll: plays_opening_roll ? [first + 1, second + 1] : undefined };
  }
}

/**
 * For each secret, the opening (null if it was set up or given) and each roll: whether it is what the seeds give.
 * @param {Rolled} game
 */
export function verify(game) {
  const key = sha256(bytes(game.seeds.map((seed) => `${seed.secret}:${seed.contribution}\n`).join("")));
  const drawn = game.set_up || game.opening_given ? null : opening(game.variant, key);
  return {
    secrets: game.seeds.map((seed) => hex(sha256(bytes(seed.secret))) === seed.hash),
    opening: drawn && drawn.start === game.start,
    rolls: game.turns.map(({ dice }, index) => {
      const draw = draws(key, `turn:${index + 1}`);
      const derived = (index === 0 && drawn?.roll || [draw(6) + 1, draw(6) + 1]).sort().reverse();
      return { turn: index + 1, dice, derived, right: String(derived) === String(dice) };
    }),
  };
}

/**
 * The one tag that would explain all that `verify` found wrong, had it been changed or lost since the game.
 * With another key, about one roll in twenty is right by chance.
 * @param {ReturnType<typeof verify>} found
 */
export function suspectTag({ secrets, opening, rolls }) {
  const wrongHash = secrets.includes(false), wrongRolls = rolls.filter(({ right }) => !right).length;
  if (wrongRolls > rolls.length / 2) return wrongHash ? "DiceSecrets" : "DiceContributions";
  if (wrongRolls || !rolls.length || wrongHash === (opening === false)) return null;
  return wrongHash ? "DiceHashes" : "SetUp";
}

/** The tag that is missing, or that lists more or fewer seeds than the others. @param {Record<string, number>} counts */
export function unevenTag(counts) {
  const tags = Object.keys(counts),
    alike = (/** @type {string} */ tag) => tags.filter((it) => counts[it] === counts[tag]);
  return ["DiceHashes", "DiceSecrets"].find((tag) => !counts[tag]) ?? tags.find((tag) => alike(tag).length === 1);
}

/**
 * Whether the game used a hash that this browser was shown together with the contribution that it answered with:
 * "kept", "broken" if only one of the two turns up, or "unknown" if neither does.
 * @param {Seed[]} seeds
 * @param {Share[]} shares
 */
export function ownShare(seeds, shares) {
  const found = seeds.map((seed) => {
    const related = shares.filter((share) => share.seed_hash === seed.hash || share.contribution === seed.contribution);
    if (!related.length) return "unknown";
    return related.some((share) => share.seed_hash === seed.hash && share.contribution === seed.contribution)
      ? "kept"
      : "broken";
  });
  return found.includes("broken") ? "broken" : found.includes("kept") ? "kept" : "unknown";
}
