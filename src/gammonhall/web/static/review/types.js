/** What the review routes answer with (docs/api-hall.md). */

/** @typedef {import("../analysis/figures.js").Mark} Mark */
/** @typedef {import("../analysis/plays.js").Candidate} Candidate */

/**
 * @typedef {object} Turn
 * @property {number} turn
 * @property {string} roller
 * @property {string} mover
 * @property {[number, number]} dice
 * @property {string} play
 * @property {string} position after the play
 * @property {string[]} comments
 * @property {string | null} why_no_play
 */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string} variant
 * @property {string} start
 * @property {boolean} set_up
 * @property {Record<string, string>} names
 * @property {Turn[]} turns
 * @property {{winner: string | null, points: number, reason: string} | null} result
 * @property {import("../dice/fair.js").Seed[]} seeds
 * @property {Record<string, number>} seed_tags how many entries each of the record's dice tags has
 * @property {boolean} uploaded
 * @property {string | null} why_points
 * @property {string[]} your_seats
 */

/**
 * @typedef {object} JudgedTurn
 * @property {number} turn
 * @property {string} mover
 * @property {string} best
 * @property {number} loss
 * @property {number} luck
 * @property {number} choices
 * @property {Mark | null} mark
 * @property {number} win the first team's chance after the play
 * @property {Candidate[]} plays
 */

/**
 * @typedef {object} Review
 * @property {string} engine
 * @property {boolean} exact
 * @property {boolean} final
 * @property {Record<Mark, number>} thresholds
 * @property {number} opening_win
 * @property {JudgedTurn[]} turns
 * @property {Record<string, {decisions: number, error_rate: number, loss: number, luck: number} & Record<Mark, number>>} seats
 * @property {{team: string, start: number, luck: number, skill: number, end: number}} balance
 */

/** @typedef {{turn: number, seat: string | null, hint: boolean, play: string, adopted: boolean, loss: number, gain: number}} Suggestion */

/**
 * @typedef {object} Analysis
 * @property {"none" | "queued" | "running" | "done" | "failed"} status
 * @property {number} progress
 * @property {string | null} version
 * @property {boolean} outdated
 * @property {Review | null} review
 * @property {Suggestion[]} suggestions
 */

export {};
