/** Reads the notation into something to draw. Nothing here judges what is legal. */

import { distanceLeft, placeKey, SEATS, teamOf, teams } from "./seats.js";

/** @typedef {{seat: string, place: string, pinned: boolean}} Checker */
/** @typedef {{from: string, to: string}} Step */
/** @typedef {"pin" | "hit" | "off" | null} Effect */

const FULL_SEAT = 8;

/** @param {string} text @returns {{checkers: Checker[], circle: string[]}} */
export function readPosition(text) {
  const [board, letters] = text.split(" ");
  const rows = board.split("/");
  const shared = rows.length === 4;
  const seats = Object.values(teams(shared ? "team-gammon" : "tourne-case")).flat();
  const checkers = seats.flatMap((seat, index) => {
    const own = rows[index].split(",").flatMap((stack) => {
      const [, place, count = 1, pinned] = stack.match(/^(bar|\d+)(?:x(\d+))?(p)?$/) ?? [];
      return place ? Array.from({ length: Number(count) }, () => ({ seat, place, pinned: Boolean(pinned) })) : [];
    });
    while (shared && own.length < FULL_SEAT) own.push({ seat, place: "off", pinned: false });
    return own;
  });
  const named = [...letters].flatMap((letter) => seats.filter((seat) => SEATS[seat].letter === letter));
  return { checkers, circle: [...new Set([...named, ...seats])] };
}

/** The seats in turn order, from the one whose roll it is. @param {string} position */
export function circle(position) {
  return readPosition(position).circle;
}

/** The seat whose checkers move: the roller, or its partner once the roller has none left. @param {string} position */
export function mover(position) {
  const { checkers, circle } = readPosition(position);
  const team = circle.filter((seat) => teamOf(seat) === teamOf(circle[0]));
  return team.find((seat) => checkers.some((it) => it.seat === seat && it.place !== "off")) ?? circle[0];
}

/** @param {string} position @returns {Record<string, number>} */
export function pips(position) {
  /** @type {Record<string, number>} */
  const totals = {};
  for (const { seat, place } of readPosition(position).checkers) {
    totals[seat] = (totals[seat] ?? 0) + distanceLeft(seat, place);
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

/** @param {Checker} checker */
export function keyOf({ seat, place }) {
  return placeKey(seat, place);
}

/**
 * The picture after one step of a play that is known to end in `end`.
 * @param {Checker[]} checkers
 * @param {string} seat
 * @param {Step} step
 * @param {Checker[]} end
 * @returns {Checker[]}
 */
export function stepped(checkers, seat, { from, to }, end) {
  const moving = checkers.findLast((it) => it.seat === seat && it.place === from);
  const moved = checkers.map((it) => it === moving ? { ...it, place: to } : it);
  const covered = new Set(moved.filter((it) => teamOf(it.seat) === teamOf(seat) && !it.pinned).map(keyOf));
  return moved.map((it) => {
    if (teamOf(it.seat) === teamOf(seat)) return it;
    const leaves = it.place === to && !end.some((last) => last.seat === it.seat && last.place === to);
    return leaves ? { ...it, place: "bar" } : { ...it, pinned: covered.has(keyOf(it)) };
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

/** @param {Checker[]} before @param {Checker[]} after @param {string} seat @param {string} to @returns {Effect} */
export function effectOf(before, after, seat, to) {
  const { pinned, hit } = consequences(before, after, seat);
  if (hit.length) return "hit";
  if (pinned.length) return "pin";
  return distanceLeft(seat, to) ? null : "off";
}
