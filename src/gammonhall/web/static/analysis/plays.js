/** The table of a roll's ranked plays. */

import { html } from "../lib/dom.js";
import { say } from "../lib/words.js";
import { markBadge, percent, shortPlay, signed } from "./figures.js";

/**
 * Equity and winning chance are the roller's.
 * @typedef {object} Candidate
 * @property {number} rank
 * @property {string} play
 * @property {string} position after it
 * @property {number} equity
 * @property {number} win
 * @property {number} loss
 * @property {import("./figures.js").Mark | null} mark
 */

/**
 * @param {Candidate[]} plays
 * @param {object} options
 * @param {string} [options.played] the position that the play made in the game led to
 * @param {(play: Candidate) => void} options.onChoose
 */
export function playsTable(plays, { played, onChoose }) {
  const rows = plays.map((candidate, index) => {
    const choose = () => {
      rows.forEach((row, at) => row.querySelector("button")?.setAttribute("aria-pressed", String(at === index)));
      onChoose(candidate);
    };
    const own = candidate.position === played;
    return html(
      "tr",
      { onclick: choose, "data-played": own },
      html("td", { class: "muted" }, candidate.rank),
      html(
        "th",
        { scope: "row" },
        html(
          "button",
          { type: "button", "aria-pressed": String(index === 0) },
          shortPlay(candidate.play),
          own && html("span", { class: "tag" }, say("played")),
          own && markBadge(candidate.mark),
        ),
      ),
      html("td", {}, percent(candidate.win)),
      html("td", {}, signed(candidate.equity)),
      html("td", { "data-mark": candidate.mark }, index ? signed(-candidate.loss) : say("best")),
    );
  });
  return figuresTable(["#", say("Play"), say("Win"), say("Equity"), say("Loss")], rows, "plays");
}

/** @param {(string | Node)[]} headings @param {HTMLElement[]} rows @param {string} kind */
export function figuresTable(headings, rows, kind) {
  return html(
    "table",
    { class: `figures ${kind}` },
    html("thead", {}, html("tr", {}, headings.map((heading) => html("th", { scope: "col" }, heading)))),
    html("tbody", {}, rows),
  );
}
