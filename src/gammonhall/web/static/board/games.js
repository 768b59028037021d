/** The games as the server describes them in the page. */

/**
 * rules/description.py explains the fields.
 * @typedef {object} Game
 * @property {string} name
 * @property {string} title
 * @property {string} family
 * @property {Record<string, string[]>} teams
 * @property {Record<string, string>} titles
 * @property {{points: number, checkers: number, shared: boolean}} board
 * @property {Record<string, Record<string, number>>} courses
 * @property {Record<string, string>} moves
 * @property {string[]} openings
 * @property {boolean} rolls_to_start
 * @property {boolean} plays_opening_roll
 * @property {{position: string, dice: number[], play: string}} example
 * @property {number} most_points
 * @property {boolean} may_offer_less
 * @property {boolean} has_engine
 * @property {boolean} has_lesson
 * @property {boolean} has_cube
 * @property {boolean} cube_is_usual
 */

/** @type {Map<string, Game>} */
const games = new Map();

/** @param {Game[]} described */
export function addGames(described) {
  for (const game of described) games.set(game.name, game);
}

addGames(JSON.parse(globalThis.document?.querySelector("#game-descriptions")?.textContent ?? "[]"));

export function allGames() {
  return [...games.values()];
}

/** @param {string} variant */
export function gameOf(variant) {
  const game = games.get(variant);
  if (!game) throw new TypeError(`There is no game called ${variant}.`);
  return game;
}
