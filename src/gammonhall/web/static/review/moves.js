/** The list of a game's turns. */

import { markBadge, shortPlay, signed } from "../analysis/figures.js";
import { diceBadge, starred } from "../board/index.js";
import { assign, fill, find, html } from "../lib/dom.js";
import { say } from "../lib/words.js";
import { cubeDecisions } from "./cube.js";
import { isNotable, judgedTurn, positionAt, resultText } from "./game.js";

export class MoveList {
  #list = find("#moves");
  #game;
  #links;

  /** @param {import("./types.js").Game} game @param {(turn: number) => void} go */
  constructor(game, go) {
    this.#game = game;
    this.#links = [...game.turns.map(({ turn }) => turn), "end"].map((anchor, index) =>
      html("a", {
        href: `#${anchor}`,
        onclick: (/** @type {MouseEvent} */ event) => {
          if (event.ctrlKey || event.metaKey || event.shiftKey) return;
          event.preventDefault();
          go(index + 1);
        },
      })
    );
    fill(this.#list, this.#links.map((link) => html("li", {}, link)));
    this.annotate(null);
  }

  /** @param {import("./types.js").Review | null} review */
  annotate(review) {
    const last = this.#game.turns.length;
    fill(
      this.#links[last],
      this.#cubeLines(last + 1, review),
      html("strong", { class: "result" }, resultText(this.#game)),
    );
    this.#game.turns.forEach(({ turn, dice, roller, play, position, why_no_play }, index) => {
      const judged = judgedTurn(review, turn);
      const notable = judged && isNotable(this.#game, judged);
      fill(
        this.#links[index],
        this.#cubeLines(turn, review),
        html("span", { class: "muted number" }, turn),
        diceBadge(dice, roller),
        html(
          "span",
          { class: why_no_play && "muted blocked" },
          why_no_play ?? shortPlay(starred(this.#game.variant, positionAt(this.#game, turn), play, position)),
          " ",
          markBadge(judged?.mark),
        ),
        html(
          "span",
          { class: "notes" },
          notable && html("span", { class: "tag" }, judged.luck > 0 ? say("lucky") : say("unlucky")),
          judged?.mark && html("span", { "data-mark": judged.mark }, signed(-judged.loss)),
        ),
      );
    });
  }

  /** @param {number} turn @param {import("./types.js").Review | null} review */
  #cubeLines(turn, review) {
    return cubeDecisions(this.#game, turn, review)
      .filter(({ choice, judged }) => choice !== "roll" || judged?.mark)
      .flatMap(({ words, judged }) => [
        html("span", { class: "cube-line" }, words, " ", markBadge(judged?.mark)),
        html("span", { class: "notes", "data-mark": judged?.mark }, judged?.mark && signed(-judged.loss)),
      ]);
  }

  /** @param {number} turn */
  select(turn) {
    const focused = this.#list.contains(document.activeElement);
    // One stop for the Tab key, however long the game: the arrow keys go from turn to turn.
    this.#links.forEach((link, index) => {
      assign(
        link,
        index + 1 === turn ? { "aria-current": "step", tabindex: 0 } : { "aria-current": null, tabindex: -1 },
      );
    });
    const link = this.#links[turn - 1];
    if (focused) link.focus({ preventScroll: true });
    // Not scrollIntoView, which would also scroll the board off a phone's screen.
    this.#list.scrollTop = link.offsetTop - (this.#list.clientHeight - link.offsetHeight) / 2;
  }
}
