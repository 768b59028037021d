/** Draws a board from what it is told to show. It decides nothing. */

import { assign, fill, html, svg } from "../lib/dom.js";
import { say } from "../lib/words.js";
import { LAYERS, markFigures, playArrows } from "./arrows.js";
import { Checkers } from "./checkers.js";
import { Cube } from "./cube.js";
import { Dice } from "./dice.js";
import { layOut } from "./layout.js";
import { Places } from "./places.js";
import { paints, scenery } from "./scenery.js";
import { style } from "./settings.js";
import { arrange } from "./stacks.js";

/**
 * @typedef {object} Scene
 * @property {import("./position.js").Checker[]} checkers
 * @property {import("./position.js").Checker[]} settled the checkers without unsent steps, which arrows refer to
 * @property {import("./dice.js").Die[]} dice
 * @property {import("./cube.js").CubeState | null} cube
 * @property {import("./places.js").Hints} hints
 * @property {string[]} lit
 * @property {Partial<Record<import("./arrows.js").Layer, import("./arrows.js").Play>>} plays
 * @property {import("./arrows.js").Play[]} earlier the plays before the last
 * @property {import("./marks.js").Mark[]} mine
 * @property {import("./marks.js").Mark[]} partner
 */

const KEYS = say(
  "Tab visits the checkers that can move, and Enter picks one up or puts it down. The arrow keys visit every place. Escape lets go, and Backspace takes a move back.",
);

let boards = 0;

export class View {
  #id = `board-${++boards}`;
  #scenery = svg("g", { "aria-hidden": "true" });
  #arrows = svg("g", { "aria-hidden": "true" });
  #preview = svg("g", { "aria-hidden": "true" });
  #stopStyling = style.watch((name) => this.element.dataset.board = name);
  #resizing = new ResizeObserver(() => this.#layOut());
  #outlook;
  checkers = new Checkers(`url(#${this.#id}-sheen)`);
  dice = new Dice();
  cube = new Cube();
  /** @type {Scene} */
  scene = {
    checkers: [],
    settled: [],
    dice: [],
    cube: null,
    hints: {},
    lit: [],
    plays: {},
    earlier: [],
    mine: [],
    partner: [],
  };
  /** @type {Map<string, import("./stacks.js").Piece[]>} */
  stacks = new Map();

  /** @param {Element} parent @param {import("./layout.js").Outlook} outlook @param {boolean} diagram */
  constructor(parent, outlook, diagram) {
    const help = !diagram && html("p", { id: `${this.#id}-keys`, hidden: true }, KEYS);
    this.places = new Places(!diagram);
    this.svg = svg(
      "svg",
      { role: diagram ? "img" : "group", "aria-label": say("Board"), "aria-describedby": help && help.id },
      [paints(this.#id), this.#scenery, this.places.glow, this.checkers.element, this.#arrows, this.#preview],
      [
        this.dice.element,
        this.places.rings,
        this.checkers.counts,
        this.checkers.hand,
        this.places.element,
        this.cube.element,
      ],
    );
    this.element = parent.appendChild(html("div", { class: "board", "data-board": style.get() }, this.svg, help));
    this.#outlook = outlook;
    this.layout = this.#measure();
    this.#drawAll();
    this.#resizing.observe(this.element);
  }

  get variant() {
    return this.#outlook.variant;
  }

  get outlook() {
    return this.#outlook;
  }

  /** @param {Partial<import("./layout.js").Outlook>} change */
  turn(change) {
    this.#outlook = { ...this.#outlook, ...change };
    this.layout = this.#measure();
    this.#drawAll();
  }

  /** Numbers the points as a team counts them, or else as the viewer does. @param {string} [reader] */
  numberFor(reader) {
    if (reader === this.#outlook.reader) return;
    this.#outlook = { ...this.#outlook, reader };
    const { places } = this.#measure();
    if ([...this.layout.places].some(([key, { label }]) => places.get(key)?.label !== label)) this.turn({});
  }

  /** Redraws what the change touches. @param {Partial<Scene>} change @param {number} [glide] in milliseconds @returns {void} */
  show(change, glide = 0) {
    const [{ layout }, { team }] = [this, this.#outlook];
    const scene = Object.assign(this.scene, change);
    if (!scene.cube !== !this.#outlook.withCube) return this.turn({ withCube: Boolean(scene.cube) });
    if (change.checkers) {
      this.stacks = arrange(scene.checkers, layout);
      this.checkers.show(this.stacks, layout, glide);
    }
    if (change.dice || "cube" in change) this.dice.show(scene.cube?.offeredTo ? [] : scene.dice, layout, team);
    if ("cube" in change) this.cube.show(scene.cube, layout, team, glide);
    if (change.checkers || change.hints || change.lit) {
      this.places.show(layout, this.stacks, scene.hints, scene.lit);
    }
    if (change.hints) {
      const { seat = "", preview: steps = [] } = scene.hints;
      fill(this.#preview, playArrows(["preview", 1], { seat, steps }, this.stacks, layout));
    }
    if (change.settled || change.plays || change.earlier || change.mine || change.partner) {
      const stacks = arrange(scene.settled, layout);
      const plays = LAYERS.flatMap((layer) => {
        const play = scene.plays[layer[0]];
        return play ? playArrows(layer, play, stacks, layout) : [];
      });
      const earlier = scene.earlier.flatMap((play) => playArrows(["earlier", 0.7], play, stacks, layout));
      const marks = [...markFigures("partner", scene.partner, layout), ...markFigures("mine", scene.mine, layout)];
      fill(this.#arrows, earlier, plays, marks);
    }
  }

  /** Where an event happened, in the board's units. @param {{clientX: number, clientY: number}} event */
  spotOf({ clientX, clientY }) {
    const { left, top, width, height } = this.svg.getBoundingClientRect();
    const scale = Math.min(width / this.layout.width, height / this.layout.height);
    return {
      x: (clientX - left - width / 2) / scale + this.layout.width / 2,
      y: (clientY - top - height / 2) / scale + this.layout.height / 2,
    };
  }

  destroy() {
    this.#resizing.disconnect();
    this.#stopStyling();
    this.element.remove();
  }

  #measure() {
    return layOut(this.#outlook, this.element.clientWidth, this.element.clientHeight);
  }

  #layOut() {
    const [old, now] = [this.layout, this.#measure()];
    if (old.width !== now.width || old.height !== now.height || old.compact !== now.compact) this.turn({});
  }

  #drawAll() {
    const { width, height, compact } = this.layout;
    assign(this.element, { "data-team": this.#outlook.team, "data-compact": compact });
    assign(this.svg, { viewBox: `0 0 ${width} ${height}` });
    fill(this.#scenery, scenery(this.layout, this.#id));
    this.show(this.scene);
  }
}
