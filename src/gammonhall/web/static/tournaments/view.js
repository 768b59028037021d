// The server's view of a tournament, and the questions that the pages ask of it.

/** @import { Clock, Player } from "../pages/types.js" */

/**
 * @typedef {object} Outline
 * @property {string} id
 * @property {string} name
 * @property {"waiting" | "playing" | "finished"} status
 * @property {string} variant
 * @property {"mixer" | "swiss" | "knockout"} format
 * @property {Clock} clock
 * @property {number | null} match_to
 * @property {boolean} cube
 * @property {boolean} doubles
 * @property {boolean} rated
 * @property {boolean} public
 * @property {boolean} consolation
 * @property {number} bot_level
 * @property {number | null} starts_at
 * @property {number | null} break_seconds
 * @property {number | null} forfeit_seconds
 * @property {number | null} round_seconds
 * @property {number} created
 * @property {number} round
 * @property {number} planned_rounds
 * @property {number} entered
 */
/**
 * @typedef {object} Game
 * @property {string | null} id its first table
 * @property {number} number
 * @property {string | null} current the table at which it is being played
 * @property {Record<string, string | null>} seats null is a bot
 * @property {boolean} real_board
 * @property {boolean} consolation
 * @property {{winner: string | null, points: number, how: "played" | "forfeit" | "entered" | "void"} | null} result
 */
/** @typedef {{table: number | null, consolation: boolean, sides: string[][], winners: string[]}} Meeting */
/** @typedef {{began: number, ended: number | null, tables: Game[], byes: string[], bracket?: Meeting[]}} Round */
/**
 * @typedef {{players: string[], points: number, rank: number, played: number, opponents: number, margin: number,
 *   consolation: number, withdrawn: boolean}} Standing
 */
/**
 * @typedef {{at: number, what: string, by: string | null, round: number | null, table: number | null,
 *   players: string[]}} LogLine
 */
/**
 * @typedef {Outline & {version: number, organisers: string[], players: Record<string, Player>, in_pairs: boolean,
 *   waiting: {player: string, partner: string | null}[], no_device: string[], next_round_at: number | null,
 *   round_ends_at: number | null, rounds: Round[], standings: Standing[], log: LogLine[]}} Tournament
 */

/** @param {Tournament} tournament */
export function roundInPlay({ rounds }) {
  return rounds.find(({ ended }) => ended === null);
}

/** @param {Round | undefined} round @param {string} player */
export function gameIn(round, player) {
  return round?.tables.find(({ seats }) => Object.values(seats).includes(player));
}

/** The table at which the player should be now. @param {Tournament} tournament @param {string} player */
export function tableOf(tournament, player) {
  return gameIn(roundInPlay(tournament), player)?.current ?? null;
}

/** @param {Tournament} tournament @param {string} player */
export function standingOf({ standings }, player) {
  return standings.find(({ players }) => players.includes(player));
}

/** Whether the player has entered and not left, with or without a partner. @param {Tournament} tournament @param {string} player */
export function isIn(tournament, player) {
  return standingOf(tournament, player)?.withdrawn === false ||
    tournament.waiting.some((each) => each.player === player);
}

/** Whether somebody who entered now would get to play. @param {Outline} tournament */
export function takesEntries({ status, format, round, planned_rounds }) {
  return status === "waiting" || (status === "playing" && format !== "knockout" && round < planned_rounds);
}

/** Whether a knockout has no more games for the player. @param {Tournament} tournament @param {string} player */
export function isKnockedOut({ rounds, consolation }, player) {
  if (!rounds[0]?.bracket) return false;
  const last = rounds[rounds.length - 1];
  const meeting = last.bracket?.find(({ sides }) => sides.flat().includes(player));
  if (!meeting) return true;
  const decided = meeting.table === null || last.tables[meeting.table - 1].result !== null;
  if (!decided) return false;
  if (meeting.winners.includes(player)) {
    return meeting.consolation && last.bracket?.filter((each) => each.consolation).length === 1;
  }
  return !(consolation && rounds.length === 1 && meeting.winners.length && last.tables.length > 1);
}
