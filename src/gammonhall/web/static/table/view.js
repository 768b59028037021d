// The server's view of a table (docs/api.md), and the questions that the page asks of it.

import { gameOf } from "../board/games.js";
import { circle } from "../board/position.js";
import { teams } from "../board/seats.js";

export { occupant } from "../pages/names.js";

/** @typedef {{id: string, name: string, account: boolean, bot: boolean, deleted: boolean}} Player */
/**
 * @typedef {object} Seat
 * @property {string} team
 * @property {string | null} name
 * @property {Player | null} player
 * @property {number | null} bot
 * @property {boolean} host
 * @property {"bot" | "partner" | null} cover
 * @property {boolean} gone
 * @property {Player | null} reserved
 * @property {{player: Player, why: "declined" | "left" | "host" | "away" | "removed"} | null} vacated
 */
/**
 * @typedef {{turn: number, roller: string, mover: string, dice: number[], play: string, position: string,
 *   blocked?: string, doubled_to?: number, automatic?: boolean}} Turn
 */
/** @typedef {{team: string, points: number, seat?: string}} Concession */
/** @typedef {"team" | "table"} Channel */
/** @typedef {{id: string, channel: Channel, player: Player, seat: string | null, text: string}} ChatMessage */
/**
 * @typedef {object} View
 * @property {string} id
 * @property {string} variant
 * @property {boolean} rated
 * @property {string | null} event the tournament
 * @property {boolean} hints
 * @property {boolean} hint_asked
 * @property {boolean} against_bots
 * @property {boolean} doubles
 * @property {{initial: number, increment: number, days: number | null} | null} time_control
 * @property {"waiting" | "playing" | "finished"} status
 * @property {Record<string, Seat>} seats
 * @property {Record<string, boolean>} presence
 * @property {{id: string | null, seats: string[], team: string | null, host: boolean, moving: boolean,
 *   suggesting: boolean}} you
 * @property {string | null} start
 * @property {boolean} set_up
 * @property {number[][]} opening_rolls
 * @property {number} turn
 * @property {string} position
 * @property {number[] | null} dice
 * @property {string | null} roller
 * @property {string | null} to_move
 * @property {string | null} notice
 * @property {boolean} foregone
 * @property {boolean} race
 * @property {boolean} with_cube
 * @property {{value: number, owner: string | null, decision: "double" | "take" | null} | null} cube
 * @property {{seat: string | null, agreed: boolean} | null} playout
 * @property {{seat: string} | null} playout_request
 * @property {Concession | null} concession
 * @property {Concession | null} declined_concession
 * @property {{seat: string} | null} acceptance
 * @property {string[]} autoplay
 * @property {"slow" | "normal" | "fast"} pace
 * @property {Turn[]} turns
 * @property {number} takebacks
 * @property {Record<string, number> | null} clocks
 * @property {{team: string, grace: number} | null} running
 * @property {{winner: string | null, points: number, reason: string} | null} result
 * @property {{cause: string | null, by: string | null, seat: string | null, why: string | null} | null} ending
 * @property {Record<string, number> | null} forfeit
 * @property {ChatMessage[]} chat
 * @property {{turn: number, seat: string | null, play: string, complete: boolean, hint: boolean} | null} suggestion
 * @property {{seat: string, marks: [string, string][], turn: number | null, draft: string}[]} sketches
 * @property {{seat: string, points?: number} | null} resignation
 * @property {{seat: string, how: "declined" | "withdrawn" | "lapsed"} | null} dropped_resignation
 * @property {boolean} bots_wait
 * @property {{seat: string, turn: number, waiting_for: string[]} | null} takeback
 * @property {{cover: Record<string, number>, abandon: number | null, abort: number | null}} offers
 * @property {{game: number, match_to: number | null, score: Record<string, number>, match_over: boolean,
 *   crawford?: boolean}} series
 * @property {{id: string, winner: string | null, points: number, reason: string}[]} earlier_games
 * @property {{seconds: number | null, held_by: string[]} | null} next_game
 * @property {{swap: boolean, bot: number | null, agreed: string[]} | null} rematch
 * @property {{seat: string, agreed: boolean} | null} pause
 * @property {string | null} next
 * @property {import("../board/index.js").Graph | null} steps
 */

/** @param {View} view @param {string | null} seat */
export function isMine(view, seat) {
  return seat !== null && view.you.seats.includes(seat);
}

/** @param {View} view */
export function isSeated(view) {
  return view.you.seats.length > 0;
}

/** @param {View} view @param {string | null} team */
export function seatsOf(view, team) {
  return Object.keys(view.seats).filter((seat) => view.seats[seat].team === team);
}

/** The seats in the order of their turns, from the game's first. In doubles the second seats follow. @param {View} view */
export function turnOrder(view) {
  const order = circle(view.variant, positionAfter(view, 0));
  if (!view.doubles) return order;
  return [...order, ...order.map((seat) => teams(view.variant, true)[view.seats[seat].team][1])];
}

/** @param {View} view @param {number} count */
export function rollerAfter(view, count) {
  const order = turnOrder(view);
  return order[count % order.length];
}

/** The teams on which this device plays: both when two people share it. @param {View} view */
export function myTeams(view) {
  return [...new Set(view.you.seats.map((seat) => view.seats[seat].team))];
}

/** The viewer's team, unless this device plays on both or on none. @param {View} view */
export function soleTeam(view) {
  return myTeams(view).length === 1 ? view.you.team : null;
}

