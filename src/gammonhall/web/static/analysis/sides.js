/** The strips above and below a board: who plays each side, and their pips. */

import { checkerBadge, pips, seatName, teams } from "../board/index.js";
import { checkersOf } from "../board/seats.js";
import { fill, find, html } from "../lib/dom.js";
import { plural, say } from "../lib/words.js";

/** With the second seats of doubles, if any has a name. @param {string} variant @param {Record<string, string>} names */
function seated(variant, names) {
  return teams(variant, Object.keys(names).some((seat) => seat !== checkersOf(seat)));
}

/**
 * A team by its players or seats, since its own name says nothing of where it is on the screen.
 * @param {string} variant @param {string} team @param {Record<string, string>} [names]
 */
export function teamName(variant, team, names = {}) {
  return [...new Set(seated(variant, names)[team].map((seat) => names[seat] ?? seatName(seat)))].join(" & ");
}

/**
 * @param {object} shown
 * @param {string} shown.variant
 * @param {string} shown.position
 * @param {string} shown.near the team that the board is seen from
 * @param {string | null} shown.roller
 * @param {Record<string, string>} [shown.names]
 * @param {{to: number, score: Record<string, number>} | null} [shown.match]
 */
export function showSides({ variant, position, near, roller, names = {}, match }) {
  const left = pips(variant, position);
  for (const [team, seats] of Object.entries(seated(variant, names))) {
    fill(
      find(team === near ? "#near-side" : "#far-side"),
      seats.map((seat) =>
        html(
          "span",
          { class: "player", "data-rolling": seat === roller },
          checkerBadge(seat),
          html("bdi", {}, names[seat] ?? seatName(seat)),
          seat in left && html(
            "span",
            { class: "muted" },
            left[seat],
            html("span", { class: "unit" }, ` ${plural("pip", "pips", left[seat])}`),
          ),
        )
      ),
      match && html("span", { class: "points", title: say("Score") }, `${match.score[team]}/${match.to}`),
    );
  }
}

/** Scrolls no more than it must. On a phone held sideways, that takes the site's header out of the board's way. */
export function showWholeBoard() {
  find(".stage").scrollIntoView({ block: "nearest" });
}
