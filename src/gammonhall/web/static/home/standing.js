// What the front page says of one of the player's tables.

/** @import { Outline, Seat } from "../pages/types.js" */
import { listed, say } from "../lib/words.js";
import { gamesOf, scoreText, stakesFacts } from "../pages/matches.js";
import { seatLabel } from "../pages/names.js";

/**
 * @typedef {Outline & {moving: boolean, suggesting: boolean, clock: number | null, to_move: string | null,
 *   pause: {agreed: boolean} | null, asks: string[], decision?: string | null, deadline?: number}} Row
 */

/** @param {Row} row @param {string} team @param {string} player */
function teamLabel(row, team, player) {
  const seats = Object.keys(row.seats).filter((seat) => row.seats[seat].team === team);
  const isTaken = (/** @type {Seat} */ { player, bot, reserved }) => player || bot || reserved;
  return seats.map((seat) => isTaken(row.seats[seat]) ? seatLabel(row, seat, player) : "?").join(" & ");
}

/** @param {Row} row @param {string} player */
function ownTeams({ seats }, player) {
  return new Set(Object.values(seats).filter((seat) => seat.player?.id === player).map((seat) => seat.team));
}

/** The player's own side first. @param {Row} row @param {string} player */
function teamsFor(row, player) {
  return [...new Set([...ownTeams(row, player), ...Object.values(row.seats).map((seat) => seat.team)])];
}

/** @param {Row} row @param {string} player */
export function sides(row, player) {
  const [one, ...others] = teamsFor(row, player).map((team) => teamLabel(row, team, player));
  return say("{one} against {other}", { one, other: listed(others) });
}

/** Nothing for a plain game. @param {Row} row @param {string} player */
export function stakes(row, player) {
  const teams = teamsFor(row, player), seats = Object.keys(row.seats);
  const score = scoreText(row, teams.map((team) => seats.filter((seat) => row.seats[seat].team === team)));
  const games = gamesOf(row, teams[0]).map(({ points }) => points).join(", ");
  const terms = stakesFacts({ match_to: row.series?.match_to, cube: row.with_cube, doubles: row.doubles });
  return [...terms, games ? `${score} (${games})` : score].filter(Boolean).join(" · ");
}

/** @param {Row} row @param {string} player */
export function standing(row, player) {
  const { result, to_move: seat } = row;
  if (row.moving && row.decision) return row.decision === "take" ? say("Take or drop?") : say("Roll or double?");
  if (row.moving) return say("Your turn");
  if (row.pause?.agreed) return say("Paused");
  if (seat && row.decision === "take") return say("{name} to take or drop", { name: seatLabel(row, seat) });
  if (row.match_goes_on) return say("Between games");
  if (!result) return seat ? say("{name} to play", { name: seatLabel(row, seat) }) : say("Waiting for players");
  if (row.ending?.cause === "operator") return say("Closed by the operator");
  if (row.ending?.cause === "organiser") return say("Closed by the organiser");
  const own = ownTeams(row, player);
  if (row.ending?.cause === "no_show") {
    if (own.size !== 1 || !row.ending.seat) return say("Decided by forfeit");
    return own.has(row.seats[row.ending.seat].team) ? say("Lost by forfeit") : say("Won by forfeit");
  }
  if (!result.winner) return result.reason === "aborted" ? say("Called off") : say("Drawn");
  if (row.series?.match_to && !row.series.match_over) return say("Unfinished");
  if (own.size !== 1) return say("Won by {name}", { name: teamLabel(row, result.winner, player) });
  return own.has(result.winner) ? say("Won") : say("Lost");
}

/** What waits for the player's answer, if anything. @param {Row} row */
export function request({ asks, pause, decision }) {
  /** @type {Record<string, string>} */
  const words = {
    resignation: say("Your partner wants to resign"),
    pause: say("Your opponent asks for a pause"),
    takeback: say("You are asked to allow a takeback"),
    playout_request: say("Your partner wants to play it out"),
    playout: say("Your opponent wants to play it out"),
    concession: say("The other side offers to resign"),
    suggestion: decision ? say("Your partner has a suggestion") : say("Your partner suggests a play"),
  };
  return words[asks[0]] ?? (pause?.agreed === false ? say("Your side has asked for a pause") : "");
}

/** What needs the player comes first, with the least time left; then the latest. @param {Row} a @param {Row} b */
export function byUrgency(a, b) {
  /** @param {Row} row */
  const need = (row) => row.moving ? 3 : row.asks.length ? 2 : Number(row.suggesting);
  return need(b) - need(a) || (a.deadline ?? Infinity) - (b.deadline ?? Infinity) || b.changed - a.changed;
}
