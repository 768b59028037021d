/** Reads the notation into something to draw. Nothing here judges what is legal. */

import { drawingOf } from "./drawings.js";
import { gameOf } from "./games.js";
import { checkersOf, distanceLeft, teamOf } from "./seats.js";

/** @typedef {import("./drawings.js").Checker} Checker */
/** @typedef {{from: string, to: string}} Step */
/** @typedef {"pin" | "hit" | "off" | null} Effect */

/** @param {string} variant @param {string} text */
export function readPosition(variant, text) {
  return drawingOf(variant).read(gameOf(variant), text);
}

/** @param {string} variant @param {import("./drawings.js").Picture} picture */
export function writePosition(variant, picture) {
  return drawingOf(variant).write(gameOf(variant), picture);
}

/** The seats in turn order, from the one whose roll it is. @param {string} variant @param {string} position */
export function circle(variant, position) {
  return readPosition(variant, position).circle;
}

/**
 * Whose checkers a play moves: the roller's, unless only a partner has one where it starts.
 * @param {string} variant @param {string} position @param {Step[]} steps
 */
export function playedBy(variant, position, steps) {
  const { checkers, circle } = readPosition(variant, position);
  const team = circle.filter((seat) => teamOf(seat) === teamOf(circle[0]));
  return team.find((seat) => checkers.some((it) => it.seat === seat && it.place === steps[0]?.from)) ?? circle[0];
}

/** @param {string} variant @param {string} position @returns {Record<string, number>} */
export function pips(variant, position) {
  /** @type {Record<string, number>} */
  const totals = {};
  for (const { seat, place } of readPosition(variant, position).checkers) {
    totals[seat] = (totals[seat] ?? 0) + distanceLeft(variant, seat, place);
  }
  return totals;
}

/** Whether the checkers stand alike, whoever is on roll. @param {string} one @param {string} other */
export function sameBoard(one, other) {
  return one.split(" ")[0] === other.split(" ")[0];
}

/** @param {string} play in standard form @returns {Step[]} */
export function readPlay(play) {
  return Array.from(play.matchAll(/(\w+)\/(\w+)/g), ([, from, to]) => ({ from, to }));
}

/** @param {Step[]} steps */
export function writePlay(steps) {
  return steps.map(({ from, to }) => `${from}/${to}`).join(" ");
}

/** Names a place on the whole board. @param {string} variant @param {{seat: string, place: string}} checker */
export function keyOf(variant, { seat, place }) {
  return drawingOf(variant).key(checkersOf(seat), place);
}

/** What a seat's plays call a place of the board, if it is on their course. @param {string} variant @param {string} seat or a team @param {string | null} key */
export function placeAt(variant, seat, key) {
  return Object.keys(gameOf(variant).courses[teamOf(seat)]).find((place) => keyOf(variant, { seat, place }) === key);
}

/** A seat's place in a team's numbers. @param {string} variant @param {string} team @param {{seat: string, place: string}} checker */
export function seenBy(variant, team, checker) {
  return placeAt(variant, team, keyOf(variant, checker)) ?? checker.place;
}

/**
 * The picture after one step of a play that is known to end in `end`. An enemy that is gone from the step's goal by
 * then goes to the bar now, and one that lies under the mover's team is drawn as pinned.
 * @param {string} variant
 * @param {Checker[]} checkers
 * @param {string} seat
 * @param {Step} step
 * @param {Checker[]} end
 * @returns {Checker[]}
 */
export function stepped(variant, checkers, seat, { from, to }, end) {
  const moving = checkers.findLast((it) => it.seat === seat && it.place === from);
  const moved = checkers.map((it) => it === moving ? { ...it, place: to } : it);
  const own = moved.filter((it) => teamOf(it.seat) === teamOf(seat));
  const covered = new Set(own.filter((it) => !it.pinned).map((it) => keyOf(variant, it)));
  const [goal] = keyOf(variant, { seat, place: to }).split(":");
  return moved.map((it) => {
    if (own.includes(it)) return it;
    const key = keyOf(variant, it);
    const leaves = key.split(":")[0] === goal && !end.some((last) => last.seat === it.seat && last.place === it.place);
    return leaves ? { ...it, place: "bar" } : { ...it, pinned: covered.has(key) };
  });
}

/**
 * What a seat's move did to the other team's checkers, each as it stood before.
 * @param {Checker[]} before
 * @param {Checker[]} after
 * @param {string} seat
 */
export function consequences(before, after, seat) {
  const others = before.filter((it) => teamOf(it.seat) !== teamOf(seat));
  /** @param {Checker} it */
  const now = (it) => after.find((later) => later.seat === it.seat && later.place === it.place);
  return {
    pinned: others.filter((it) => !it.pinned && now(it)?.pinned),
    freed: others.filter((it) => it.pinned && !now(it)?.pinned),
    hit: others.filter((it) => !now(it)),
  };
}

/**
 * @param {string} variant @param {Checker[]} before @param {Checker[]} after @param {string} seat @param {string} to
 * @returns {Effect}
 */
export function effectOf(variant, before, after, seat, to) {
  const { pinned, hit } = consequences(before, after, seat);
  if (hit.length) return "hit";
  if (pinned.length) return "pin";
  return distanceLeft(variant, seat, to) ? null : "off";
}
