/** Draws a rules page's diagrams with the real board. */

import { Board, boardSettings, checkerBadge } from "../board/index.js";
import { find } from "../lib/dom.js";

const { variant = "" } = find(".rules").dataset;

for (const figure of document.querySelectorAll("figure")) {
  const { position = "", dice, play, team, layer, cube = "null" } = figure.dataset;
  const board = new Board(find("div", HTMLElement, figure), { variant, position, team: team || null, diagram: true });
  board.setCube(JSON.parse(cube));
  if (dice) board.setDice([...dice].map(Number));
  if (play) board.setArrows(layer === "suggestion" ? layer : "best", play);
}

find("#board-settings").append(...boardSettings());

for (const cell of document.querySelectorAll("th")) {
  if (cell.dataset.badge) cell.prepend(checkerBadge(cell.dataset.badge), " ");
}
