/** Why a click does nothing: the server's reason where it has one, otherwise a plain one. */

import { api } from "../lib/site.js";
import { listed, say } from "../lib/words.js";
import { gameOf } from "./games.js";
import { keyOf, placeAt, readPosition } from "./position.js";
import { distanceLeft, seatName } from "./seats.js";
import { placeWords } from "./words.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("./draft.js").Graph} Graph */

/** @type {WeakMap<Graph, Graph>} */
const explained = new WeakMap();

/**
 * The refused steps of checkers at some moments of the turn. Few turns need them, so they are fetched only now.
 * @param {string} variant @param {Graph} graph @param {{at: string, node: number}[]} stops
 */
async function refusedAt(variant, graph, stops) {
  if (!graph.reasons && !explained.has(graph)) {
    const [{ position, dice: left }, { moves }] = [graph.nodes[0], gameOf(variant)];
    const dice = Object.keys(moves).find((roll) => moves[roll] === left.join("")) ?? left.join("");
    explained.set(graph, await api("GET", `/api/rules/${variant}/steps`, { position, dice }));
  }
  const { nodes, reasons = [] } = explained.get(graph) ?? graph;
  const refused = stops.flatMap(({ at, node }) => nodes[node].refused?.filter(([from]) => from === at) ?? []);
  return refused.map(([, to, reason]) => ({ to, reason: reasons[reason] }));
}

/** Why no checker can be picked up from a place. @param {string} variant @param {Draft} draft @param {string} key */
export async function whyNotFrom(variant, { graph, node, at, steps }, key) {
  const name = seatName(graph.seat);
  const stack = readPosition(variant, node.position).checkers.filter((it) => keyOf(variant, it) === key);
  const own = stack.find((it) => it.seat === graph.seat);
  if (!node.steps.length && steps.length) return say("No die is left to play. Undo to change the play.");
  if (!stack.length) {
    return node.steps.length ? say("First choose a highlighted checker.") : say("{name} cannot move.", { name });
  }
  if (!own) {
    const owner = (stack.find((it) => !it.pinned) ?? stack[0]).seat;
    return say("That checker is {seat}'s, and it is {name} who moves.", { seat: seatName(owner), name });
  }
  if (!distanceLeft(variant, own.seat, own.place)) return say("That checker has finished its course.");
  const refused = await refusedAt(variant, graph, [{ at: own.place, node: at }]);
  return [...new Set(refused.map((it) => it.reason))].join(" ");
}

/**
 * Why the checker on `source` cannot go to a place.
 * @param {string} variant @param {Draft} draft @param {string} source @param {string} key
 */
export async function whyNotTo(variant, draft, source, key) {
  const { graph, graph: { seat }, node, at } = draft;
  const target = placeAt(variant, seat, key);
  if (key.startsWith("bar")) return say("A checker gets to the bar only by being hit.");
  if (!target) {
    return key.startsWith("off") ? say("That tray is the other side's.") : say("That row is the other side's.");
  }
  const distance = distanceLeft(variant, seat, source) - distanceLeft(variant, seat, target);
  if (distance <= 0) return say("{seat} moves the other way.", { seat: seatName(seat) });

  const onTheWay = [...draft.ways(source).values()].flat().map((way) => way[way.length - 1]);
  const stops = [{ at: source, node: at }, ...onTheWay.map(({ to, node }) => ({ at: to, node }))];
  const refused = await refusedAt(variant, graph, stops);
  const exact = refused.find(({ to }) => to === target);
  if (exact) return exact.reason;

  const fitsSeveral = node.dice.some((_, last) => sum(node.dice.slice(0, last + 1)) === distance);
  if (fitsSeveral && refused.length) return `${say("The checker has to stop on the way.")} ${refused[0].reason}`;
  const [from, to] = [source, target].map((place) => placeWords(variant, seat, place));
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
