// A game's doubles, read off its view, and the cube as it lay at any moment.

/** @import { CubeState } from "../board/index.js" */
/** @import { View } from "./view.js" */
import { pips } from "../board/position.js";
import { checkersOf } from "../board/seats.js";
import { decisionOf, otherTeam, rollerAfter, seatsOf } from "./view.js";

/**
 * @typedef {object} Double
 * @property {number} turn before whose roll it was offered
 * @property {string} by a seat
 * @property {string} to a team
 * @property {number} value the cube's, if it is taken
 * @property {"take" | "drop" | null} answer
 */

/** How much of a double has been shown. */
export const UNSEEN = 0;
export const OFFERED = 1;
export const ANSWERED = 2;

/** @param {Double | undefined} double */
export function stageOf(double) {
  return !double ? UNSEEN : double.answer ? ANSWERED : OFFERED;
}

/** Oldest first. @param {View} view @returns {Double[]} */
export function doublesOf(view) {
  const { cube, turns, seats } = view;
  if (!cube) return [];
  /** @type {(turn: number, by: string, value: number, answer: Double["answer"]) => Double} */
  const double = (turn, by, value, answer) => ({ turn, by, to: otherTeam(view, seats[by].team), value, answer });
  const past = turns.flatMap(({ turn, mover, doubled_to }) =>
    doubled_to ? double(turn, mover, doubled_to, "take") : []
  );
  const answer = view.result?.reason === "drop" ? "drop" : cube.value > (past.at(-1)?.value ?? 1) ? "take" : null;
  if (!answer && decisionOf(view) !== "take") return past;
  return [
    ...past,
    double(turns.length + 1, comingMover(view), answer === "take" ? cube.value : 2 * cube.value, answer),
  ];
}

/** Whoever would move the checkers is the one who doubles (M6). The view has no roller once the game is over. */
function comingMover(/** @type {View} */ view) {
  const roller = rollerAfter(view, view.turns.length), left = pips(view.variant, view.position);
  return [roller, ...seatsOf(view, view.seats[roller].team)].find((seat) => left[checkersOf(seat)] > 0) ?? roller;
}

/** @param {View} view @param {number} turn */
export function doubleBefore(view, turn) {
  return doublesOf(view).find((double) => double.turn === turn);
}

/**
 * The cube after so many turns, and so much of the double that follows them.
 * @param {View} view @param {number} count @param {number} stage @returns {CubeState | null}
 */
export function cubeAfter(view, count, stage) {
  if (!view.with_cube) return null;
  if (view.series.crawford) return { value: 1, crawford: true };
  const doubles = doublesOf(view), coming = doubles.find(({ turn }) => turn === count + 1);
  const taken = doubles.findLast(({ turn, answer }) => answer === "take" && turn <= count + Number(stage === ANSWERED));

  return {
    value: taken?.value ?? 1,
    owner: taken?.to ?? null,
    offeredTo: stage === OFFERED && coming ? coming.to : null,
  };
}

/** Whether the viewer's team may be asked to double before its next roll. @param {View} view */
export function mayDouble({ cube, you, seats, series: { match_to, score } }) {
  return cube !== null && cube.value < 64 &&
    you.seats.some((seat) =>
      [null, seats[seat].team].includes(cube.owner) && (score[seat] ?? 0) + cube.value < (match_to ?? Infinity)
    );
}
