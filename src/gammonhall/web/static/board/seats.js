/** What the seats and places are called. */

import { say } from "../lib/words.js";

/** @type {Record<string, {team: string, letter: string, numeral?: number, start?: string}>} */
export const SEATS = {
  silver: { team: "top", letter: "S", numeral: 1, start: "24" },
  bronze: { team: "top", letter: "B", numeral: 2, start: "18" },
  pearl: { team: "bottom", letter: "P", numeral: 1, start: "1" },
  gold: { team: "bottom", letter: "G", numeral: 2, start: "7" },
  white: { team: "white", letter: "W" },
  black: { team: "black", letter: "B" },
};

/** @type {Record<string, string>} */
const NAMES = {
  silver: say("Silver"),
  bronze: say("Bronze"),
  pearl: say("Pearl"),
  gold: say("Gold"),
  white: say("White"),
  black: say("Black"),
  top: say("Top"),
  bottom: say("Bottom"),
};

/** The seats of each team. @param {string} variant @returns {Record<string, string[]>} */
export function teams(variant) {
  return variant === "team-gammon"
    ? { top: ["silver", "bronze"], bottom: ["pearl", "gold"] }
    : { white: ["white"], black: ["black"] };
}

/** @param {string} seat */
export function teamOf(seat) {
  return SEATS[seat].team;
}

/** @param {string} seat or a team */
export function seatName(seat) {
  return NAMES[seat];
}

/** Whether the seat runs along a row of its own, as in Tourne-Case. @param {string} seat */
export function hasOwnRow(seat) {
  return teamOf(seat) === seat;
}

/**
 * Names a place on the whole board: a shared point is "13", and a team's own tray or row "off:top" or "5:white".
 * @param {string} seat
 * @param {string} place as that seat's plays write it
 */
export function placeKey(seat, place) {
  return place === "off" || hasOwnRow(seat) ? `${place}:${teamOf(seat)}` : place;
}

/** How far a place is from the end of the seat's course. @param {string} seat @param {string} place */
export function distanceLeft(seat, place) {
  if (hasOwnRow(seat)) return 12 - (Number(place) || 0);
  if (place === "off") return 0;
  return teamOf(seat) === "top" ? Number(place) : 25 - Number(place);
}
