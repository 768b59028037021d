/** The engine's verdict on a double. */

import { html } from "../lib/dom.js";
import { say } from "../lib/words.js";
import { signed } from "./figures.js";

/**
 * The equities of the side that may double.
 * @typedef {{no_double: number, take: number, drop: number, should_double: boolean, should_take: boolean}} CubeVerdict
 */

/** The three ways that it can go, with the right one marked. @param {CubeVerdict} verdict */
export function cubeFigures(verdict) {
  const right = !verdict.should_double ? "no_double" : verdict.should_take ? "take" : "drop";
  const names = { no_double: say("No double"), take: say("Double, take"), drop: say("Double, drop") };
  return html(
    "dl",
    { class: "cube-figures", "aria-label": say("Equity of the side that may double") },
    /** @type {const} */ (["no_double", "take", "drop"]).map((way) =>
      html(
        "div",
        { "data-right": way === right },
        html("dt", {}, names[way]),
        html("dd", {}, signed(verdict[way]), way === right && html("span", { class: "small" }, ` ${say("best")}`)),
      )
    ),
  );
}
