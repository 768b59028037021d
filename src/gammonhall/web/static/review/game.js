/** Questions about a game that several panels ask. */

import { seatName, teams } from "../board/index.js";

/** @typedef {import("./types.js").Game} Game */

const REASONS = /** @type {Record<string, string>} */ ({
  time: " on time",
  resign: " by resignation",
  deadlock: " on pips, with nobody able to move",
  abandoned: ", the game being abandoned",
});

/** The position in which a turn was played; past the last turn, the final one. @param {Game} game @param {number} turn */
export function positionAt(game, turn) {
  return turn > 1 ? game.turns[turn - 2].position : game.start;
}

/** @param {Game} game @param {string} seat */
export function playerName(game, seat) {
  return game.names[seat] ?? seatName(seat);
}

/** The team that the review's figures are for, then the other. @param {Game} game */
export function teamNames(game) {
  return Object.keys(teams(game.variant));
}

/** @param {Game} game */
export function resultText({ result }) {
  if (!result) return "The record ends here, with the game unfinished.";
  if (!result.winner) return result.reason === "aborted" ? "The game was called off." : "The game is a draw.";
  const points = `${result.points} point${result.points === 1 ? "" : "s"}`;
  return `${seatName(result.winner)} wins ${points}${REASONS[result.reason] ?? ""}.`;
}
