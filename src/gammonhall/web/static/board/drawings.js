/** How each family of games is drawn. Its script under games/ registers it, and runs before the page's own. */

import { gameOf } from "./games.js";

/** @typedef {import("./games.js").Game} Game */
/** @typedef {{seat: string, place: string, pinned: boolean}} Checker */
/** Every checker, those borne off too, and the seats in turn order from the roller. @typedef {{checkers: Checker[], circle: string[]}} Picture */
/**
 * A place on one team's half of the board.
 * @typedef {object} Site
 * @property {string} name the same on every screen
 * @property {string | null} side the team whose own it is
 * @property {string} title for screen readers
 * @property {number} [column] of a point, from the left; a place without one lies in the well
 * @property {boolean} [onHinge] or else between the two fields, which then stand a checker apart
 * @property {number} [from] how far from the frame it begins, if it shares the well
 * @property {number} [to] and ends
 * @property {string} [label] written on the frame
 * @property {string} [inlay] written on the place
 * @property {string} [start] the seat whose mark it carries
 * @property {string} [last] what the last of that seat's checkers is called there, which then carries the mark too
 */
/**
 * @typedef {object} Drawing
 * @property {(game: Game, text: string) => Picture} read
 * @property {(game: Game, picture: Picture) => string} write
 * @property {(team: string, reader: string) => Site[]} half labelled with the numbers of the team `reader`
 * @property {(seat: string, place: string) => string} key where a place of the seat's plays lies: a site's name, with
 *   its side if it has one, as in "13" or "off:team"
 * @property {"left" | "right"} well
 * @property {{compact: number, least: number, most: number}} height in units of which a checker is 94
 * @property {string} reserve where a checker goes that is taken away in setting a position up
 * @property {(checkers: Checker[], checker: Checker) => void} makeRoom for a checker that was just set down by hand
 */

/** @type {Map<string, Drawing>} */
const drawings = new Map();

/** @param {string} family @param {Drawing} drawing */
export function addDrawing(family, drawing) {
  drawings.set(family, drawing);
}

/** @param {string} variant */
export function drawingOf(variant) {
  const drawing = drawings.get(gameOf(variant).family);
  if (!drawing) throw new TypeError(`No drawing is registered for ${variant}.`);
  return drawing;
}
