/** A strategy page's boards, and the tables of opening rolls that steer them. */

import { shortPlay } from "../analysis/figures.js";
import { Board, teamOf } from "../board/index.js";
import { assign, find } from "../lib/dom.js";

const { variant = "" } = find(".strategy").dataset;

/** @param {Board} board @param {DOMStringMap} choice */
function show(board, { dice = "", play, other, seat }) {
  board.setDice([...dice].map(Number));
  board.setArrows("mistake", other ?? null, seat);
  board.setArrows("best", play ?? null, seat);
}

for (const link of document.querySelectorAll("a")) {
  const { position, seat } = link.dataset;
  if (!position || !seat) continue;
  const board = new Board(find("div", HTMLElement, link), { variant, position, team: teamOf(seat), diagram: true });
  show(board, link.dataset);
  const rows = [...link.parentElement?.querySelector("tbody")?.rows ?? []];
  for (const row of rows) {
    row.addEventListener("click", () => {
      for (const other of rows) assign(find("button", HTMLElement, other), { "aria-pressed": String(other === row) });
      link.href = row.dataset.href ?? "";
      show(board, row.dataset);
    });
  }
}

for (const play of document.querySelectorAll(".play")) play.textContent = shortPlay(play.textContent ?? "");
