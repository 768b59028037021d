/** Changes to a position's text as it is set up by hand. Whether the result can exist is for the server to say. */

// Not from the board's index, which needs a page.
import { drawingOf } from "../board/drawings.js";
import { keyOf, placeAt, readPosition, writePosition } from "../board/position.js";
import { teamOf } from "../board/seats.js";

/** @typedef {import("../board/drawings.js").Checker} Checker */
/** Here a place has the board's name for it, and a checker's own has its seat's. @typedef {{place: string, side: string | null}} Spot */

export class Setup {
  #variant;

  /** @param {string} variant @param {string} position */
  constructor(variant, position) {
    const { checkers, circle } = readPosition(variant, position);
    this.#variant = variant;
    /** @type {Checker[]} */
    this.checkers = checkers.map((checker) => ({ ...checker }));
    this.order = [...circle];
    this.reserve = drawingOf(variant).reserve;
  }

  /** The checker that a hand would pick up there. @param {Spot} spot */
  top({ place, side }) {
    return this.checkers.findLast((it) => this.#isOn(it, place) && !it.pinned && (!side || teamOf(it.seat) === side));
  }

  /** Brings one of the seat's checkers: from the reserve, or else from its tallest stack. @param {string} seat @param {string} place */
  add(seat, place) {
    const own = this.checkers.filter((checker) => checker.seat === seat && !this.#isOn(checker, place));
    /** @param {Checker} checker */
    const spare = ({ place }) => place === this.reserve ? 99 : own.filter((other) => other.place === place).length;
    const [checker] = [...own].sort((a, b) => spare(b) - spare(a));
    if (checker) this.move(checker, place);
  }

  /** @param {Checker} checker @param {string} place */
  move(checker, place) {
    Object.assign(checker, { place: placeAt(this.#variant, checker.seat, place) ?? place, pinned: false });
    drawingOf(this.#variant).makeRoom(this.checkers, checker);
  }

  clear() {
    for (const checker of this.checkers) Object.assign(checker, { place: this.reserve, pinned: false });
  }

  /** @param {string} seat */
  giveRollTo(seat) {
    this.order.push(...this.order.splice(0, this.order.indexOf(seat)));
  }

  reverse() {
    this.order = [this.order[0], ...this.order.slice(1).reverse()];
  }

  /** @param {Checker} checker @param {string} place */
  #isOn(checker, place) {
    return keyOf(this.#variant, checker).split(":")[0] === place;
  }

  toString() {
    return writePosition(this.#variant, { checkers: this.checkers, circle: this.order });
  }
}
