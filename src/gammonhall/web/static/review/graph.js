/** The graph of the winning chance, which is also a slider over the turns. */

import { percent } from "../analysis/figures.js";
import { assign, fill, find, html, svg } from "../lib/dom.js";
import { say } from "../lib/words.js";
import { mistakes } from "./cube.js";
import { sideName, teamNames, whom } from "./game.js";

export class Graph {
  #element = find("#graph");
  #cursor = html("span", { class: "cursor" });
  #reading = html("span", { class: "reading" });
  #game;
  /** The near team's chance before each turn, then at the end. @type {number[]} */
  #chances = [];
  #team = "";

  /** @param {import("./types.js").Game} game @param {(turn: number) => void} go */
  constructor(game, go) {
    this.#game = game;
    let scrubbed = 0;
    /** @param {PointerEvent} event */
    const scrub = (event) => {
      const { left, width } = this.#element.getBoundingClientRect();
      const turn = 1 + Math.round(game.turns.length * (event.clientX - left) / width);
      if (event.buttons === 1 && (event.type === "pointerdown" || turn !== scrubbed)) go(scrubbed = turn);
    };
    assign(this.#element, { onpointerdown: scrub, onpointermove: scrub, "aria-valuemax": game.turns.length + 1 });
  }

  /** @param {import("./types.js").Review} review @param {string} team the one whose chance rises from the bottom */
  draw(review, team) {
    const [first, second] = teamNames(this.#game);
    const last = Math.max(review.turns.length, 1);
    this.#team = team;
    this.#chances = [review.opening_win, ...review.turns.map(({ win }) => win)]
      .map((win) => team === first ? win : 1 - win);
    const ahead = (/** @type {string} */ side) => say("Better for {team}", { team: whom(this.#game, side) });
    const line = this.#chances.map((chance, at) => `${at / last},${1 - chance}`).join(" ");
    const dots = mistakes(review).map(({ turn, mark }) => {
      const dot = html("span", { class: "dot", "data-mark": mark });
      dot.style.left = `${100 * (turn - 1) / last}%`;
      dot.style.bottom = `${100 * this.#chances[turn - 1]}%`;
      return dot;
    });
    fill(
      this.#element,
      svg(
        "svg",
        { viewBox: "0 0 1 1", preserveAspectRatio: "none", "aria-hidden": "true" },
        svg("polygon", { points: `0,0.5 ${line} 1,0.5` }),
        svg("line", { x1: 0, x2: 1, y1: 0.5, y2: 0.5 }),
        svg("polyline", { points: line }),
      ),
      html("span", { class: "ahead near" }, ahead(team)),
      html("span", { class: "ahead far" }, ahead(team === first ? second : first)),
      this.#cursor,
      dots,
      this.#reading,
    );
    this.#element.hidden = false;
  }

  /** @param {number} turn */
  select(turn) {
    if (!this.#chances.length) return;
    const reading = `${sideName(this.#game, this.#team)} ${percent(this.#chances[turn - 1])}`;
    const share = (turn - 1) / Math.max(this.#game.turns.length, 1);
    this.#cursor.style.left = `${100 * share}%`;
    this.#reading.textContent = percent(this.#chances[turn - 1]);
    const text = turn > this.#game.turns.length
      ? say("At the end: {reading}", { reading })
      : say("Before turn {turn}: {reading}", { turn, reading });
    assign(this.#element, { "aria-valuenow": turn, "aria-valuetext": text });
  }
}
