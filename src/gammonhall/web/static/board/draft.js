/** A play in the making: a walk through the server's step graph. */

import { readPlay, sameBoard, writePlay } from "./position.js";

/**
 * @typedef {object} GraphNode
 * @property {string} position
 * @property {number[]} dice
 * @property {[from: string, to: string, die: number, node: number][]} steps
 * @property {[from: string, to: string | null, reason: number][]} [refused]
 */
/** A table's comes without its refusals. @typedef {{seat: string, nodes: GraphNode[], reasons?: string[]}} Graph */
/** @typedef {{from: string, to: string, die: number, node: number}[]} Way The steps of one click or drop. */
/** @typedef {{play: string, complete: boolean, position: string, suggest: boolean}} DraftState */

export class Draft {
  /** One for each click or drop, which is what undo takes back. @type {Way[]} */
  #moves = [];

  /** @param {Graph} graph */
  constructor(graph, suggest = false) {
    this.graph = graph;
    this.suggest = suggest;
  }

  get steps() {
    return this.#moves.flat();
  }

  /** The index of the node that the steps lead to. */
  get at() {
    return this.steps.at(-1)?.node ?? 0;
  }

  get node() {
    return this.graph.nodes[this.at];
  }

  /** @returns {DraftState} */
  get state() {
    const { steps, position } = this.node;
    return { play: writePlay(this.steps), complete: !steps.length, position, suggest: this.suggest };
  }

  /** The places from which a checker can move. */
  get sources() {
    return [...new Set(this.node.steps.map(([from]) => from))];
  }

  /**
   * Each place that a checker can reach, with the ways there that spend the fewest dice and end differently.
   * @param {string} source @param {number} at the node to start from
   */
  ways(source, at = this.at) {
    /** @type {Map<string, Way[]>} */
    const found = new Map();
    /** @type {Way[]} */
    const queue = [[]];
    for (const way of queue) {
      const last = way.at(-1);
      for (const [from, to, die, node] of this.graph.nodes[last?.node ?? at].steps) {
        if (from !== (last?.to ?? source)) continue;
        const longer = [...way, { from, to, die, node }];
        const known = found.get(to) ?? [];
        if (known.every((other) => other.length === longer.length && other.at(-1)?.node !== node)) {
          found.set(to, [...known, longer]);
        }
        queue.push(longer);
      }
    }
    return found;
  }

  /** The ways of every checker that can reach a place. @param {string} target */
  waysTo(target, at = this.at) {
    const sources = new Set(this.graph.nodes[at].steps.map(([from]) => from));
    return [...sources].flatMap((source) => this.ways(source, at).get(target) ?? []);
  }

  /** @param {Way} way */
  take(way) {
    this.#moves.push(way);
  }

  /** Whether there was anything to take back. */
  undo() {
    return Boolean(this.#moves.pop());
  }

  /** Replaces the steps, if the graph has the new ones in that order or another. @param {string} play */
  set(play) {
    const steps = readPlay(play);
    if (!steps.length && !["", "pass"].includes(play.trim())) return false;
    const way = walk(this.graph, 0, steps);
    if (way) this.#moves = way.map((step) => [step]);
    return Boolean(way);
  }
}

/** @param {Graph} graph @param {number} at @param {import("./position.js").Step[]} steps @returns {Way | null} */
function walk(graph, at, steps) {
  if (!steps.length) return [];
  for (const step of steps) {
    const edge = graph.nodes[at].steps.find(([from, to]) => from === step.from && to === step.to);
    const rest = edge && walk(graph, edge[3], steps.filter((other) => other !== step));
    if (edge && rest) return [{ ...step, die: edge[2], node: edge[3] }, ...rest];
  }
  return null;
}

/** The play, if every way through the graph ends alike. @param {Graph} graph */
export function forcedPlay(graph) {
  const ends = graph.nodes.filter((node) => !node.steps.length);
  if (!ends.every((end) => sameBoard(end.position, ends[0].position))) return null;
  const steps = [];
  for (let node = graph.nodes[0]; node.steps.length; node = graph.nodes[node.steps[0][3]]) {
    steps.push({ from: node.steps[0][0], to: node.steps[0][1] });
  }
  return writePlay(steps) || "pass";
}
