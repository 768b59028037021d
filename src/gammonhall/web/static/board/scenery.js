/** The empty board: frame, fields, points and wells. */

import { svg } from "../lib/dom.js";

/** @typedef {import("./layout.js").Layout} Layout */
/** @typedef {import("./layout.js").Place} Place */

/** The paints that a board refers to by `id`, which must be the page's only one. @param {string} id */
export function paints(id) {
  /** @param {number} offset @param {string} colour @param {number} opacity */
  const stop = (offset, colour, opacity) => svg("stop", { offset, "stop-color": colour, "stop-opacity": opacity });
  const fibres = Array.from({ length: 26 }, (_, n) => {
    const [x, sway] = [8 + (n * 97) % 317, (n * 7) % 19 - 9];
    const [stroke, width] = [n % 3 ? "#2a1505" : "#fff", 1 + n % 4];
    return svg("path", { d: `M${x} 0q${sway} 225 0 450t0 450`, stroke, "stroke-width": width });
  });
  return svg(
    "defs",
    {},
    svg(
      "radialGradient",
      { id: `${id}-sheen`, cx: 0.38, cy: 0.28, r: 0.8 },
      [stop(0, "#fff", 0.24), stop(0.5, "#fff", 0), stop(0.5, "#000", 0), stop(1, "#000", 0.2)],
    ),
    svg(
      "pattern",
      { id: `${id}-grain`, width: 333, height: 900, patternUnits: "userSpaceOnUse" },
      svg("g", { fill: "none", "stroke-opacity": 0.04 }, fibres),
    ),
    svg("pattern", { id: `${id}-crossgrain`, href: `#${id}-grain`, patternTransform: "rotate(90)" }),
  );
}

/** @param {Layout} layout @param {string} id of the paints */
export function scenery(layout, id) {
  const { width, height, fields, places, cubeRests } = layout;
  const all = [...places.values()];
  const whole = { width, height, rx: 20 };
  return [
    svg("rect", { class: "frame", ...whole }),
    svg("rect", { class: "grain", ...whole, fill: `url(#${id}-crossgrain)` }),
    svg("rect", { class: "bevel", x: 3, y: 3, width: width - 6, height: height - 6, rx: 17 }),
    ...fields.map((field) => svg("rect", { class: "felt", ...field })),
    ...all.map((place) => ({ point, well, hinge })[place.kind](place, layout)),
    ...cubeRests.map(({ x, y }) =>
      svg("rect", { class: "well rest", x: x - 42, y: y - 42, width: 84, height: 84, rx: 12 })
    ),
    ...fields.map((field) => svg("rect", { class: "grain on-field", ...field, fill: `url(#${id}-grain)` })),
    ...fields.map((field) => svg("rect", { class: "recess", ...field, rx: 2 })),
    ...all.flatMap((place) => inscriptions(place, layout)),
  ];
}

/** A point's triangle, or a well's hollow. @param {Place} place */
export function outline({ kind, x, base, grows, length, width }) {
  const [left, right] = [x - width / 2, x + width / 2];
  if (kind === "point") return `M${left + 2} ${base}H${right - 2}L${x} ${base + grows * length}z`;
  const [top, r] = [grows > 0 ? base : base - length, 10];
  return `M${left + r} ${top}H${right - r}q${r} 0 ${r} ${r}V${top + length - r}q0 ${r} ${-r} ${r}` +
    `H${left + r}q${-r} 0 ${-r} ${-r}V${top + r}q0 ${-r} ${r} ${-r}z`;
}

/** @param {Place} place */
function point(place) {
  const tone = place.inlay ? "home" : Number(place.name) % 2 ? "odd" : "even";
  return svg("path", { class: `point ${tone}`, d: outline(place) });
}

/** @param {Place} place */
function well(place) {
  return svg("path", { class: "well", d: outline(place) });
}

/** Half of the bar: the two leaves of the board, and the brass that joins them. @param {Place} place @param {Layout} layout */
function hinge({ x, near, width }, { rim, height }) {
  const half = height / 2 - rim, top = near ? height / 2 : rim, joint = top + half * (near ? 0.8 : 0.2);
  return svg(
    "g",
    { class: "hinge" },
    svg("rect", { class: "leaves", x: x - width / 2, y: top, width, height: half }),
    svg("path", { class: "seam", d: `M${x} ${top}v${half}` }),
    svg("rect", { class: "brass", x: x - 17, y: joint - 38, width: 34, height: 76, rx: 5 }),
    svg("path", { class: "seam", d: `M${x} ${joint - 38}v76` }),
  );
}

/** @param {Place} place @param {Layout} layout */
function inscriptions({ kind, x, base, grows, length, label, inlay, start }, { rim, height }) {
  const tip = base + grows * length;
  return [
    label && svg("text", { class: `number on-${kind}`, x, y: base - grows * rim / 2, dy: "0.35em" }, label),
    inlay && kind === "well" && svg("text", { class: "inlay", x, y: tip - grows * 24, dy: "0.3em" }, inlay),
    // Facing points share one word between their tips.
    inlay && kind === "point" && grows > 0 && svg("text", { class: "inlay on-point", x, y: height / 2 + 9 }, inlay),
    start && svg("path", { class: "start", "data-seat": start, d: `M${x} ${tip - 19}l14 19l-14 19l-14-19z` }),
  ].filter((part) => part instanceof SVGElement);
}
