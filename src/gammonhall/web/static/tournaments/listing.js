// Tournaments in lists: on their own page, in the lobby and on the front page.

/** @import { Outline } from "./view.js" */
import { html } from "../lib/dom.js";
import { viewer } from "../lib/identity.js";
import { onNews } from "../lib/news.js";
import { api, url } from "../lib/site.js";
import { say } from "../lib/words.js";
import { showRows } from "../pages/pager.js";
import { dateText, progress, terms } from "./words.js";

const SHOWN = 5;
const LOOK_EVERY = 30_000;

/** @param {Outline} tournament */
function factsOf(tournament) {
  const { status, starts_at, created } = tournament, at = status === "finished" ? starts_at ?? created : starts_at;
  return [...status !== "playing" && at ? [dateText(at)] : [], ...terms(tournament)];
}

/** @param {Outline} tournament */
function parts(tournament) {
  const state = tournament.status === "finished" ? say("Finished") : progress(tournament);
  return [html("strong", {}, html("bdi", {}, tournament.name)), html("span", { class: "tag" }, state)];
}

/** For a list of the class "rows". @param {Outline} tournament */
export function tournamentRow(tournament) {
  const [name, state] = parts(tournament), href = url(`/tournaments/${tournament.id}`);
  const facts = html("span", { class: "terms" }, factsOf(tournament).flatMap((fact) => [html("span", {}, fact), " "]));
  return html("li", {}, html("div", {}, html("a", { class: "whole", href }, name), facts), state);
}

/** @param {HTMLElement} section @param {Outline[]} tournaments @param {(tournament: Outline) => Element} draw */
function show(section, tournaments, draw) {
  section.hidden = !tournaments.length;
  showRows(section.querySelector("ul") ?? section, tournaments.slice(0, SHOWN), draw);
}

/** The listed tournaments, for the lobby. @param {HTMLElement} section holds a list, and is hidden while that is empty */
export function followListed(section) {
  const read = () => api("GET", "/api/tournaments").then(({ items }) => show(section, items, tournamentRow), () => {});
  setInterval(() => document.hidden || read(), LOOK_EVERY);
  read();
}

/** The player's unfinished tournaments, drawn like the front page's tables. @param {HTMLElement} section */
export function followOwn(section) {
  /** @param {Outline} tournament */
  function entry(tournament) {
    const facts = html("span", { class: "sides" }, factsOf(tournament).join(" · "));
    return html("li", {}, html("a", { href: url(`/tournaments/${tournament.id}`) }, parts(tournament), facts));
  }

  async function read() {
    /** @type {{items: Outline[]}} */
    const { items } = viewer.get() ? await api("GET", "/api/me/tournaments") : { items: [] };
    show(section, items.filter(({ status }) => status !== "finished"), entry);
  }

  const again = () => read().catch(() => {});
  onNews("*", ({ type, tournament }) => (type === "ready" || tournament) && again());
  viewer.watch((player) => player || again());
  // The line may have been ready before this page's script was.
  again();
}
