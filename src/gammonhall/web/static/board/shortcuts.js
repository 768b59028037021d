/** What a single tap can stand for. Only the step graph is asked, so no rule is known here. */

import { keyOf, readPosition, sameBoard } from "./position.js";
import { distanceLeft } from "./seats.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("./draft.js").Way} Way */

/**
 * A checker's step by the leading die, or else by the largest that it can take.
 * @param {Draft} draft @param {string} source @param {number} [lead]
 * @returns {Way}
 */
export function stepFrom(draft, source, lead) {
  const steps = draft.node.steps.filter(([from]) => from === source).sort((a, b) => b[2] - a[2]);
  const [from, to, die, node] = steps.find((step) => step[2] === lead) ?? steps[0];
  return [{ from, to, die, node }];
}

/**
 * What a tap on an empty place, or on the end of the course, asks for: two checkers if two can get there, or else the
 * only one that can. Several ways are that checker's, to choose from. A tap that could mean different checkers has none.
 * @param {string} variant @param {Draft} draft @param {string} target
 * @returns {Way[]}
 */
export function arrivalsAt(variant, draft, target) {
  const { seat } = draft.graph, key = keyOf(variant, { seat, place: target });
  const taken = readPosition(variant, draft.node.position).checkers.some((it) => keyOf(variant, it) === key);
  if (taken && distanceLeft(variant, seat, target)) return [];
  const singles = draft.waysTo(target);
  const pairs = singles.flatMap((first) => draft.waysTo(target, endOf(first)).map((second) => [...first, ...second]));
  const fewest = Math.min(...pairs.map((pair) => pair.length));
  const [pair, ...others] = pairs.filter((it) => it.length === fewest);
  /** @param {Way} way */
  const position = (way) => draft.graph.nodes[endOf(way)].position;
  if (pair) return others.every((other) => sameBoard(position(other), position(pair))) ? [pair] : [];
  return singles.every((way) => way[0].from === singles[0][0].from) ? singles : [];
}

/** @param {Way} way */
function endOf(way) {
  return way[way.length - 1].node;
}
