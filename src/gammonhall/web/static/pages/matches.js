// How lists speak of doubles, matches and the cube.

/** @import { Outline, Stakes } from "./types.js" */
import { say, sayIn } from "../lib/words.js";

/** Nothing for a plain game. @param {Stakes} stakes */
export function stakesFacts({ match_to, cube, doubles }) {
  const length = match_to ? say("Match to {points}", { points: match_to }) : "";
  return [doubles ? sayIn("two a side", "Doubles") : "", length, cube ? say("Cube") : ""].filter(Boolean);
}

/**
 * A match's score by team, once there is one.
 * @param {Pick<Outline, "series" | "result">} table @param {string[][]} teams their seats, in the order wanted
 */
export function scoreText({ series, result }, teams) {
  if (!series?.match_to || (series.game === 1 && !result)) return "";
  return teams.map(([seat]) => series.score[seat] ?? 0).join("–");
}

/**
 * The games of a match that are over, this one too, with the points that the team won or lost in each.
 * @param {Outline} table @param {string} team
 */
export function gamesOf({ id, result, earlier_games = [] }, team) {
  const over = earlier_games.length && result ? [...earlier_games, { id, ...result }] : earlier_games;
  return over.map(({ id, winner, points }) => ({
    id,
    points: winner ? `${winner === team ? "+" : "−"}${points}` : "0",
  }));
}

/** A match is listed once, as its latest game. @template {Outline} T @param {T[]} tables */
export function latestOnly(tables) {
  const earlier = new Set(tables.flatMap(({ earlier_games = [] }) => earlier_games.map(({ id }) => id)));
  return tables.filter(({ id }) => !earlier.has(id));
}
