/** Questions about a game that several panels ask. */

import { teamName } from "../analysis/sides.js";
import { seatName, teams } from "../board/index.js";
import { plural, say } from "../lib/words.js";

/** @typedef {import("./types.js").Game} Game */

const REASONS = /** @type {Record<string, string>} */ ({
  time: say("The other side ran out of time."),
  resign: say("The other side resigned."),
  deadlock: say("Nobody could move, so the pips decided."),
  abandoned: say("The other side left the game."),
});

/** The position in which a turn was played; past the last turn, the final one. @param {Game} game @param {number} turn */
export function positionAt(game, turn) {
  return turn > 1 ? game.turns[turn - 2].position : game.start;
}

/** @param {Game} game @param {string} seat */
export function playerName(game, seat) {
  return game.names[seat] ?? seatName(seat);
}

/** A record names its bots in English. @param {Record<string, string>} names */
export function spokenNames(names) {
  const spoken = (/** @type {string} */ name) =>
    name.replace(/^Bot level (\d)$/, (_, level) => say("Bot level {level}", { level }));
  return Object.fromEntries(Object.entries(names).map(([seat, name]) => [seat, spoken(name)]));
}

/** The team that the review's figures are for, then the other. @param {Game} game */
export function teamNames(game) {
  return Object.keys(teams(game.variant));
}

/** @param {Game} game */
export function resultText({ variant, result }) {
  if (!result) return say("The record ends here, with the game unfinished.");
  if (!result.winner) return result.reason === "aborted" ? say("The game was called off.") : say("The game is a draw.");
  const winner = teamName(variant, result.winner);
  const won = plural("{winner} won {count} point.", "{winner} won {count} points.", result.points, { winner });
  return `${won} ${REASONS[result.reason] ?? ""}`.trim();
}

/**
 * Whether a roll deserves to be called lucky or unlucky. Tourne-Case is played for up to two points, and swings more.
 * @param {Game} game
 * @param {number} luck
 */
export function isNotable(game, luck) {
  return Math.abs(luck) >= (game.variant === "team-gammon" ? 0.3 : 0.6);
}
