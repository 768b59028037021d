// How the hall's pages show players, terms, seats, ratings and dates.

/** @import { Child } from "../lib/dom.js" */
/** @import { Outline, Terms } from "./types.js" */
import { checkerBadge } from "../board/figures.js";
import { gameOf } from "../board/games.js";
import { teams } from "../board/seats.js";
import { html } from "../lib/dom.js";
import { viewer } from "../lib/identity.js";
import { locale, say } from "../lib/words.js";
import { controlText } from "../table/clock.js";
import { scoreText, stakesFacts } from "./matches.js";
import { playerLink, playerName, seatLabel } from "./names.js";

export { playerLink, playerName };

/** @param {string} variant */
export function gameTitle(variant) {
  return gameOf(variant).title;
}

/** Short facts in a line. @param {Child[]} facts */
export function facts(facts) {
  return html("span", { class: "terms" }, facts.filter(Boolean).flatMap((fact) => [html("span", {}, fact), " "]));
}

/** @param {Terms} terms */
export function termFacts(terms) {
  const { variant, clock, rated } = terms;
  return [gameTitle(variant), ...stakesFacts(terms), controlText(clock), rated ? say("Rated") : say("Casual")];
}

/** @param {Outline} table */
export function tableFacts({ variant, time_control: clock, rated, hints, set_up, series, with_cube: cube, doubles }) {
  const terms = { variant, clock, rated, cube, doubles, match_to: series?.match_to };
  return [...termFacts(terms), hints && say("Hints on"), set_up && say("Set-up position")];
}

/**
 * The teams side by side.
 * @param {Outline} table @param {(seat: string) => Child} [vacancy] what to show for a free seat
 */
export function lineUp(table, vacancy) {
  /** @param {string} seat */
  const sitter = (seat) => {
    const { player, bot, reserved } = table.seats[seat], label = seatLabel(table, seat, viewer.get()?.id);
    if (!player && !bot && !reserved && vacancy) return vacancy(seat);
    const name = player ? playerName({ name: label, bot: player.bot }) : html("span", { class: "muted" }, label);
    const title = bot && say("Level {level}", { level: bot });
    const level = bot && html("span", { class: "tag", title, role: "img", "aria-label": title }, bot);
    return html("span", { class: "sitter" }, checkerBadge(seat), name, level);
  };
  const sides = Object.values(teams(table.variant, table.doubles)).map((seats) => html("span", {}, seats.map(sitter)));
  const score = scoreText(table, Object.values(teams(table.variant, table.doubles)));
  const versus = () => score ? html("strong", { class: "score" }, score) : html("span", { class: "versus" }, say("vs"));
  return html("span", { class: "line-up" }, sides.flatMap((side, at) => at ? [versus(), side] : [side]));
}

/** @param {number} at Unix time */
export function dayText(at) {
  return new Date(1000 * at).toLocaleDateString(locale, { dateStyle: "medium" });
}

/** @param {number} at Unix time */
export function momentText(at) {
  return new Date(1000 * at).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
}
