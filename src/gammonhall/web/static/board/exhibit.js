/** What a sentence is about, shown on the board for as long as it is pointed at. */

import { html } from "../lib/dom.js";
import { diceBadge } from "./figures.js";
import { keyOf } from "./position.js";

/** @typedef {{title: string, position: string, checkers: string[][], rolls: number[][], roller: string, reader: string}} Exhibit */

/** All but the position itself. @param {import("./view.js").View} view @param {Exhibit | null} exhibit */
export function showExhibit(view, exhibit) {
  view.element.toggleAttribute("data-exhibit", Boolean(exhibit));
  view.element.querySelector(".board-exhibit")?.remove();
  view.show({ lit: exhibit?.checkers.map(([seat, place]) => keyOf(view.variant, { seat, place })) ?? [] });
  if (!exhibit) return;
  const rolls = exhibit.rolls.map((dice) => diceBadge(dice, exhibit.roller));
  view.element.append(html("p", { class: "board-exhibit" }, html("span", {}, exhibit.title), rolls));
}
