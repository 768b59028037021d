/** Arrows for plays, and the arrows and circles that players draw. */

import { svg } from "../lib/dom.js";
import { controlPoint } from "./curves.js";
import { keyOf } from "./position.js";
import { checkersOf } from "./seats.js";
import { freeSlot, spotOn } from "./stacks.js";

/** @typedef {import("./layout.js").Layout} Layout */
/** @typedef {import("./stacks.js").Piece} Piece */
/** @typedef {import("./stacks.js").Spot} Spot */
/** @typedef {"last" | "draft" | "mistake" | "best" | "suggestion"} Layer */
/** @typedef {{seat: string, steps: import("./position.js").Step[]}} Play */

/** From the lowest to the highest, each with its own curve so that equal steps stay apart. @type {[Layer, number][]} */
export const LAYERS = [["last", 1], ["draft", 0.6], ["mistake", 1.5], ["best", 1], ["suggestion", 1.15]];

const [HEAD_LENGTH, HEAD_WIDTH] = [36, 20];

/**
 * Each step runs from the checker to the slot that it will take. Those of plays already made are traced backwards
 * from where their checkers now stand.
 * @param {[Layer | "earlier" | "preview", number]} layer
 * @param {Play} play
 * @param {Map<string, Piece[]>} stacks
 * @param {Layout} layout
 */
export function playArrows([layer, curve], { seat: mover, steps }, stacks, layout) {
  const seat = checkersOf(mover), made = layer === "last" || layer === "earlier";
  const free = new Map(Array.from(stacks, ([key, stack]) => [key, freeSlot(stack)]));
  const own = new Map(Array.from(stacks, ([key, stack]) => {
    return [key, [...new Set(stack.filter((piece) => piece.seat === seat).map((piece) => piece.slot))]];
  }));
  const arrows = (made ? [...steps].reverse() : steps).flatMap(({ from, to }) => {
    const [source, target] = (made ? [to, from] : [from, to]).map((place) =>
      layout.places.get(keyOf(layout.variant, { seat, place }))
    );
    if (!source || !target) return [];
    const slot = free.get(target.key) ?? 0;
    const ends = [spotOn(source, own.get(source.key)?.pop() ?? 0), spotOn(target, slot)];
    free.set(target.key, slot + 1);
    own.get(target.key)?.push(slot);
    const [tail, head] = made ? ends.reverse() : ends;
    return arrow(tail, head, curve, layout, { "data-layer": layer, "data-from": from, "data-to": to });
  });
  return made ? arrows.reverse() : arrows;
}

/** @param {"mine" | "partner"} layer @param {import("./marks.js").Mark[]} marks @param {Layout} layout */
export function markFigures(layer, marks, layout) {
  return marks.flatMap(([from, to]) => {
    const [source, target] = [layout.places.get(from), layout.places.get(to)];
    if (!source || !target) return [];
    const data = { "data-layer": layer, "data-from": from, "data-to": to };
    const slot = layer === "mine" ? 1 : 2;
    if (from !== to) return arrow(spotOn(source, slot), spotOn(target, slot), 0.8, layout, data);
    const { x, y } = spotOn(source, 0);
    const circle = { cx: x, cy: y, r: layer === "mine" ? 52 : 62 };
    const rings = ["casing", "shaft"].map((part) => svg("circle", { class: part, ...circle }));
    return svg("g", { class: "arrow", ...data }, rings);
  });
}

/**
 * @param {Spot} from @param {Spot} to @param {number} curve @param {Layout} layout
 * @param {Record<string, string>} data
 */
function arrow(from, to, curve, layout, data) {
  const control = controlPoint(from, to, curve, layout);
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const inset = Math.min(26, length * 0.16);
  const [tail, tip] = [towards(from, control, inset), towards(to, control, inset)];
  const neck = towards(tip, control, HEAD_LENGTH * (data["data-layer"] === "earlier" ? 0.75 : 1));
  const [dx, dy] = [(tip.x - neck.x) / HEAD_LENGTH * HEAD_WIDTH, (tip.y - neck.y) / HEAD_LENGTH * HEAD_WIDTH];
  const shaft = `M${pair(tail)}Q${pair(control)} ${pair(neck)}`;
  const barbs = [{ x: neck.x - dy, y: neck.y + dx }, { x: neck.x + dy, y: neck.y - dx }];
  return svg(
    "g",
    { class: "arrow", ...data },
    svg("path", { class: "casing", d: shaft }),
    svg("path", { class: "head", d: `M${[tip, ...barbs].map(pair).join("L")}z` }),
    svg("path", { class: "shaft", d: shaft }),
  );
}

/** @param {Spot} from @param {Spot} to @param {number} distance */
function towards(from, to, distance) {
  const share = distance / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** @param {Spot} spot */
function pair({ x, y }) {
  return `${x.toFixed(1)} ${y.toFixed(1)}`;
}
