/** Where everything lies, in units of which a checker is 94 wide. The proportions follow the room there is. */

import { say, sayIn } from "../lib/words.js";
import { seatName, teams } from "./seats.js";

/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/**
 * @typedef {object} Place
 * @property {string} key
 * @property {string} name as plays write it
 * @property {string | null} side the team whose own it is
 * @property {string} title for screen readers
 * @property {"point" | "well"} kind
 * @property {number} x its middle
 * @property {number} base where its stack begins
 * @property {1 | -1} grows down or up the screen
 * @property {number} length
 * @property {number} width
 * @property {Box} box what a finger may hit
 * @property {string} [label] written on the frame
 * @property {string} [inlay] written on the place
 */
/**
 * @typedef {object} Layout
 * @property {number} width
 * @property {number} height
 * @property {number} rim the frame's height, where the numbers are
 * @property {number} band the height between the rows, where the dice lie
 * @property {boolean} compact whether it is so small on screen that writing must be larger
 * @property {[Box, Box]} fields the other team's half for its dice, then the viewer's
 * @property {Map<string, Place>} places
 */
/** @typedef {{variant: string, team: string, mirrored: boolean}} Outlook */

export const CHECKER = 94;

const [EDGE, HINGE, WELL, COLUMN, WIDEST_COLUMN] = [16, 22, 100, 100, 118];
const FIXED_WIDTH = 3 * EDGE + HINGE + WELL;
const COMPACT_BELOW = 620;

/** @param {Outlook} outlook @param {number} roomWidth @param {number} roomHeight in pixels @returns {Layout} */
export function layOut({ variant, team, mirrored }, roomWidth, roomHeight) {
  const shared = variant === "team-gammon";
  const compact = Math.min(roomWidth, roomHeight * 1.3) < COMPACT_BELOW;
  const [lowest, highest] = shared ? [compact ? 990 : 1160, 1900] : [1000, 1500];
  const shape = roomHeight / roomWidth || 0.75;
  const height = clamp(Math.round((FIXED_WIDTH + 12 * COLUMN) * shape), lowest, highest);
  const column = clamp(Math.floor((height / shape - FIXED_WIDTH) / 12), COLUMN, WIDEST_COLUMN);
  const width = FIXED_WIDTH + 12 * column;
  const rim = compact ? 58 : 46;
  const band = Math.round(clamp(height * 0.2 - 100, 116, 210));
  const half = height / 2 - rim;

  /** @param {number} x */
  const across = (x) => mirrored ? width - x : x;
  const start = shared ? EDGE : 2 * EDGE + WELL;
  /** @param {number} index */
  const columnAt = (index) => across(start + (index + 0.5) * column + (index < 6 ? 0 : HINGE));
  const wellAt = across(shared ? width - EDGE - WELL / 2 : EDGE + WELL / 2);
  /** @type {Map<string, Place>} */
  const places = new Map();

  /**
   * @param {Pick<Place, "name" | "side" | "title" | "kind" | "x" | "label" | "inlay">} place
   * @param {boolean} near whether it is on the viewer's half
   * @param {number} from the distance from the frame at which it begins
   * @param {number} to and ends
   */
  function add(place, near, from = 0, to = half) {
    const point = place.kind === "point";
    const [outer, inner] = [from ? rim + from : 0, rim + to];
    const reach = point ? column : WELL + EDGE;
    const key = place.side ? `${place.name}:${place.side}` : place.name;
    places.set(key, {
      ...place,
      key,
      base: near ? height - rim - from : rim + from,
      grows: near ? -1 : 1,
      length: to - from - (point ? band / 2 : 6),
      width: point ? column : WELL,
      box: { x: place.x - reach / 2, y: near ? height - inner : outer, width: reach, height: inner - outer },
    });
  }

  for (const side of Object.keys(teams(variant))) {
    const [near, owner] = [side === team, seatName(side)];
    if (!shared) {
      const waiting = 3 * CHECKER + 12;
      const well = { side, kind: /** @type {const} */ ("well"), x: wellAt };
      add(
        { ...well, name: "bar", title: say("{owner}'s bar", { owner }), inlay: sayIn("inlay", "bar") },
        near,
        waiting + 4,
      );
      add(
        { ...well, name: "0", title: say("{owner}'s waiting checkers", { owner }), label: sayIn("inlay", "wait") },
        near,
        0,
        waiting,
      );
    }
    for (let index = 0; index < 12; index++) {
      const name = String(!shared ? index + 1 : side === "top" ? 12 - index : 13 + index);
      const point = { name, label: name, kind: /** @type {const} */ ("point"), x: columnAt(index) };
      if (shared) add({ ...point, side: null, title: say("Point {name}", { name }) }, near);
      else if (name === "12") {
        add({ ...point, side, title: say("{owner}'s home, point 12", { owner }), inlay: sayIn("inlay", "home") }, near);
      } else add({ ...point, side, title: say("{owner}'s point {name}", { owner, name }) }, near);
    }
    if (shared) {
      add({
        name: "off",
        side,
        title: say("{owner}'s tray", { owner }),
        kind: "well",
        x: wellAt,
        label: sayIn("inlay", "off"),
      }, near);
    }
  }

  /** @param {number} first @returns {Box} */
  const field = (first) => {
    const x = Math.min(columnAt(first), columnAt(first + 5)) - column / 2;
    return { x, y: rim, width: 6 * column, height: 2 * half };
  };
  return { width, height, rim, band, compact, fields: [field(0), field(6)], places };
}

/**
 * The place nearest to a spot, if it is within `reach`.
 * @param {Iterable<Place>} places
 * @param {{x: number, y: number}} spot
 * @param {number} reach
 */
export function nearest(places, { x, y }, reach) {
  let best = null;
  for (const place of places) {
    const { box } = place;
    const gap = Math.hypot(x - clamp(x, box.x, box.x + box.width), y - clamp(y, box.y, box.y + box.height));
    if (gap <= reach) [best, reach] = [place, gap];
  }
  return best;
}

/** @param {number} value @param {number} low @param {number} high */
export function clamp(value, low, high) {
  return Math.min(Math.max(value, low), high);
}
