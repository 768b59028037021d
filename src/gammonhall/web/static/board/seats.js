/** Seats and teams. A seat's name means the same in every game that has it, so most of this needs no game. */

import { listed } from "../lib/words.js";
import { allGames, gameOf } from "./games.js";

/** The seats of each team. @param {string} variant */
export function teams(variant) {
  return gameOf(variant).teams;
}

/** @param {string} seat or a team */
function gameWith(seat) {
  const game = allGames().find(({ titles }) => seat in titles);
  if (!game) throw new TypeError(`No game has a seat called ${seat}.`);
  return game;
}

/** @param {string} seat */
export function teamOf(seat) {
  const { teams } = gameWith(seat);
  return Object.keys(teams).find((team) => teams[team].includes(seat)) ?? seat;
}

/** @param {string} seat or a team */
export function seatName(seat) {
  return gameWith(seat).titles[seat];
}

/** A team by its seats, since "Top" may be sitting at the bottom of the screen. @param {string} team */
export function seatsInWords(team) {
  return listed(gameWith(team).teams[team].map(seatName));
}

/** What tells a seat from its partners; 0 if it has none. @param {string} seat */
export function numeralOf(seat) {
  const seats = gameWith(seat).teams[teamOf(seat)];
  return seats.length > 1 ? seats.indexOf(seat) + 1 : 0;
}

/** How far a place is from the end of the seat's course. @param {string} variant @param {string} seat @param {string} place */
export function distanceLeft(variant, seat, place) {
  return gameOf(variant).courses[teamOf(seat)][place];
}
