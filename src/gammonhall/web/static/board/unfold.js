/** A table's steps come without what the board can draw for itself. This puts it back, and judges nothing. */

import { keyOf, readPosition, stepped, writePosition } from "./position.js";

/** @typedef {[from: string, to: string, die: number, node?: number]} Step Without a node, it only uses its die up. */
/**
 * A node has a position if it is the first, or its step makes a hit that `hits` does not list.
 * @typedef {{position?: string, dice: number[], steps: Step[]}} Folded
 */

/**
 * The graph with every node and position, numbered as the server numbers a whole one.
 * @param {string} variant
 * @param {{seat: string, nodes: Folded[], anywhere?: Step[], hits?: string[]}} folded `anywhere` holds the steps that the
 *   server allows at every node that has their checker and their die, and `hits` the places where it says one is hit.
 * @returns {import("./draft.js").Graph}
 */
export function unfolded(variant, { seat, nodes: sent, anywhere = [], hits = [] }) {
  const { position = "", dice, steps } = sent[0];
  const { checkers, circle } = readPosition(variant, position);
  /** @type {import("./draft.js").GraphNode[]} */
  const nodes = [{ position, dice, steps: [] }];
  const unexplored = [{ checkers, steps, hits }], numbers = new Map();
  for (const [at, { checkers, steps, hits }] of unexplored.entries()) {
    const places = checkers.filter((it) => it.seat === seat).map((it) => it.place), left = nodes[at].dice;
    const here = anywhere.filter(([from, , die]) => places.includes(from) && left.includes(die));
    for (const [from, to, die, next = -1] of [...steps, ...here]) {
      const { position, dice = left.filter((_, index) => index !== left.indexOf(die)), steps = [] } = sent[next] ?? {};
      const moving = places.indexOf(from);
      const spared = hits.filter((place) => place !== to);
      const key = `${position ?? places.map((place, index) => index === moving ? to : place).sort()} ${dice} ${spared}`;
      if (!numbers.has(key)) {
        const hit = spared.length < hits.length && keyOf(variant, { seat, place: to });
        const staying = hit ? checkers.filter((it) => keyOf(variant, it) !== hit) : checkers;
        const after = position
          ? readPosition(variant, position).checkers
          : stepped(variant, checkers, seat, { from, to }, staying);
        numbers.set(key, nodes.length);
        nodes.push({ position: position ?? writePosition(variant, { checkers: after, circle }), dice, steps: [] });
        unexplored.push({ checkers: after, steps, hits: spared });
      }
      nodes[at].steps.push([from, to, die, numbers.get(key)]);
    }
  }
  return { seat, nodes };
}
