/** The places as things to point at, focus and hear, and the highlights on them. */

import { assign, fill, svg } from "../lib/dom.js";
import { listed, say } from "../lib/words.js";
import { outline } from "./scenery.js";
import { teamOf } from "./seats.js";
import { freeSlot, spotOn } from "./stacks.js";
import { describeStack } from "./words.js";

/** @typedef {import("./layout.js").Layout} Layout */
/** @typedef {import("./layout.js").Place} Place */
/** @typedef {import("./stacks.js").Piece} Piece */
/**
 * What the player can do now, by the places' keys.
 * @typedef {object} Hints
 * @property {string} [seat] whose checkers are picked up
 * @property {string[]} [movable]
 * @property {string | null} [selected]
 * @property {Map<string, number[]>} [targets] the dice that lead to each, from the selected or pointed-at checker
 * @property {import("./position.js").Step[]} [preview] what a click on the empty place under the pointer would play
 * @property {string | null} [over] where the pointer is
 */

export class Places {
  /** Lies under the checkers. */
  glow = svg("g", { "aria-hidden": "true" });
  rings = svg("g", { "aria-hidden": "true" });
  element = svg("g");
  /** @type {Map<string, SVGRectElement>} */
  buttons = new Map();

  /** @param {boolean} focusable */
  constructor(focusable) {
    this.focusable = focusable;
  }

  /** @param {Layout} layout @param {Map<string, Piece[]>} stacks @param {Hints} hints @param {string[]} lit */
  show({ places }, stacks, hints, lit) {
    const { seat, movable = [], selected, targets = new Map(), over } = hints;
    const glow = [], rings = [];
    for (const [key, place] of places) {
      const stack = stacks.get(key) ?? [];
      const dice = targets.get(key);
      const state = key === selected ? "selected" : selected && dice ? "target" : movable.includes(key) && "movable";
      const top = stack.findLast((piece) => piece.seat === seat) ?? spotOn(place, 0);
      if (lit.includes(key) || lit.includes(place.name)) glow.push(svg("rect", { class: "lit", ...place.box, rx: 12 }));
      if (state === "target") glow.push(svg("path", { class: key === over ? "goal over" : "goal", d: outline(place) }));
      if (state === "selected" || state === "movable" && !selected) rings.push(ring(top, state));
      if (dice) rings.push(landing(place, stack, dice, Boolean(selected)));
      if (this.focusable) this.#label(place, stack, state, hints);
    }
    fill(this.glow, glow);
    fill(this.rings, rings);
    // With nothing to choose, the board is still one stop for Tab, from which the arrow keys read it.
    if (!this.stops().length) this.buttons.values().next().value?.setAttribute("tabindex", "0");
  }

  /** The places that Tab visits. */
  stops() {
    return [...this.buttons.values()].filter((button) => button.getAttribute("tabindex") === "0");
  }

  /** @param {Place} place @param {Piece[]} stack @param {string | false} state @param {Hints} hints */
  #label({ key, name, kind, label, side, title, last, box }, stack, state, { seat, selected, targets }) {
    let button = this.buttons.get(key);
    if (!button) {
      button = svg("rect", { class: "place", role: "button", rx: 12, "data-key": key });
      this.buttons.set(key, this.element.appendChild(button));
    }
    const offer = state && {
      movable: say("Can move."),
      selected: say("Selected."),
      target: say("Move here with {dice}.", { dice: listed(targets?.get(key) ?? []) }),
    }[state];
    assign(button, {
      ...box,
      tabindex: state && (state !== "movable" || !selected) ? 0 : -1,
      "aria-label": `${say("{place}: {checkers}.", { place: title, checkers: describeStack(stack, last) })} ${
        offer || ""
      }`
        .trim(),
      "data-place": kind === "point" ? label : name,
      "data-side": side,
      "data-state": state,
      "data-foreign": Boolean(side && seat && side !== teamOf(seat)),
    });
  }
}

/** @param {import("./stacks.js").Spot} spot @param {string} state */
function ring({ x, y }, state) {
  const circles = ["halo", "line"].map((part) =>
    svg("circle", { class: part, cx: x, cy: y, r: state === "selected" ? 51 : 47 })
  );
  return svg("g", { class: `ring ${state}` }, circles);
}

/**
 * Where the checker would come to rest, with the number of points that it takes.
 * @param {Place} place
 * @param {Piece[]} stack
 * @param {number[]} dice
 * @param {boolean} chosen whether the checker is selected, not merely pointed at
 */
function landing(place, stack, dice, chosen) {
  const { x, y } = spotOn(place, place.name === "off" ? Math.max(2, freeSlot(stack) + 1) : freeSlot(stack));
  const kind = `landing${dice.length > 1 ? " far" : ""}${chosen ? "" : " preview"}`;
  return svg(
    "g",
    { class: kind, transform: `translate(${x} ${y})` },
    svg("circle", { r: dice.length > 1 ? 33 : 37 }),
    // The plus keeps it from being read as a seat's numeral.
    svg("text", { dy: "0.35em" }, `+${dice.reduce((total, die) => total + die)}`),
  );
}
