// A player's finished games, and their results by partner.

/** @import { Outline, Player } from "../pages/types.js" */
import { gamesOf, latestOnly } from "../pages/matches.js";
import { Pager } from "../pages/pager.js";
import { dayText, facts, lineUp, playerLink, tableFacts } from "../pages/pieces.js";
import { html } from "../lib/dom.js";
import { url } from "../lib/site.js";
import { locale, say } from "../lib/words.js";

/** @param {Outline} table @param {string} player @returns {[words: string, tone: string | null]} */
function outcome({ result, seats, series }, player) {
  if (series?.match_to && !series.match_over) return [say("Unfinished"), null];
  if (!result?.winner) return [result?.reason === "aborted" ? say("Called off") : say("Drawn"), null];
  const sides = new Set(Object.values(seats).filter((seat) => seat.player?.id === player).map(({ team }) => team));
  if (sides.size > 1) return [say("Both sides"), null];
  return sides.has(result.winner) ? [say("Won"), "won"] : [say("Lost"), "lost"];
}

/** @param {Outline & {rating_change: number | null}} table @param {string} player */
function gameRow(table, player) {
  const [words, tone] = outcome(table, player), played = table.result?.reason !== "aborted";
  const change = table.rating_change?.toLocaleString(locale, { signDisplay: "exceptZero", maximumFractionDigits: 0 });
  const href = url(played ? `/t/${table.id}/review` : `/t/${table.id}`);
  return html(
    "li",
    { "data-outcome": tone },
    html("a", { class: "whole", href }, facts([...tableFacts(table), dayText(table.changed)])),
    html("strong", { class: "outcome" }, words, change && html("span", {}, change.replace("-", "−"))),
    lineUp(table),
    gamesOfMatch(table, player),
  );
}

/** @param {Outline} table @param {string} player */
function gamesOfMatch(table, player) {
  const games = gamesOf(table, Object.values(table.seats).find((seat) => seat.player?.id === player)?.team ?? "");
  const links = games.map(({ id, points }, at) =>
    html(
      "a",
      { class: "tag", href: url(`/t/${id}/review`) },
      say("Game {number}: {points}", { number: at + 1, points }),
    )
  );
  return links.length > 0 && html("span", { class: "row match-games" }, links);
}

/** @param {{player: Player | null, games: number, wins: number}} partnership */
function partnerRow({ player, games, wins }) {
  const bar = html("span", { class: "share" }, (wins / games).toLocaleString(locale, { style: "percent" }));
  bar.style.setProperty("--share", `${100 * wins / games}%`);
  const name = player ? playerLink(player) : html("span", { class: "muted" }, say("The site’s bots"));
  return html("tr", {}, html("th", { scope: "row" }, name), html("td", {}, games), html("td", {}, bar));
}

/** @param {string} player */
export function showPast(player) {
  new Pager("#history", `/api/players/${player}/games`, (table) => gameRow(table, player), latestOnly).load();
  new Pager("#partners", `/api/players/${player}/partners`, partnerRow).load();
}
