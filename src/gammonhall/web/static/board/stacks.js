/** Piles the checkers up on their places. */

import { groupBy } from "./groups.js";
import { CHECKER } from "./layout.js";
import { keyOf } from "./position.js";

/** @typedef {import("./layout.js").Place} Place */
/** @typedef {import("./position.js").Checker} Checker */
/** @typedef {{x: number, y: number}} Spot */
/**
 * A checker where it is drawn. The top one of a seat's pile has a `count` if the pile is tall or partly hidden.
 * A `piled` one lies on another, for lack of room. A `marked` one is the last of its seat on a start that names it.
 * @typedef {Checker & Spot & {key: string, slot: number, count: number, piled: boolean, marked: boolean}} Piece
 */

const COUNTED_FROM = 6;
const TRAY_HOLDS = 16;
/** The share of a pinned checker that its pinner leaves in sight. */
const SHOWN_OF_PINNED = 0.6;

/** How many checkers can be seen on a place. @param {Place} place */
function slotsOf(place) {
  return place.name === "off" ? TRAY_HOLDS : Math.max(1, Math.floor((place.length + 6) / CHECKER));
}

/** How thick a checker is, standing on edge in a tray. @param {Place} tray */
export function thickness(tray) {
  return Math.min(30, (tray.length - 50) / TRAY_HOLDS);
}

/** The middle of a stack's `slot`, or of its last if it has no such room. @param {Place} place @param {number} slot */
export function spotOn(place, slot) {
  const pitch = place.name === "off" ? thickness(place) : CHECKER;
  return { x: place.x, y: place.base + place.grows * (3 + pitch * (Math.min(slot, slotsOf(place) - 1) + 0.5)) };
}

/**
 * The stack on each place, from the bottom: a pinned checker first, then seat by seat.
 * @param {Checker[]} checkers
 * @param {import("./layout.js").Layout} layout
 * @returns {Map<string, Piece[]>}
 */
export function arrange(checkers, { variant, places }) {
  const byPlace = groupBy(checkers, (it) => keyOf(variant, it));
  return new Map(Array.from(places, ([key, place]) => [key, stackUp(byPlace.get(key) ?? [], place)]));
}

/** @param {Checker[]} checkers @param {Place} place @returns {Piece[]} */
function stackUp(checkers, place) {
  const pinnedFirst = [...checkers].sort((a, b) => Number(b.pinned) - Number(a.pinned));
  const piles = [...groupBy(pinnedFirst, (it) => `${it.seat} ${it.pinned}`).values()];
  const shown = piles.map((pile) => pile.length);
  for (let excess = checkers.length - slotsOf(place); excess > 0 && Math.max(...shown) > 1; excess--) {
    shown[shown.indexOf(Math.max(...shown))]--;
  }
  let floor = 0;
  return piles.flatMap((pile, index) => {
    const counted = place.name !== "off" && (pile.length > shown[index] || pile.length >= COUNTED_FROM);
    const marked = Boolean(place.last) && pile.length === 1 && pile[0].seat === place.start;
    const pieces = pile.map((checker, height) => {
      const slot = floor + Math.min(height, shown[index] - 1);
      const count = counted && height === pile.length - 1 ? pile.length : 0;
      return { ...checker, ...spotOn(place, slot), key: place.key, slot, count, marked, piled: height >= shown[index] };
    });
    floor += pile[0].pinned ? SHOWN_OF_PINNED : shown[index];
    return pieces;
  });
}

/** The slot above a stack. @param {Piece[]} stack */
export function freeSlot(stack) {
  return (stack.at(-1)?.slot ?? -1) + 1;
}
