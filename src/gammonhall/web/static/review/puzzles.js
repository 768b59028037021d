/** "Try again": a player's own mistakes, set as puzzles on the board. */

import { MARKS, NO_LOSS, shortPlay } from "../analysis/figures.js";
import { showWholeBoard } from "../analysis/sides.js";
import { checkerBadge, diceBadge, seatName, teamOf } from "../board/index.js";
import { fill, find, html } from "../lib/dom.js";
import { api, reasonOf } from "../lib/site.js";
import { decimal, plural, say } from "../lib/words.js";
import { playerName, positionAt } from "./game.js";

/** @typedef {import("./types.js").JudgedTurn} JudgedTurn */

/** @type {Record<import("./types.js").Mark, (count: number) => string>} */
const OWN = {
  blunder: (count) => plural("Try again: your blunder", "Try again: your {count} blunders", count),
  error: (count) => plural("Try again: your error", "Try again: your {count} errors", count),
  doubtful: (count) => plural("Try again: your doubtful play", "Try again: your {count} doubtful plays", count),
};

/**
 * The seats' blunders; for a player who made none, their errors; failing those, their doubtful plays.
 * @param {import("./types.js").Review} review
 * @param {string[]} seats
 */
function worstTurns(review, seats) {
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
    board.on("step", () => replay.suspended && board.setArrows("mistake", null));
    board.on("complete", ({ play }) => this.#judge(play));
  }

  /** One button for a player's own seats, or for a visitor one for each seat. @param {import("./types.js").Review} review */
  offer(review) {
    const own = this.#game.your_seats;
    const buttons = (own.length ? [own] : Object.keys(review.seats).map((seat) => [seat])).flatMap((seats) => {
      const turns = worstTurns(review, seats), mark = turns[0]?.mark, start = () => this.#start(turns);
      if (!mark) return [];
      if (own.length) return this.#button(OWN[mark](turns.length), start, true);
      const label = say("Try again as {seat} ({count})", { seat: seatName(seats[0]), count: turns.length });
      const attributes = { type: "button", class: "small", onclick: start, title: label, "aria-label": label };
      return html("button", attributes, checkerBadge(seats[0]), seatName(seats[0]));
    });
    fill(
      find("#retry"),
      buttons.length > 0 && !own.length && html("span", { class: "muted" }, say("Try again as")),
      buttons,
    );
  }

  /** @param {JudgedTurn[]} turns */
  #start(turns) {
    this.#turns = turns;
    this.#solved.clear();
    this.#setActive(true);
    this.#pose(0);
    showWholeBoard();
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
    const { turn, loss, mover } = this.#turns[at], { dice, play } = this.#game.turns[turn - 1];
    this.#board.setTeam(teamOf(mover));
    this.#replay.go(turn);
    this.#board.setArrows("best", null);
    this.#board.setArrows("mistake", play, mover);
    find("#board").toggleAttribute("data-mistaken", true);
    const shown = this.#tell(
      "",
      say("In the game, {play} lost {loss} points. Find a better play.", {
        play: shortPlay(play),
        loss: decimal(loss, 3),
      }),
      [
        this.#button(say("Undo"), () => this.#board.undo()),
        this.#button(say("Show the answer"), () => this.#reveal()),
      ],
    );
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
    const made = shortPlay(play), loss = decimal(tried.loss, 3);
    if (tried.mark) {
      const better = tried.loss < lostInGame - NO_LOSS;
      const words = better
        ? say("{made} is better than in the game, but still loses {loss}.", { made, loss })
        : say("{made} loses {loss}.", { made, loss });
      this.#tell("danger", words, [
        this.#button(say("Try again"), () => this.#pose(this.#at), true),
        this.#button(say("Show the answer"), () => this.#reveal()),
      ]);
      return;
    }
    this.#solved.add(turn);
    const praise = tried.loss < NO_LOSS
      ? say("{made} is the best play.", { made })
      : say("{made} is within {loss} of {best}.", { made, loss, best: shortPlay(best) });
    this.#tell("good", praise, [this.#onward()]);
  }

  #reveal() {
    const { turn, best, mover } = this.#turns[this.#at];
    this.#replay.go(turn);
    this.#board.setArrows("mistake", null);
    this.#board.setArrows("best", best, mover);
    this.#tell("", say("The best play is {best}.", { best: shortPlay(best) }), [this.#onward()]);
  }

  #onward() {
    if (this.#at + 1 < this.#turns.length) return this.#button(say("Next"), () => this.#pose(this.#at + 1), true);
    return this.#button(
      say("Finish: {size} of {count} solved", { size: this.#solved.size, count: this.#turns.length }),
      () => this.#leave(),
      true,
    );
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
      const again = this.#button(say("Try again"), () => this.#pose(this.#at), true);
      if (card === this.#cards) this.#tell("danger", reasonOf(error), [again]);
      return null;
    }
  }

  /** @param {string} tone @param {string} words @param {HTMLElement[]} buttons */
  #tell(tone, words, buttons) {
    const { turn, mover, mark } = this.#turns[this.#at], { dice, roller } = this.#game.turns[turn - 1];
    fill(
      find("#puzzle-title"),
      diceBadge(dice, roller),
      html("bdi", {}, playerName(this.#game, mover)),
      html(
        "span",
        { class: "tag" },
        `${mark && MARKS[mark].one} ${say("{index} of {total}", { index: this.#at + 1, total: this.#turns.length })}`,
      ),
    );
    fill(find("#puzzle-words"), words).className = `notice ${tone}`;
    fill(find("#puzzle-buttons"), buttons, this.#button(say("Back to the game"), () => this.#leave()));
    buttons.find((button) => button.classList.contains("primary"))?.focus({ preventScroll: true });
    return ++this.#cards;
  }

  /** @param {string} label @param {() => unknown} onclick */
  #button(label, onclick, primary = false) {
    return html("button", { type: "button", class: primary && "primary", onclick }, label);
  }
}
