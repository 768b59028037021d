/** Sets puzzles on a board and on a card beside it: a review's mistakes, practice, and the rated ones. */

import { NO_LOSS } from "../analysis/figures.js";
import { whyList } from "../analysis/why.js";
import { teamOf } from "../board/index.js";
import { checkersOf } from "../board/seats.js";
import { fill, find, html } from "../lib/dom.js";
import { api, reasonOf } from "../lib/site.js";
import { decimal, say } from "../lib/words.js";
import { answerWords, CHOICES, cubeOf, studyQuery, taskWords } from "./puzzle.js";

/** @typedef {import("./puzzle.js").Verdict} Verdict */
/** @typedef {import("../lib/dom.js").Child} Child */

/**
 * @typedef {object} Task
 * @property {import("./puzzle.js").Puzzle} puzzle
 * @property {Child[]} title
 * @property {string} [warning] said beforehand about the play that was made, which is then shown too
 * @property {number} [lost] by that play
 * @property {(answer: string | null) => Promise<Verdict>} judge null gives up
 * @property {() => HTMLElement} onward the button that leads on from a finished puzzle
 */

/** @param {string} label @param {() => unknown} onclick */
export function button(label, onclick, primary = false) {
  return html("button", { type: "button", class: primary && "primary", onclick }, label);
}

export class Solver {
  #board;
  /** @type {Task | null} */
  #task = null;
  /** Grows with every change of the card, so that a late answer from the server is dropped. */
  #shown = 0;

