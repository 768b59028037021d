/** A puzzle as the server sets it (docs/api-hall.md), and how it is put into words and addresses. */

import { shortPlay } from "../analysis/figures.js";
import { choiceWords, seatName, teamOf, teams } from "../board/index.js";
import { say } from "../lib/words.js";

/**
 * @typedef {object} Puzzle
 * @property {string} variant
 * @property {string} position
 * @property {number[] | null} dice
 * @property {"double" | "take" | null} [decision] about the cube, in place of dice
 * @property {string} roller
 * @property {string} mover
 * @property {{value: number, owner: string | null} | null} cube
 * @property {{to: number, score: Record<string, number>, crawford: boolean} | null} match
 * @property {string} [made] what was played in the game that it comes from
 */

/**
 * Without an answer, the puzzle was given up.
 * @typedef {{solved: boolean, answer: string | null, loss: number | null, best: string} & import("../analysis/why.js").Explained} Verdict
 */

/** @type {Record<"double" | "take", ("roll" | "double" | "take" | "drop")[]>} */
export const CHOICES = { double: ["roll", "double"], take: ["take", "drop"] };

/** A play, or a choice with the cube. @param {Puzzle} puzzle @param {string} answer */
export function answerWords({ decision, cube }, answer) {
  if (!decision || !cube) return shortPlay(answer);
  return answer === "roll" ? say("No double") : choiceWords(cube, /** @type {"double"} */ (answer));
}

/** @param {Puzzle} puzzle */
export function taskWords({ decision, mover, roller }) {
  const seat = seatName(mover);
  if (decision === "double") return say("Should {seat} double?", { seat });
  if (decision === "take") return say("{seat} has been doubled. Take or drop?", { seat });
  const task = say("Find the best play for {seat}.", { seat });
  return mover === roller ? task : `${task} ${say("With {seat}’s roll.", { seat: seatName(roller) })}`;
}

/** @param {Puzzle} puzzle */
export function cubeOf({ cube, decision, mover, match }) {
  return cube && { ...cube, offeredTo: decision === "take" ? teamOf(mover) : null, crawford: match?.crawford };
}

/** What the analysis board and its routes take. @param {Puzzle} puzzle @returns {Record<string, string>} */
export function studyQuery({ variant, position, dice, cube, match }) {
  const score = Object.keys(teams(variant)).map((team) => match?.score[team]).join("-");
  return {
    variant,
    position,
    ...dice && { dice: dice.join("") },
    ...cube && { cube: String(cube.value), ...cube.owner && { owner: cube.owner } },
    ...match && { match_to: String(match.to), score },
    ...match?.crawford && { crawford: "true" },
  };
}
