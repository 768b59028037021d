/** A checker and a die, drawn about their middle, for the board and for running text. */

import { svg } from "../lib/dom.js";
import { listed } from "../lib/words.js";
import { numeralOf } from "./seats.js";

/** Each face's spots on a grid of nine, read like a keypad. */
const SPOTS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {string} seat @param {string} [sheen] a paint that rounds it off */
export function disc(seat, sheen) {
  const numeral = numeralOf(seat);
  return svg(
    "g",
    { class: "disc" },
    svg("circle", { class: "body", r: 45 }),
    sheen && svg("circle", { class: "sheen", r: 44, fill: sheen }),
    // The second seat's milled ring tells partners apart where a numeral is too small to read.
    svg("circle", { class: numeral === 2 ? "turning milled" : "turning", r: 35, pathLength: 24 }),
    numeral ? svg("text", { y: 17 }, numeral) : svg("circle", { class: "turning", r: 14 }),
  );
}

/** A die 100 wide. @param {number} value */
export function face(value) {
  return svg(
    "g",
    { class: "face" },
    svg("rect", { x: -48, y: -48, width: 96, height: 96, rx: 19 }),
    SPOTS[value - 1].map((at) => svg("circle", { cx: (at % 3 - 1) * 24, cy: (Math.floor(at / 3) - 1) * 24, r: 9.5 })),
  );
}

/** A seat's checker, as decoration beside its name. @param {string} seat */
export function checkerBadge(seat) {
  const attributes = { class: "checker-badge", viewBox: "-48 -48 96 96", "data-seat": seat, "aria-hidden": "true" };
  return svg("svg", attributes, disc(seat));
}

/** @param {number[]} dice @param {string} seat */
export function diceBadge(dice, seat) {
  const viewBox = `-52 -52 ${dice.length * 108 - 4} 104`;
  return svg(
    "svg",
    { class: "checker-badge", viewBox, "data-seat": seat, role: "img", "aria-label": listed(dice) },
    dice.map((value, index) => svg("g", { transform: `translate(${index * 108})` }, face(value))),
  );
}
