// The entrants, and once a round has begun their places.

/** @import { Page } from "./main.js" */
/** @import { Standing } from "./view.js" */
import { find, html } from "../lib/dom.js";
import { locale, say } from "../lib/words.js";
import { showRows } from "../pages/pager.js";
import { rebuild, setText } from "../table/ui/kit.js";
import { figure, names } from "./words.js";

/** @typedef {[short: string, long: string, read: (standing: Standing) => string]} Column */

/** @type {Column} */
const POINTS = [say("Pts"), say("Points"), ({ points }) => figure(points)];
/** @type {Column[]} */
const TIE_BREAKS = [
  [say("Opp."), say("Opponents' points"), ({ opponents }) => figure(opponents)],
  [
    "+/−",
    say("Margin"),
    ({ margin }) => margin.toLocaleString(locale, { signDisplay: "exceptZero" }).replace("-", "−"),
  ],
];
/** @type {Column} */
const CONSOLATION = [say("Cons."), say("Wins in the consolation"), ({ consolation }) => figure(consolation)];

/** @param {string} short @param {string} long */
function heading(short, long) {
  const seen = html("span", { "aria-hidden": "true", title: long }, short);
  return html("th", { scope: "col" }, seen, html("span", { class: "sr-only" }, long));
}

/** @param {Page} page @param {(players: string[]) => void} manage */
export function mountStandings(page, manage) {
  /**
   * @param {{players: string[], rank: number | null, name: string, notes: string[], figures: string[], own: boolean,
   *   managed: boolean}} row
   */
  function draw({ players, rank, name, notes, figures, own, managed }) {
    const label = say("Options for {name}", { name });
    const menu = { type: "button", class: "small quiet", "aria-label": label, onclick: () => manage(players) };
    return html(
      "tr",
      { "data-own": own },
      html("td", {}, rank),
      html("th", { scope: "row" }, html("bdi", {}, name), notes.flatMap((note) => [" ", tag(note)])),
      figures.map((text) => html("td", {}, text)),
      managed && html("td", {}, html("button", menu, "⋯")),
    );
  }

  return function render() {
    const { tournament, reader } = page, { standings, waiting, round, format, no_device } = tournament;
    const managed = page.organising && tournament.status !== "finished";
    const breaks = format !== "knockout" ? TIE_BREAKS : tournament.consolation ? [CONSOLATION] : [];
    const columns = round ? [POINTS, ...breaks] : [];
    /** @param {string[]} players @param {string | false} note @param {Standing} [standing] */
    const row = (players, note, standing) => ({
      players,
      rank: round && standing ? standing.rank : null,
      name: names(tournament, players),
      notes: [note || "", players.some((each) => no_device.includes(each)) ? say("no device") : ""].filter(Boolean),
      figures: columns.map(([, , read]) => standing ? read(standing) : ""),
      own: players.includes(reader),
      managed,
    });
    const rows = [
      ...standings.map((standing) => row(standing.players, standing.withdrawn && say("has left"), standing)),
      ...waiting.map(({ player }) => row([player], say("no partner yet"))),
    ];
    find("#ranking").hidden = !rows.length;
    find("#scoring").hidden = !round;
    setText(find("#ranking-title"), round ? say("Standings") : say("Entrants"));
    rebuild(find("#standings thead"), [columns.length, managed], () =>
      html(
        "tr",
        {},
        heading("", say("Rank")),
        heading("", say("Name")),
        columns.map(([short, long]) => heading(short, long)),
        managed && heading("", say("Options")),
      ));
    showRows(find("#standings tbody"), rows, draw);
  };
}

/** @param {string} text */
function tag(text) {
  return html("span", { class: "tag" }, text);
}
