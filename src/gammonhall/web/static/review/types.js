/** What the review routes answer with (docs/api-hall.md). */

/** @typedef {import("../analysis/figures.js").Mark} Mark */
/** @typedef {import("../analysis/plays.js").Candidate} Candidate */

/** @typedef {"roll" | "double" | "take" | "drop" | "beaver" | "raccoon"} Choice */
/** @typedef {{value: number, owner: string | null}} Cube */

/**
 * What was decided ahead of a roll, and the cube before and after.
 * @typedef {{cube_before: Cube | null, cube: Cube | null, doubling: {seat: string, choice: Choice}[]}} Doubling
 */

/**
 * @typedef {object} Turn
 * @property {boolean} automatic
 * @property {number} turn
 * @property {string} roller
 * @property {string} mover
 * @property {[number, number]} dice
 * @property {string} play
 * @property {string} position after the play
 * @property {string[]} comments
 * @property {string | null} why_no_play
 */

/** @typedef {{id: string, winner: string | null, points: number, reason: string | null}} Played */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string} variant
 * @property {string} start
 * @property {boolean} set_up
 * @property {boolean} doubles
 * @property {Record<string, string>} names
 * @property {(Turn & Doubling)[]} turns
 * @property {Doubling} at_the_end
 * @property {{to: number, score: Record<string, number>, crawford: boolean} | null} match
 * @property {Played[]} games of its match, or of an uploaded session of money play
 * @property {boolean} opening_given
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
 * @property {string[]} [why]
 * @property {number} [weight] the cube's part in its luck
 */

/**
 * @typedef {object} JudgedCube
 * @property {number} turn
 * @property {string} seat
 * @property {Choice} choice
 * @property {number} loss
 * @property {Mark | null} mark
 * @property {boolean} counts
 * @property {string[]} [why]
 * @property {import("../analysis/cube.js").CubeVerdict} verdict
 */

/**
 * @typedef {object} Review
 * @property {string} engine
 * @property {boolean} exact
 * @property {boolean} final
 * @property {Record<Mark, number>} thresholds
 * @property {number} opening_win
 * @property {JudgedTurn[]} turns
 * @property {JudgedCube[]} [cube]
 * @property {number | null} [match_share]
 * @property {Record<string, {decisions: number, error_rate: number, grade?: number | null, loss: number, luck: number} & Record<Mark, number>>} seats
 * @property {{team: string, start: number, luck: number, skill: number, end: number}} balance
 */

/** @typedef {{turn: number, seat: string | null, hint: boolean, play: string, adopted: boolean, loss: number, gain: number}} Suggestion */

/**
 * @typedef {object} Analysis
 * @property {"none" | "queued" | "running" | "done" | "failed"} status
 * @property {boolean} asked whether somebody is waiting for it
 * @property {number[]} withheld the turns that are close to the reader's rated game
 * @property {number} progress
 * @property {string | null} version
 * @property {boolean} outdated
 * @property {Review | null} review
 * @property {Suggestion[]} suggestions
 */

export {};
