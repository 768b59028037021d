/** The arrows and circles that a player draws. */

import { announce } from "../lib/announce.js";
import { say } from "../lib/words.js";

/** @typedef {import("./input.js").Tool} Tool */
/** @typedef {import("./view.js").View} View */
/** Two places, the same one twice for a circle. @typedef {[string, string]} Mark */

const MOST = 24;

/** The marks with one added, or without it if it was there. @param {Mark[]} marks @param {Mark} mark */
function toggled(marks, mark) {
  const others = marks.filter(([from, to]) => from !== mark[0] || to !== mark[1]);
  return others.length < marks.length ? others : [...marks, mark].slice(-MOST);
}

/** @param {Mark} mark @param {boolean} drawn or else removed @param {View} view */
function describeMark([start, end], drawn, { layout }) {
  const [from, to] = [start, end].map((key) => layout.places.get(key)).map((it) =>
    it?.label ?? it?.inlay ?? it?.title ?? ""
  );
  if (start === end) {
    return drawn ? say("Drew a circle on {from}.", { from }) : say("Removed the circle on {from}.", { from });
  }
  return drawn
    ? say("Drew an arrow from {from} to {to}.", { from, to })
    : say("Removed the arrow from {from} to {to}.", { from, to });
}

/** Draws with a drag, or with a tap on each end. @implements {Tool} */
export class Pen {
  /** @type {Mark[]} */
  marks = [];
  /** @type {string | null} */
  #from = null;

  /** @param {View} view @param {(marks: Mark[]) => void} changed */
  constructor(view, changed) {
    this.view = view;
    this.changed = changed;
  }

  /** @param {Mark[]} marks */
  set(marks) {
    this.marks = marks;
    this.abandon();
  }

  /** Removes every mark, and says whether there was one. */
  wipe() {
    if (!this.marks.length) return false;
    this.set([]);
    this.changed([]);
    return true;
  }

  /** @param {string} key @param {boolean} secondary */
  tap(key, secondary) {
    if (secondary || this.#from) return this.drop(secondary ? key : this.#from ?? key, key);
    this.view.show({ hints: { selected: this.#from = key } });
    announce(say("Choose where the arrow ends, or the same place for a circle."));
  }

  /** @param {string} from @param {string | null} over */
  drag(from, over) {
    this.view.show({ mine: over ? [...this.marks, [from, over]] : this.marks });
  }

  /** @param {string} from @param {string} to */
  drop(from, to) {
    const marks = toggled(this.marks, [from, to]);
    announce(describeMark([from, to], marks.length >= this.marks.length, this.view));
    this.release();
    this.set(marks);
    this.changed(marks);
  }

  abandon() {
    this.view.show({ mine: this.marks });
  }

  release() {
    const held = this.#from !== null;
    this.#from = null;
    if (held) this.view.show({ hints: {} });
    return held;
  }
}
