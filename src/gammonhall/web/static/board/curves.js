/** The course of an arrow across the board. */

import { clamp } from "./layout.js";

/** @typedef {import("./stacks.js").Spot} Spot */

/** Half an arrow's head, and a little air. */
const CLEARANCE = 22;
/** Multiples of the usual bow to try in turn. Negative ones bend away from the middle of the board. */
const BOWS = [1, 0.5, -1, -0.5, -2, 2, -4, 4, -7, 7];

/**
 * The control point of a curve that keeps off the dice. It bows towards the middle of the board if it can, clear of
 * the checkers that it passes.
 * @param {Spot} from @param {Spot} to @param {number} curve @param {import("./layout.js").Layout} layout
 */
export function controlPoint(from, to, curve, { width, height, diceBeds }) {
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const normal = { x: (from.y - to.y) / length, y: (to.x - from.x) / length };
  const crosses = (from.y - height / 2) * (to.y - height / 2) < 0;
  const inward = Math.sign(normal.x * (width / 2 - middle.x) + normal.y * (height / 2 - middle.y)) || 1;
  const depth = inward * curve * (crosses ? length * 0.08 : clamp(length * 0.3, 55, 170));
  const controls = BOWS.map((bow) => ({ x: middle.x + normal.x * bow * depth, y: middle.y + normal.y * bow * depth }));
  /** @param {Spot} spot */
  const free = ({ x, y }) =>
    x > 0 && x < width &&
    diceBeds.every((bed) =>
      Math.hypot(x - clamp(x, bed.x, bed.x + bed.width), y - clamp(y, bed.y, bed.y + bed.height)) > CLEARANCE
    );
  return controls.find((control) => along(from, control, to, 24).every(free)) ?? controls[0];
}

/** Spots along a curve. @param {Spot} from @param {Spot} control @param {Spot} to @param {number} count */
export function along(from, control, to, count) {
  return Array.from({ length: count + 1 }, (_, index) => {
    const t = index / count, [a, b, c] = [(1 - t) ** 2, 2 * t * (1 - t), t ** 2];
    return { x: a * from.x + b * control.x + c * to.x, y: a * from.y + b * control.y + c * to.y };
  });
}
