/** Seats and teams. A seat's name means the same in every game that has it, so most of this needs no game. */

import { listed } from "../lib/words.js";
import { allGames, gameOf } from "./games.js";

const SECOND = "-2";

/** The seats of each team, which in consulting doubles (M8) are twice as many. @param {string} variant */
export function teams(variant, doubles = false) {
  const own = gameOf(variant).teams;
  if (!doubles) return own;
  return Object.fromEntries(Object.entries(own).map(([team, [seat]]) => [team, [seat, seat + SECOND]]));
}

/** @param {string} variant */
export function hasDoubles(variant) {
  return Object.values(teams(variant)).flat().length === 2;
}

/** The seat whose checkers this one moves: itself, unless it is the second of a pair in doubles. @param {string} seat */
export function checkersOf(seat) {
  return seat.endsWith(SECOND) ? seat.slice(0, -SECOND.length) : seat;
}

/** @param {string} seat or a team */
function gameWith(seat) {
  const game = allGames().find(({ titles }) => checkersOf(seat) in titles);
  if (!game) throw new TypeError(`No game has a seat called ${seat}.`);
  return game;
}

/** @param {string} seat */
export function teamOf(seat) {
  const { teams } = gameWith(seat);
  return Object.keys(teams).find((team) => teams[team].includes(checkersOf(seat))) ?? seat;
}

/** @param {string} seat or a team */
export function seatName(seat) {
  const title = gameWith(seat).titles[checkersOf(seat)];
  return seat === checkersOf(seat) ? title : `${title} 2`;
}

/** A team by its seats, since "Top" may be sitting at the bottom of the screen. @param {string} team */
export function seatsInWords(team) {
  return listed(gameWith(team).teams[team].map(seatName));
}

/** What tells a seat from its partners; 0 if it has none. @param {string} seat */
export function numeralOf(seat) {
  if (seat !== checkersOf(seat)) return 2;
  const seats = gameWith(seat).teams[teamOf(seat)];
  return seats.length > 1 ? seats.indexOf(seat) + 1 : 0;
}

/** How far a place is from the end of the seat's course. @param {string} variant @param {string} seat @param {string} place */
export function distanceLeft(variant, seat, place) {
  return gameOf(variant).courses[teamOf(seat)][place];
}
