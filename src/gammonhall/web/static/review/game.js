/** Questions about a game that several panels ask. */

import { teamName } from "../analysis/sides.js";
import { gameOf, seatName, teamOf, teams } from "../board/index.js";
import { plural, say, sayIn } from "../lib/words.js";

/** @typedef {import("./types.js").Game} Game */

/**
 * How a forfeit is told: to a lone loser, to a losing team, and to anybody else.
 * @type {Record<string, (count: number, losers: {names: string}) => string[]>}
 */
const FORFEITS = {
  time: (count, losers) => [
    say("You ran out of time."),
    say("Your team ran out of time."),
    plural("{names} ran out of time.", "{names} ran out of time.", count, losers),
  ],
  resign: (count, losers) => [
    say("You resigned."),
    say("Your team resigned."),
    plural("{names} resigned.", "{names} resigned.", count, losers),
  ],
  abandoned: (count, losers) => [
    say("You left the game."),
    say("Your team left the game."),
    plural("{names} left the game.", "{names} left the game.", count, losers),
  ],
};

/** The position in which a turn was played; past the last turn, the final one. @param {Game} game @param {number} turn */
export function positionAt(game, turn) {
  return turn > 1 ? game.turns[turn - 2].position : game.start;
}

/** @param {Game} game @param {string} seat */
export function playerName(game, seat) {
  return game.names[seat] ?? seatName(seat);
}

/** A record names bots and deleted accounts in English, and bots at a length that no phone has room for. @param {Record<string, string>} names */
export function spokenNames(names) {
  const spoken = (/** @type {string} */ name) =>
    name.replace(/^Bot level (\d)$/, (_, level) => say("Bot level {level}", { level }))
      .replace(/^Bot (.+) \(level \d\)$/, (_, bot) => say("Bot {bot}", { bot }))
      .replace(/^(.+) \(level (\d)\)$/, (_, name, level) => say("{name} (level {level})", { name, level }))
      .replace(/^Anonymous(?= \(?\d|$)/, say("Anonymous"));
  return Object.fromEntries(Object.entries(names).map(([seat, name]) => [seat, spoken(name)]));
}

/** The team that the review's figures are for, then the other. @param {Game} game */
export function teamNames(game) {
  return Object.keys(teams(game.variant));
}

/** Whether the visitor played on this team and on no other. @param {Game} game @param {string} team */
export function isYours({ your_seats }, team) {
  return your_seats.length > 0 && your_seats.every((seat) => teamOf(seat) === team);
}

/** @param {Game} game @param {string} team */
export function sideName(game, team) {
  return teamName(game.variant, team, game.names);
}

/** The same for after a preposition, where the visitor's own side is "you". @param {Game} game @param {string} team */
export function whom(game, team) {
  if (!isYours(game, team)) return sideName(game, team);
  return teams(game.variant, game.doubles)[team].length > 1
    ? sayIn("after a preposition", "your team")
    : sayIn("after a preposition", "you");
}

/** @param {Game} game */
export function resultText(game) {
  const { result } = game;
  if (!result) return say("The record ends here, with the game unfinished.");
  if (!result.winner) return result.reason === "aborted" ? say("The game was called off.") : say("The game is a draw.");
  const [loser] = teamNames(game).filter((team) => team !== result.winner);
  const lost = isYours(game, loser), winner = sideName(game, result.winner);
  const outcome = isYours(game, result.winner)
    ? plural("You won {count} point.", "You won {count} points.", result.points)
    : lost
    ? plural("You lost {count} point to {winner}.", "You lost {count} points to {winner}.", result.points, { winner })
    : plural("{winner} won {count} point.", "{winner} won {count} points.", result.points, { winner });
  const losers = teams(game.variant, game.doubles)[loser].length;
  const reason = result.reason === "deadlock"
    ? say("Nobody could move, so the pips decided.")
    : result.reason === "mother"
    ? say("A mother checker was pinned.")
    : result.reason === "drop"
    ? say("The double was dropped.")
    : FORFEITS[result.reason]?.(losers, { names: sideName(game, loser) })[lost ? Number(losers > 1) : 2];
  return [outcome, reason].filter(Boolean).join(" ");
}

/** Whether a roll deserves to be called lucky or unlucky. @param {Game} game @param {import("./types.js").JudgedTurn} judged */
export function isNotable(game, { luck, weight = 1 }) {
  return Math.abs(luck) >= 0.3 * weight * gameOf(game.variant).most_points;
}

/** A table's record notes each takeback in English. @param {Game} game @param {string} comment */
export function spokenComment(game, comment) {
  const [, title, play, turn] =
    /^([\w-]+) took back (.+) on turn (\d+); the dice stayed as they fell\.$/.exec(comment) ??
      [];
  const name = game.names[title?.toLowerCase()];
  return name
    ? say("{name} took back {play} on turn {turn}; the dice stayed as they fell.", { name, play, turn })
    : comment;
}

/** A turn that is withheld from this reader has no choices. @param {import("./types.js").Review | null} review @param {number} turn */
export function judgedTurn(review, turn) {
  const judged = review?.turns[turn - 1];
  return judged?.choices ? judged : undefined;
}