  /** @param {import("../board/index.js").Board} board */
  constructor(board) {
    this.#board = board;
    board.on("step", () => this.#task && board.setArrows("mistake", null));
    board.on("complete", ({ play }) => this.#task && this.#answer(this.#task, play));
  }

  /** @param {Task} task */
  async pose(task, again = false) {
    const { puzzle, title, warning } = this.#task = task, { variant, position, dice, decision } = puzzle;
    // The focus follows a button that led here, and stays where it is on a page's arrival or in a list of games.
    const led = document.activeElement instanceof HTMLButtonElement;
    fill(find("#puzzle-title"), title);
    if (!again) fill(find("#puzzle-why"));
    this.#board.setTeam(teamOf(puzzle.mover));
    this.#lay(puzzle, warning ? { mistake: puzzle.made } : {});
    const choices = decision
      ? CHOICES[decision].map((choice) => button(answerWords(puzzle, choice), () => this.#answer(task, choice)))
      : [button(say("Undo"), () => this.#board.undo())];
    this.#tell("ask", say("Your turn"), warning ?? taskWords(puzzle), [...choices, this.#giveUp(task)]);
    if (!dice) return led && choices[0].focus({ preventScroll: true });
    const graph = await this.#await(task, api("GET", `/api/rules/${variant}/steps`, { position, dice: dice.join("") }));
    if (!graph) return;
    this.#board.offer(graph);
    if (led) this.#board.focus();
  }

  stop() {
    this.#task = null;
    this.#shown++;
    this.#board.exhibit(null);
  }

  /** @param {import("./puzzle.js").Puzzle} puzzle @param {{mistake?: string | null, best?: string}} arrows */
  #lay(puzzle, arrows) {
    this.#board.setPosition(puzzle.position, { glide: true });
    this.#board.setDice(puzzle.dice, checkersOf(puzzle.roller));
    this.#board.setCube(cubeOf(puzzle));
    for (const layer of /** @type {const} */ (["mistake", "best"])) {
      this.#board.setArrows(layer, puzzle.dice && arrows[layer] || null, checkersOf(puzzle.mover));
    }
  }

  /** @param {Task} task @param {string | null} answer */
  async #answer(task, answer) {
    this.#board.lock(true);
    const verdict = await this.#await(task, task.judge(answer));
    if (!verdict) return;
    const { puzzle } = task, { solved, loss } = verdict, best = answerWords(puzzle, verdict.best);
    if (answer === null || loss === null) {
      this.#lay(puzzle, { best: verdict.best });
      const words = puzzle.dice ? say("The best play is {best}.", { best }) : `${best}.`;
      this.#tell("shown", say("The answer"), words, [task.onward()]);
      if (!find("#puzzle-why").hasChildNodes()) this.#recall(puzzle, verdict);
      return;
    }
    const figures = { made: answerWords(puzzle, answer), loss: decimal(loss, 3), best };
    if (solved) {
      const words = !puzzle.dice
        ? `${figures.made}.`
        : loss < NO_LOSS
        ? say("{made} is the best play.", figures)
        : say("{made} is within {loss} of {best}.", figures);
      this.#tell("right", say("That’s it!"), words, [task.onward()]);
      return this.#recall(puzzle, verdict);
    }
    this.#lay(puzzle, { mistake: answer });
    // With only two choices there is nothing left to find.
    const buttons = puzzle.dice
      ? [button(say("Try again"), () => this.pose(task, true), true), this.#giveUp(task)]
      : [task.onward()];
    const words = !puzzle.dice
      ? say("That loses {loss}.", figures)
      : loss < (task.lost ?? 0) - NO_LOSS
      ? say("{made} is better than in the game, but still loses {loss}.", figures)
      : say("{made} loses {loss}.", figures);
    this.#tell("wrong", say("There is better"), words, buttons);
    this.#explain(puzzle, verdict, answer, say("What is wrong with {made}", figures));
  }

  /** Once it can give nothing away: what went wrong in the game. @param {Task["puzzle"]} puzzle @param {Verdict} verdict */
  #recall(puzzle, verdict) {
    if (!puzzle.made || !puzzle.dice) return void fill(find("#puzzle-why"));
    this.#explain(puzzle, verdict, puzzle.made, say("In the game: {made}", { made: answerWords(puzzle, puzzle.made) }));
  }

  /**
   * The verdict does not wait for the reasons, since they take the engine.
   * @param {Task["puzzle"]} puzzle @param {Verdict} verdict @param {string} play @param {string} heading
   */
  async #explain(puzzle, verdict, play, heading) {
    const note = (/** @type {string} */ words) => html("p", { class: "muted" }, words);
    const title = puzzle.dice && html("h3", {}, heading), waiting = note(say("Looking for the reasons…"));
    fill(find("#puzzle-why"), title, waiting);
    const query = { ...studyQuery(puzzle), play, best: verdict.best };
    try {
      const explained = verdict.why ? verdict : await api("GET", `/api/analysis/${puzzle.variant}/why`, query);
      waiting.replaceWith(whyList(this.#board, explained) ?? "");
    } catch (error) {
      waiting.replaceWith(note(reasonOf(error)));
    }
  }

  /** @param {Task} task */
  #giveUp(task) {
    return button(say("Show the answer"), () => this.#answer(task, null));
  }

  /**
   * Null if the request failed, which is told, or if the card has moved on.
   * @template T @param {Task} task @param {Promise<T>} request
   */
  async #await(task, request) {
    const shown = ++this.#shown;
    try {
      const answer = await request;
      return shown === this.#shown ? answer : null;
    } catch (error) {
      const again = button(say("Try again"), () => this.pose(task, true), true);
      if (shown === this.#shown) this.#tell("trouble", say("That did not work"), reasonOf(error), [again]);
      return null;
    }
  }

  /** @param {string} state @param {string} headline @param {string} words @param {HTMLElement[]} buttons */
  #tell(state, headline, words, buttons) {
    this.#shown++;
    const told = fill(find("#puzzle-words"), html("strong", {}, headline), " ", html("span", {}, words));
    told.dataset.state = state;
    fill(find("#puzzle-buttons"), buttons);
    buttons.find((each) => each.classList.contains("primary"))?.focus({ preventScroll: true });
  }
}
