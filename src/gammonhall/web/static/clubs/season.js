// A season's table, and the words that explain it.

/** @import { Club, Event, Line, Season } from "./types.js" */
import { html } from "../lib/dom.js";
import { url } from "../lib/site.js";
import { listed, locale, plural, say } from "../lib/words.js";
import { playerLink } from "../pages/names.js";

/** @param {Season} season */
export function seasonName({ name, number }) {
  return name ?? say("Season {number}", { number });
}

/** @param {Club} club */
export function scheme({ points, season: { best } }) {
  const values = { points: listed(points.slice(0, -1)), places: points.length - 1, least: Math.min(...points) };
  return [
    say(
      "A night gives {points} points to its first {places} places, and {least} to everybody else who played.",
      values,
    ),
    best
      ? plural("Each player’s best night counts.", "Each player’s best {count} nights count.", best)
      : say("Every night counts."),
    say("Ties go to whoever has won more nights."),
  ].join(" ");
}

/** @param {Event} event */
function nightHeading({ id, name, at }) {
  const day = new Date(1000 * at).toLocaleDateString(locale, { day: "numeric", month: "short" });
  return html("th", { scope: "col" }, html("a", { href: url(`/tournaments/${id}`), title: name }, day));
}

/** @param {Line} line @param {number} night */
function score({ scores, counted }, night) {
  if (scores[night] === null) return "–";
  if (counted.includes(night)) return scores[night];
  return [html("s", {}, scores[night]), html("span", { class: "sr-only" }, ` ${say("does not count")}`)];
}

/** The latest night comes first, so that a phone shows it. @param {Club} club @param {string} [reader] */
export function seasonTable({ events, nights, standings, players }, reader) {
  const played = events.filter(({ id }) => nights.includes(id)), order = [...played.keys()].reverse();
  const headings = [say("Rank"), say("Player"), say("Points")].map((words) => html("th", { scope: "col" }, words));
  const rows = standings.map((line) =>
    html(
      "tr",
      { "data-mine": line.player === reader },
      html("td", {}, html("span", { class: "rank", "data-rank": line.rank }, line.rank)),
      html("th", { scope: "row" }, playerLink(players[line.player])),
      html("td", {}, html("strong", {}, line.points)),
      order.map((night) => html("td", { class: "muted" }, score(line, night))),
    )
  );
  const head = html("tr", {}, headings, order.map((night) => nightHeading(played[night])));
  return [html("thead", {}, head), html("tbody", {}, rows)];
}
