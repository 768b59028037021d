/** What was decided about the cube before a roll, and what the review makes of it. */

import { cubeFigures } from "../analysis/cube.js";
import { markBadge, NO_LOSS } from "../analysis/figures.js";
import { whyList } from "../analysis/why.js";
import { teamOf } from "../board/index.js";
import { html } from "../lib/dom.js";
import { decimal, say } from "../lib/words.js";
import { playerName } from "./game.js";

/** @typedef {import("./types.js").Game} Game */
/** @typedef {import("./types.js").Review} Review */

/** @type {Record<import("./types.js").Choice, (words: {name: string, value: number}) => string>} */
const DECIDED = {
  roll: ({ name }) => say("{name} does not double.", { name }),
  double: ({ name, value }) => say("{name} doubles to {value}.", { name, value }),
  take: ({ name }) => say("{name} takes.", { name }),
  drop: ({ name }) => say("{name} drops.", { name }),
  beaver: ({ name, value }) => say("{name} beavers to {value}.", { name, value: 2 * value }),
  raccoon: ({ name, value }) => say("{name} raccoons to {value}.", { name, value: 4 * value }),
};

/** @param {Game} game @param {number} turn */
function doublingAt(game, turn) {
  return game.turns[turn - 1] ?? game.at_the_end;
}

/** The cube to draw; a double that ended the game is still on offer. @param {Game} game @param {number} turn */
export function cubeAt(game, turn) {
  const { cube, doubling } = doublingAt(game, turn), answer = doubling[1];
  const offeredTo = answer?.choice === "drop" ? teamOf(answer.seat) : null;
  return cube && { ...cube, offeredTo, crawford: game.match?.crawford };
}

/**
 * In words, each with its judgement if there is one. Not doubling is among them where it was close.
 * @param {Game} game @param {number} turn @param {Review | null} review
 */
export function cubeDecisions(game, turn, review) {
  const { cube_before, doubling } = doublingAt(game, turn);
  const judged = review?.cube?.filter((found) => found.turn === turn && found.counts) ?? [];
  return (doubling.length ? doubling : judged).map(({ seat, choice }, at) => ({
    words: DECIDED[choice]({ name: playerName(game, seat), value: 2 * (cube_before?.value ?? 1) }),
    choice,
    judged: /** @type {import("./types.js").JudgedCube | undefined} */ (judged[at]),
  }));
}

/** @param {Game} game @param {import("../board/index.js").Board} board @param {number} turn @param {Review | null} review */
export function cubeCard(game, board, turn, review) {
  const decisions = cubeDecisions(game, turn, review), verdict = decisions[0]?.judged?.verdict;
  const sentences = decisions.map(({ words, judged }) => [
    words,
    " ",
    judged && judged.loss >= NO_LOSS && [
      markBadge(judged.mark),
      html("span", { "data-mark": judged.mark }, ` ${say("That loses {loss}.", { loss: decimal(judged.loss, 3) })} `),
    ],
  ]);
  return decisions.length > 0 &&
    html(
      "div",
      { class: "doubling" },
      html("p", {}, sentences.flat(2)),
      decisions.map(({ judged }) => judged && whyList(board, judged)),
      verdict && cubeFigures(verdict),
    );
}

/** The plays and cube decisions that got a mark, in the order of the game. @param {Review | null} review */
export function mistakes(review) {
  return [...review?.cube ?? [], ...review?.turns ?? []].filter(({ mark }) => mark).sort((a, b) => a.turn - b.turn);
}
