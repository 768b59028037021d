/** The fewest taps that make each play, by the board's own shortcuts. tests/rules/count_taps.py supplies the turns. */

import "../games/registered.js";
import { Draft } from "../../../src/gammonhall/web/static/board/draft.js";
import { sameBoard } from "../../../src/gammonhall/web/static/board/position.js";
import { arrivalsAt, stepFrom } from "../../../src/gammonhall/web/static/board/shortcuts.js";

/** @typedef {import("../../../src/gammonhall/web/static/board/draft.js").Way} Way */
/** @typedef {(draft: Draft) => {way: Way, taps: number}[]} Gesture */

/** @type {{variant: string, turns: {graph: Draft["graph"], goal: string}[]}} */
const { variant, turns } = await new Response(Deno.stdin.readable).json();

/** Answering "Which way?" is one more. @param {Way[]} ways @param {number} taps */
const chosen = (ways, taps) => ways.map((way) => ({ way, taps: taps + Number(ways.length > 1) }));

/** @type {Gesture} */
const clickThenClick = (draft) =>
  draft.sources.flatMap((source) => [...draft.ways(source).values()].flatMap((ways) => chosen(ways, 2)));

/** @type {Gesture} */
const onEmptyPlace = (draft) =>
  [...new Set(draft.sources.flatMap((source) => [...draft.ways(source).keys()]))].flatMap((target) =>
    chosen(arrivalsAt(variant, draft, target), 1)
  );

/** Swapping the dice is one more. @param {number} taps @returns {Gesture} */
const onChecker = (taps) => (draft) =>
  draft.sources.flatMap((source) => [
    { way: stepFrom(draft, source), taps },
    { way: stepFrom(draft, source, Math.min(...draft.node.dice)), taps: taps + 1 },
  ]);

/** @param {Draft} draft @param {string} goal @param {Gesture[]} gestures @returns {number} */
function fewest(draft, goal, gestures, known = new Map()) {
  if (draft.state.complete) return sameBoard(draft.node.position, goal) ? 0 : Infinity;
  if (!known.has(draft.at)) {
    const totals = gestures.flatMap((gesture) => gesture(draft)).map(({ way, taps }) => {
      draft.take(way);
      const rest = fewest(draft, goal, gestures, known);
      draft.undo();
      return taps + rest;
    });
    known.set(draft.at, Math.min(...totals));
  }
  return known.get(draft.at);
}

const MANNERS = {
  "click, then click only": [clickThenClick],
  "with double taps": [clickThenClick, onChecker(2)],
  "default: also taps on empty points": [clickThenClick, onChecker(2), onEmptyPlace],
  "one tap, on checkers only": [onChecker(1)],
  "one tap, also on empty points": [onChecker(1), onEmptyPlace],
};

console.log(`${turns.length} turns of ${variant} in which something moves. "Confirm each turn" adds one tap to each.`);
for (const [manner, gestures] of Object.entries(MANNERS)) {
  const counts = turns.map(({ graph, goal }) => fewest(new Draft(graph), goal, gestures));
  const mean = counts.reduce((total, count) => total + count) / counts.length;
  const share = 100 * counts.filter((count) => count <= 2).length / counts.length;
  console.log(`${manner.padEnd(36)} ${mean.toFixed(2)} taps a turn, ${share.toFixed(0)}% in two or fewer`);
}
