/** "Try again": a player's own mistakes, set as puzzles on the board. */

import { MARKS, shortPlay } from "../analysis/figures.js";
import { diceBadge, teamOf } from "../board/index.js";
import { fill, find, html } from "../lib/dom.js";
import { api, reasonOf } from "../lib/site.js";
import { playerName, positionAt } from "./game.js";

/** @typedef {import("./types.js").JudgedTurn} JudgedTurn */

/**
 * The seats' blunders; for a player who made none, their errors; failing those, their doubtful plays.
 * @param {import("./types.js").Review} review
 * @param {string[]} seats
 */
export function worstTurns(review, seats) {
  const own = review.turns.filter(({ mover }) => seats.includes(mover));
  const byMark = ["blunder", "error", "doubtful"].map((kind) => own.filter(({ mark }) => mark === kind));
  return byMark.find((turns) => turns.length) ?? [];
}

export class Puzzles {
  #card = find("#puzzle");
  #game;
  #board;
  #replay;
  /** @type {JudgedTurn[]} */
  #turns = [];
  #at = 0;
  /** Those that were solved without being shown the answer. @type {Set<number>} */
  #solved = new Set();
  /** Grows with every change of card, so that a late answer from the server is dropped. */
  #cards = 0;

  /**
   * @param {import("./types.js").Game} game
   * @param {import("../board/index.js").Board} board
   * @param {import("./replay.js").Replay} replay
   */
  constructor(game, board, replay) {
    this.#game = game;
    this.#board = board;
    this.#replay = replay;
    board.on("complete", ({ play }) => this.#judge(play));
  }

  /** @param {JudgedTurn[]} turns */
  start(turns) {
    this.#turns = turns;
    this.#solved.clear();
    this.#setActive(true);
    this.#pose(0);
  }

  /** @param {boolean} active */
  #setActive(active) {
    this.#replay.suspended = active;
    this.#card.hidden = !active;
    // Everything else on the page would give the answer away.
    document.body.toggleAttribute("data-puzzling", active);
  }

  /** @param {number} at */
  async #pose(at) {
    this.#at = at;
    const { turn, mark, loss, mover } = this.#turns[at], { dice, play } = this.#game.turns[turn - 1];
    this.#board.setTeam(teamOf(mover));
    this.#replay.go(turn);
    this.#board.setArrows("best", null);
    this.#board.setArrows("last", null);
    this.#board.setArrows("mistake", play, mover);
    const kind = mark === "doubtful" ? "doubtful" : `${mark === "error" ? "an" : "a"} ${mark}`;
    const shown = this.#say("", [`${shortPlay(play)} was ${kind}, and lost ${loss.toFixed(3)}. Find a better play.`], [
      this.#button("Undo", () => this.#board.undo()),
      this.#button("Show the answer", () => this.#reveal()),
    ]);
    const query = { position: positionAt(this.#game, turn), dice: dice.join("") };
    const graph = await this.#ask(shown, `/api/rules/${this.#game.variant}/steps`, query);
    if (!graph) return;
    this.#board.offer(graph);
    this.#board.focus();
  }

  /** @param {string} play */
  async #judge(play) {
    const { turn, best, loss: lostInGame } = this.#turns[this.#at];
    this.#board.lock(true);
    const tried = await this.#ask(this.#cards, `/api/reviews/${this.#game.id}/turns/${turn}`, { play });
    if (!tried) return;
    const made = html("strong", {}, shortPlay(play));
    if (tried.mark) {
      const how = tried.loss < lostInGame - 0.0005 ? " is better than in the game, but still loses " : " loses ";
      this.#say("danger", [made, how, tried.loss.toFixed(3), "."], [
        this.#button("Try again", () => this.#pose(this.#at), true),
        this.#button("Show the answer", () => this.#reveal()),
      ]);
      return;
    }
    this.#solved.add(turn);
    const praise = tried.loss < 0.0005
      ? " is the best play."
      : ` is good: within ${tried.loss.toFixed(3)} of ${shortPlay(best)}.`;
    this.#board.setArrows("mistake", null);
    this.#say("good", [made, praise], [this.#onward()]);
  }

  #reveal() {
    const { turn, best, mover } = this.#turns[this.#at];
    this.#replay.go(turn);
    this.#board.setArrows("mistake", null);
    this.#board.setArrows("best", best, mover);
    this.#say("", ["The best play is ", html("strong", {}, shortPlay(best)), "."], [this.#onward()]);
  }

  #onward() {
    if (this.#at + 1 < this.#turns.length) return this.#button("Next", () => this.#pose(this.#at + 1), true);
    return this.#button(`Finish: ${this.#solved.size} of ${this.#turns.length} solved`, () => this.#leave(), true);
  }

  #leave() {
    this.#cards++;
    this.#setActive(false);
    this.#replay.go(this.#replay.turn);
    find("#next").focus();
  }

  /** @param {number} card @param {string} path @param {object} query */
  async #ask(card, path, query) {
    try {
      const answer = await api("GET", path, query);
      return card === this.#cards ? answer : null;
    } catch (error) {
      const again = this.#button("Try again", () => this.#pose(this.#at), true);
      if (card === this.#cards) this.#say("danger", [reasonOf(error)], [again]);
      return null;
    }
  }

  /** @param {string} tone @param {(string | Node)[]} words @param {HTMLElement[]} buttons */
  #say(tone, words, buttons) {
    const { turn, mover, mark } = this.#turns[this.#at], { dice, roller } = this.#game.turns[turn - 1];
    fill(
      find("#puzzle-title"),
      diceBadge(dice, roller),
      html("bdi", {}, playerName(this.#game, mover)),
      html("span", { class: "tag" }, `${mark && MARKS[mark].one} ${this.#at + 1} of ${this.#turns.length}`),
    );
    fill(find("#puzzle-words"), words).className = `notice ${tone}`;
    fill(find("#puzzle-buttons"), buttons, this.#button("Back to the game", () => this.#leave()));
    buttons.find((button) => button.classList.contains("primary"))?.focus({ preventScroll: true });
    return ++this.#cards;
  }

  /** @param {string} label @param {() => unknown} onclick */
  #button(label, onclick, primary = false) {
    return html("button", { type: "button", class: primary && "primary", onclick }, label);
  }
}
