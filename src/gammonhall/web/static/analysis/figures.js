/** How the engine's numbers and verdicts are written. */

import { shownPlay } from "../board/words.js";
import { html } from "../lib/dom.js";
import { decimal, locale, say, sayIn } from "../lib/words.js";

/** @typedef {"doubtful" | "error" | "blunder"} Mark */

/** Any less is written as 0.000. */
export const NO_LOSS = 0.0005;

export const MARKS = {
  doubtful: { sign: "?!", one: say("Doubtful"), many: sayIn("many", "Doubtful") },
  error: { sign: "?", one: say("Error"), many: say("Errors") },
  blunder: { sign: "??", one: say("Blunder"), many: say("Blunders") },
};

/** Points with their sign, and with none where they round to zero. @param {number} points */
export function signed(points, digits = 3) {
  const size = decimal(Math.abs(points), digits);
  return (size === decimal(0, digits) ? "" : points < 0 ? "−" : "+") + size;
}

/** @param {number} chance */
export function percent(chance) {
  return chance.toLocaleString(locale, { style: "percent", minimumFractionDigits: 1 });
}

/** @param {Mark | null | undefined} mark */
export function markBadge(mark) {
  return mark &&
    html("span", { class: "mark", "data-mark": mark, role: "img", "aria-label": MARKS[mark].one }, MARKS[mark].sign);
}

/** @param {string} play */
export function shortPlay(play) {
  return play === "pass" ? say("pass") : shownPlay(play);
}
