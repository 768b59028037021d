/** How the engine's numbers and verdicts are written. */

import { html } from "../lib/dom.js";

/** @typedef {"doubtful" | "error" | "blunder"} Mark */

/** Any less is written as 0.000. */
export const NO_LOSS = 0.0005;

export const MARKS = {
  doubtful: { sign: "?!", one: "Doubtful", many: "Doubtful" },
  error: { sign: "?", one: "Error", many: "Errors" },
  blunder: { sign: "??", one: "Blunder", many: "Blunders" },
};

/** Points with their sign, and with none where they round to zero. @param {number} points */
export function signed(points, digits = 3) {
  const size = Math.abs(points).toFixed(digits);
  return (Number(size) === 0 ? "" : points < 0 ? "−" : "+") + size;
}

/** @param {number} chance */
export function percent(chance) {
  return `${(100 * chance).toFixed(1)}%`;
}

/** @param {Mark | null | undefined} mark */
export function markBadge(mark) {
  return mark &&
    html("span", { class: "mark", "data-mark": mark, role: "img", "aria-label": MARKS[mark].one }, MARKS[mark].sign);
}

/** A play as backgammon players write it, with repeated steps counted: 13/7(2). @param {string} play */
export function shortPlay(play) {
  const steps = play.split(" ");
  return [...new Set(steps)].map((step) => {
    const count = steps.filter((other) => other === step).length;
    return count > 1 ? `${step}(${count})` : step;
  }).join(" ");
}
