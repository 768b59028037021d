/** The puzzles page's board, which follows from game to game, and what both kinds of puzzle show beside it. */

import { showSides, showWholeBoard } from "../analysis/sides.js";
import { Board, teamOf } from "../board/index.js";
import { fill, find, html } from "../lib/dom.js";
import { reasonOf, url } from "../lib/site.js";
import { playSound } from "../lib/sounds.js";
import { say } from "../lib/words.js";
import { prefs } from "../table/prefs.js";
import { studyQuery } from "./puzzle.js";
import { button, Solver } from "./solver.js";

/** @type {{board: Board, solver: Solver} | null} */
let set = null;

/** @param {import("../lib/sounds.js").Sound} name */
const sound = (name) => prefs.sounds.get() && playSound(name);

/** @param {import("./solver.js").Task} task */
export function pose(task) {
  const { puzzle } = task, { variant, position, mover, match } = puzzle, explore = find("#explore", HTMLAnchorElement);
  find("#puzzles").removeAttribute("data-resting");
  if (set?.board.variant !== variant) {
    set?.solver.stop();
    set?.board.destroy();
    const board = new Board(find("#board"), { variant, position, team: teamOf(mover) });
    board.on("step", ({ effect }) => sound(effect === "pin" || effect === "hit" ? "pin" : "step"));
    set = { board, solver: new Solver(board) };
  }
  showSides({ variant, position, match, roller: mover, near: teamOf(mover) });
  showWholeBoard();
  // It would give the answer away.
  explore.hidden = true;
  explore.href = url("/analysis", studyQuery(puzzle));
  set.solver.pose({
    ...task,
    async judge(answer) {
      const verdict = await task.judge(answer);
      if (answer !== null) sound(verdict.solved ? "win" : "pass");
      explore.hidden = false;
      return verdict;
    },
  });
}

/** In place of a puzzle. @param {string} title @param {string} words @param {HTMLElement[]} ways */
export function rest(title, words, ways) {
  set?.solver.stop();
  find("#puzzles").toggleAttribute("data-resting", true);
  const heading = html("h2", { tabindex: -1 }, title);
  fill(find("#rest"), heading, html("p", {}, words), html("div", { class: "row" }, ways));
  heading.focus({ preventScroll: true });
}

/** Does something that needs the server, and offers it again if that fails. @param {() => Promise<unknown>} load */
export async function loading(load) {
  try {
    await load();
  } catch (error) {
    rest(say("That did not work"), reasonOf(error), [button(say("Try again"), () => loading(load), true)]);
  }
}

/** @param {number} due */
export function countDue(due) {
  fill(find("#due-count"), due).hidden = !due;
}
