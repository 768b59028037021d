// The two sides of a game, with its winners marked.

/** @import { Game, Tournament } from "./view.js" */
import { checkerBadge } from "../board/figures.js";
import { teams } from "../board/seats.js";
import { html } from "../lib/dom.js";
import { say } from "../lib/words.js";
import { called } from "./words.js";

/** @param {boolean} won */
export function winnerMark(won) {
  return won && html("span", { class: "won", role: "img", "aria-label": say("Won") }, "✓");
}

/** @param {Tournament} tournament @param {Game} game */
export function sidesOf(tournament, { seats, result }) {
  return Object.entries(teams(tournament.variant, tournament.doubles)).map(([team, own]) => ({
    team,
    sitters: own.map((seat) => ({ seat, name: called(tournament, seats[seat]) })),
    won: result?.winner ? result.winner === team : null,
  }));
}

/** @param {ReturnType<typeof sidesOf>[number]} side */
export function side({ team, sitters, won }) {
  const people = sitters.map(({ seat, name }) => html("span", {}, checkerBadge(seat), html("bdi", {}, name)));
  const attributes = { class: "side", "data-team": team, "data-won": won === null ? null : String(won) };
  return html("div", attributes, html("span", { class: "people" }, people), winnerMark(won === true));
}
