/** "Try again": a player's own mistakes, set as puzzles on the board. */

import { MARKS, shortPlay } from "../analysis/figures.js";
import { showWholeBoard } from "../analysis/sides.js";
import { checkerBadge, diceBadge, seatName } from "../board/index.js";
import { fill, find, html } from "../lib/dom.js";
import { api, url } from "../lib/site.js";
import { decimal, plural, say } from "../lib/words.js";
import { showDue } from "../puzzles/due.js";
import { button, Solver } from "../puzzles/solver.js";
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
  #game;
  #solver;
  #replay;
  /** @type {JudgedTurn[]} */
  #turns = [];
  /** Those that were solved without being shown the answer. @type {Set<number>} */
  #solved = new Set();

  /**
   * @param {import("./types.js").Game} game
   * @param {import("../board/index.js").Board} board
   * @param {import("./replay.js").Replay} replay
   */
  constructor(game, board, replay) {
    this.#game = game;
    this.#solver = new Solver(board);
    this.#replay = replay;
    find("#puzzle-leave").addEventListener("click", () => this.#leave());
  }

  /** One button for a player's own seats, or for a visitor one for each seat. @param {import("./types.js").Review} review */
  offer(review) {
    const own = this.#game.your_seats;
    const buttons = (own.length ? [own] : Object.keys(review.seats).map((seat) => [seat])).flatMap((seats) => {
      const turns = worstTurns(review, seats), mark = turns[0]?.mark, start = () => this.#start(turns);
      if (!mark) return [];
      if (own.length) return button(OWN[mark](turns.length), start, true);
      const label = say("Try again as {seat} ({count})", { seat: seatName(seats[0]), count: turns.length });
      const attributes = { type: "button", class: "small", onclick: start, title: label, "aria-label": label };
      return html("button", attributes, checkerBadge(seats[0]), seatName(seats[0]));
    });
    const due = html("a", { class: "button", href: url("/practice"), hidden: true });
    fill(
      find("#retry"),
      buttons.length > 0 && !own.length && html("span", { class: "muted" }, say("Try again as")),
      buttons,
      buttons.length > 0 && due,
    );
    if (own.length && review.final) showDue(due);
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
    find("#puzzle").hidden = !active;
    // Everything else on the page would give the answer away.
    document.body.toggleAttribute("data-puzzling", active);
  }

  /** @param {number} at */
  #pose(at) {
    const { id, variant, match, turns } = this.#game, { turn, loss, mover, mark, best } = this.#turns[at];
    const { dice, play, roller, cube } = turns[turn - 1], total = this.#turns.length;
    const count = `${mark && MARKS[mark].one} ${say("{index} of {total}", { index: at + 1, total })}`;
    this.#replay.go(turn);
    find("#board").toggleAttribute("data-mistaken", true);
    this.#solver.pose({
      puzzle: { variant, position: positionAt(this.#game, turn), dice, roller, mover, cube, match, made: play },
      title: [
        diceBadge(dice, roller),
        html("bdi", {}, playerName(this.#game, mover)),
        html("span", { class: "tag" }, count),
      ],
      lost: loss,
      warning: say("In the game, {play} lost {loss} points. Find a better play.", {
        play: shortPlay(play),
        loss: decimal(loss, 3),
      }),
      judge: async (answer) => {
        if (answer === null) return { solved: false, answer, loss: null, best };
        const tried = await api("GET", `/api/reviews/${id}/turns/${turn}`, { play: answer });
        if (!tried.mark) this.#solved.add(turn);
        return { solved: !tried.mark, answer, loss: tried.loss, best };
      },
      onward: () =>
        at + 1 < total ? button(say("Next"), () => this.#pose(at + 1), true) : button(
          say("Finish: {size} of {count} solved", { size: this.#solved.size, count: total }),
          () => this.#leave(),
          true,
        ),
    });
    this.#replay.showSides();
  }

  #leave() {
    this.#solver.stop();
    this.#setActive(false);
    this.#replay.go(this.#replay.turn);
    find("#next").focus();
  }
}