/** @param {View} view @param {string} team */
export function otherTeam(view, team) {
  return Object.values(view.seats).find((seat) => seat.team !== team)?.team ?? team;
}

/** On a shared device, whoever is on turn holds it. @param {View} view */
export function actingSeat(view) {
  return view.to_move && isMine(view, view.to_move) ? view.to_move : view.you.seats[0];
}

/** Whether the viewer was banned from this game. @param {View} view */
export function isRemoved(view) {
  return view.you.seats.some((seat) => view.seats[seat].gone);
}

/** Whose missing first play the game can be called off for. @param {View} view */
export function idleSeat({ seats, turns, to_move }) {
  const hasPlayed = (/** @type {string} */ seat) => turns.some(({ mover, play }) => mover === seat && play !== "pass");
  return Object.keys(seats).find((seat) => seats[seat].gone && !hasPlayed(seat)) ?? to_move;
}

/** The seat that is kept for the viewer. @param {View} view */
export function invitedSeat(view) {
  return Object.keys(view.seats).find((seat) => view.you.id && view.seats[seat].reserved?.id === view.you.id) ?? null;
}

/** The seat on the viewer's team that is somebody else's. @param {View} view */
export function partnerSeat(view) {
  return seatsOf(view, view.you.team).find((seat) => !isMine(view, seat)) ?? null;
}

/** @param {View} view */
export function humanPartner(view) {
  const seat = partnerSeat(view);
  return seat ? view.seats[seat].player : null;
}

/** @param {View} view @param {string | null} seat */
export function playedByBot(view, seat) {
  return seat !== null && (view.seats[seat].bot !== null || view.seats[seat].cover === "bot");
}

/** Whether anybody but the viewer has a seat. @param {View} view */
export function hasOtherPeople(view) {
  return Object.values(view.seats).some(({ player }) => player && player.id !== view.you.id);
}

/**
 * Whether the viewer makes this seat's plays, as its owner or for a partner who is away.
 * @param {View} view @param {string} seat
 */
export function iPlay(view, seat) {
  const { team, cover } = view.seats[seat];
  return isMine(view, seat) || (cover === "partner" && team === view.you.team);
}

/** How many turns had been played when the viewer's last play was; 0 if they have made none. @param {View} view */
export function myLastPlay(view) {
  return view.turns.findLastIndex(({ mover, play }) => play !== "pass" && iPlay(view, mover)) + 1;
}

/** False at a table that was closed while it waited. @param {View} view */
export function hasBegun({ status, start, ending, turns, seats }) {
  const full = Object.values(seats).every(({ player, bot }) => player || bot);
  return status !== "waiting" && start !== null && (turns.length > 0 || (full && ending?.cause !== "host"));
}

/** The position after so many turns. @param {View} view @param {number} count */
export function positionAfter(view, count) {
  return view.turns[count - 1]?.position ?? view.start ?? view.position;
}

/** In a game of days per turn nobody is expected to be there. @param {View} view @param {string} seat */
export function isMissed(view, seat) {
  return view.presence[seat] === false && !view.time_control?.days && !view.result;
}

/** What tells this roll or decision from every other, also across a takeback. @param {View} view */
export function rollKey(view) {
  return `${view.turn} ${view.takebacks} ${decisionOf(view)}`;
}

/** The cube decision that `to_move` has to make. @param {View} view */
export function decisionOf(view) {
  return view.to_move && view.cube?.decision || null;
}

/** Whether the play on turn is made for its player, who has asked for that. @param {View} view */
export function playsItself(view) {
  return view.race && !decisionOf(view) && view.autoplay.includes(view.to_move ?? "");
}

/** A bot that does not wait has moved before anybody could click. @param {View} view */
export function maySuggest(view) {
  const tooQuick = view.playout?.agreed || playsItself(view) || (playedByBot(view, view.to_move) && !view.bots_wait);
  return view.you.suggesting && !tooQuick;
}

/** Whether the strongest bot could take over from the viewer. @param {View} view */
export function canHandOver(view) {
  const playing = view.status === "playing" && isSeated(view) && !isRemoved(view);
  return playing && !view.playout?.agreed && gameOf(view.variant).has_engine;
}

/** @param {View} view */
export function canPlayOut(view) {
  return canHandOver(view) && !view.playout && !view.playout_request && !view.pause?.agreed;
}

/** Whether so many more points give the team the match. @param {View} view @param {string} team @param {number} points */
export function winsMatch(view, team, points) {
  const { match_to, score } = view.series;
  return match_to !== null && (score[seatsOf(view, team)[0]] ?? 0) + points >= match_to;
}

/** The plays to mark after so many turns: those since the viewer's own, or else the last. @param {View} view @param {number} count */
export function markedPlays(view, count) {
  const plays = view.turns.slice(0, count).filter(({ play }) => play !== "pass");
  const round = plays.slice(1 - Object.values(teams(view.variant)).flat().length);
  const theirs = round.slice(round.findLastIndex(({ mover }) => iPlay(view, mover)) + 1);
  return theirs.length ? theirs : plays.slice(-1);
}

/** The team that forfeited a tournament's game by not coming to it, if one did. @param {View} view */
export function noShow({ ending, seats }) {
  return ending?.cause === "no_show" && ending.seat ? seats[ending.seat].team : null;
}

/** @param {Pick<import("./net/session.js").Session, "view" | "pending">} session */
export function awaitsHint(session) {
  return session.view.hint_asked || session.pending("hint").length > 0;
}
