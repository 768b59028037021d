// What the API says of a club (docs/api-club-nights.md).

/** @import { Player } from "../pages/types.js" */
/** @typedef {{number: number, name: string | null, best: number | null}} Season */
/** @typedef {{player: string, organiser: boolean, no_device: boolean}} Member */
/** @typedef {import("../tournaments/view.js").Outline & {at: number}} Event */
/** @typedef {{player: string, rank: number, points: number, scores: (number | null)[], counted: number[]}} Line */
/**
 * @typedef {object} Club
 * @property {string} id
 * @property {string} name
 * @property {Record<string, Player>} players
 * @property {Member[]} members
 * @property {Season[]} seasons
 * @property {Season} season
 * @property {number[]} points
 * @property {Event[]} events
 * @property {string[]} nights
 * @property {Line[]} standings
 */

export {};
