/** Why a click does nothing: the graph's reason where it has one, otherwise a plain one. */

import { listed, say } from "../lib/words.js";
import { keyOf, readPosition } from "./position.js";
import { distanceLeft, placeKey, seatName } from "./seats.js";
import { placeWords } from "./words.js";

/** @typedef {import("./draft.js").Draft} Draft */

/** Why no checker can be picked up from a place. @param {Draft} draft @param {string} key */
export function whyNotFrom({ graph, node, steps }, key) {
  const name = seatName(graph.seat);
  const stack = readPosition(node.position).checkers.filter((it) => keyOf(it) === key);
  const own = stack.find((it) => it.seat === graph.seat);
  if (!node.steps.length && steps.length) return say("No die is left to play. Undo to change the play.");
  if (!stack.length) {
    return node.steps.length ? say("First choose a highlighted checker.") : say("{name} cannot move.", { name });
  }
  if (!own) {
    const owner = (stack.find((it) => !it.pinned) ?? stack[0]).seat;
    return say("That checker is {seat}'s, and it is {name} who moves.", { seat: seatName(owner), name });
  }
  const reasons = node.refused.filter(([from]) => from === own.place).map(([, , reason]) => graph.reasons[reason]);
  return [...new Set(reasons)].join(" ") || say("That checker has finished its course.");
}

/** Why the checker on `source` cannot go to a place. @param {Draft} draft @param {string} source @param {string} key */
export function whyNotTo(draft, source, key) {
  const { graph: { seat, nodes, reasons }, node } = draft;
  const target = key.split(":")[0];
  if (placeKey(seat, target) !== key) {
    return target === "off" ? say("That tray is the other team's.") : say("That row is the other side's.");
  }
  const distance = distanceLeft(seat, source) - distanceLeft(seat, target);
  if (distance <= 0) return say("{seat} moves the other way.", { seat: seatName(seat) });

  const onTheWay = [...draft.ways(source).values()].flat().map((way) => way[way.length - 1]);
  const stops = [{ at: source, node }, ...onTheWay.map((step) => ({ at: step.to, node: nodes[step.node] }))];
  const refused = stops.flatMap(({ at, node }) => node.refused.filter(([from]) => from === at));
  const exact = refused.find(([, to]) => to === target);
  if (exact) return reasons[exact[2]];

  const fitsSeveral = node.dice.some((_, last) => sum(node.dice.slice(0, last + 1)) === distance);
  if (fitsSeveral && refused.length) return `${say("The checker has to stop on the way.")} ${reasons[refused[0][2]]}`;
  const [from, to] = [placeWords(seat, source), placeWords(seat, target)];
  return say("From {from} to {to} is {distance}, but you have {dice} to play.", {
    from,
    to,
    distance,
    dice: listed(node.dice),
  });
}

/** @param {number[]} numbers */
function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}
