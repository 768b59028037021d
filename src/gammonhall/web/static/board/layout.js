/** Where everything lies, in units of which a checker is 94 wide. The proportions follow the room there is. */

import { drawingOf } from "./drawings.js";
import { gameOf } from "./games.js";

/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/**
 * @typedef {object} Place
 * @property {string} key
 * @property {string} name
 * @property {string | null} side the team whose own it is
 * @property {string} title for screen readers
 * @property {"point" | "well" | "hinge"} kind
 * @property {number} x its middle
 * @property {number} base where its stack begins
 * @property {boolean} near whether it is in the viewer's half
 * @property {1 | -1} grows down or up the screen
 * @property {number} length
 * @property {number} width
 * @property {Box} box what a finger may hit
 * @property {string} [label] written on the frame
 * @property {string} [inlay] written on the place
 * @property {string} [start] the seat whose mark it carries
 * @property {string} [last] what the last of that seat's checkers is called there
 */
/**
 * @typedef {object} Layout
 * @property {string} variant
 * @property {number} width
 * @property {number} height
 * @property {number} rim the frame's height, where the numbers are
 * @property {number} band the height between the rows, where the dice lie
 * @property {boolean} compact whether it is so small on screen that writing must be larger
 * @property {[Box, Box]} fields the other team's half, then the viewer's
 * @property {[Box, Box]} diceBeds the room for the other team's roll, then the viewer's
 * @property {{x: number, y: number}[]} cubeRests for the other team's cube, nobody's and the viewer's, if there is one
 * @property {Map<string, Place>} places
 */
/**
 * The points have the numbers of the `team` that looks, unless another is the `reader`.
 * @typedef {{variant: string, team: string, reader?: string, mirrored: boolean, withCube?: boolean}} Outlook
 */

export const [CHECKER, CUBE] = [94, 96];

const [EDGE, HINGE, WELL, COLUMN, WIDEST_COLUMN] = [16, 22, 100, 100, 118];
const COMPACT_BELOW = 620;

/** @param {Outlook} outlook @param {number} roomWidth @param {number} roomHeight in pixels @returns {Layout} */
export function layOut({ variant, team, reader = team, mirrored, withCube }, roomWidth, roomHeight) {
  const [{ board, teams }, drawing] = [gameOf(variant), drawingOf(variant)];
  const columns = board.shared ? board.points / 2 : board.points;
  const hinge = Math.ceil(columns / 2);
  const halves = Object.keys(teams).map((side) => ({ sites: drawing.half(side, reader), near: side === team }));
  const gap = halves[0].sites.some((site) => site.onHinge) ? CHECKER + 4 : HINGE;
  const fixedWidth = 3 * EDGE + gap + WELL;
  const compact = Math.min(roomWidth, roomHeight * 1.3) < COMPACT_BELOW;
  const shape = roomHeight / roomWidth || 0.75;
  const lowest = compact ? drawing.height.compact : drawing.height.least;
  const height = clamp(Math.round((fixedWidth + columns * COLUMN) * shape), lowest, drawing.height.most);
  const column = clamp(Math.floor((height / shape - fixedWidth) / columns), COLUMN, WIDEST_COLUMN);
  const width = fixedWidth + columns * column;
  const rim = compact ? 58 : 46;
  const band = Math.round(clamp(height * 0.2 - 100, 116, 210));
  const half = height / 2 - rim;

  /** @param {number} x */
  const across = (x) => mirrored ? width - x : x;
  const start = drawing.well === "right" ? EDGE : 2 * EDGE + WELL;
  /** @param {number} index */
  const columnAt = (index) => across(start + (index + 0.5) * column + (index < hinge ? 0 : gap));
  const wellAt = across(drawing.well === "right" ? width - EDGE - WELL / 2 : EDGE + WELL / 2);

  const cubeRests = withCube
    ? [EDGE + CUBE / 2, height / 2, height - EDGE - CUBE / 2].map((y) => ({ x: wellAt, y }))
    : [];

  /** A site in the well gives way to the cube at both ends. @param {import("./drawings.js").Site} site */
  function clearOfCube(site) {
    if (!withCube || site.column !== undefined || site.onHinge) return site;
    const [first, last] = [2 * EDGE + CUBE - rim, half - CUBE / 2 - 10];
    const [from, to] = [site.from ?? 0, site.to ?? half].map((at) => first + (last - first) * at / half);
    return { ...site, from, to, label: undefined };
  }

  /** Its stack grows from the middle of the board. @param {import("./drawings.js").Site} site @param {boolean} near @returns {Place} */
  function onHinge(site, near) {
    const x = across(start + hinge * column + gap / 2), grows = near ? 1 : -1;
    const box = { x: x - gap / 2, y: near ? height / 2 : 0, width: gap, height: height / 2 };
    const base = (height + grows * band) / 2;
    return { ...placed(site, near), kind: "hinge", x, base, grows, length: half - band / 2, width: gap, box };
  }

  /** @param {import("./drawings.js").Site} site @param {boolean} near the viewer @returns {Place} */
  function placed({ column: index, from = 0, to = half, ...site }, near) {
    const point = index !== undefined;
    const [x, reach] = point ? [columnAt(index), column] : [wellAt, WELL + EDGE];
    const [outer, inner] = [from ? rim + from : 0, rim + to];
    return {
      ...site,
      key: site.side ? `${site.name}:${site.side}` : site.name,
      kind: point ? "point" : "well",
      near,
      x,
      base: near ? height - rim - from : rim + from,
      grows: near ? -1 : 1,
      length: to - from - (point ? band / 2 : 6),
      width: point ? column : WELL,
      box: { x: x - reach / 2, y: near ? height - inner : outer, width: reach, height: inner - outer },
    };
  }

  /** @param {number} first @param {number} last @returns {Box} */
  const field = (first, last) => {
    const x = Math.min(columnAt(first), columnAt(last)) - column / 2;
    return { x, y: rim, width: (last - first + 1) * column, height: 2 * half };
  };
  /** @type {[Box, Box]} */
  const fields = [field(0, hinge - 1), field(hinge, columns - 1)];
  const die = Math.min(band - 22, 150);
  const beds = fields.map(({ x, width }) => ({ x: x + 20, y: (height - die) / 2, width: width - 40, height: die }));
  const all = halves.flatMap(({ sites, near }) =>
    sites.map((site) => (site.onHinge ? onHinge : placed)(clearOfCube(site), near))
  );
  const places = new Map(all.map((place) => [place.key, place]));
  return {
    variant,
    width,
    height,
    rim,
    band,
    compact,
    fields,
    // A shared course changes rows in the first half, where its arrows would have to cross the dice.
    diceBeds: [beds[Number(board.shared)], beds[1]],
    cubeRests,
    places,
  };
}

/**
 * The place nearest to a spot, if it is within `reach`.
 * @template {{box: Box}} T
 * @param {Iterable<T>} places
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
