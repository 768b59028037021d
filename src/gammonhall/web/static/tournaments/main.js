// A tournament's page. Every part draws itself from the server's view whenever that, or the reader, changes.

/** @import { Tournament } from "./view.js" */
import { showClub } from "../clubs/event.js";
import { assign, find, html } from "../lib/dom.js";
import { viewer } from "../lib/identity.js";
import { api } from "../lib/site.js";
import { locale } from "../lib/words.js";
import { showRows } from "../pages/pager.js";
import { facts } from "../pages/pieces.js";
import { rebuild, setText } from "../table/ui/kit.js";
import { bracket } from "./bracket.js";
import { mountEntry } from "./entry.js";
import { Line } from "./line.js";
import { mountOrganiser } from "./organiser.js";
import { mountPairings } from "./pairings.js";
import { podium } from "./podium.js";
import { mountStandings } from "./standings.js";
import { logWords, progress, terms } from "./words.js";

/**
 * @typedef {object} Page
 * @property {Tournament} tournament
 * @property {string} reader empty for a stranger
 * @property {boolean} organising
 * @property {Line} line
 * @property {(action: string, body?: object, method?: string) => Promise<void>} send
 */

const root = find("#tournament");
const id = root.dataset.id ?? "";
/** @type {Page | null} */
let page = null;
/** @type {(() => void)[]} */
let parts = [];

const line = new Line(id, {
  tournament(tournament) {
    if (page) page.tournament = tournament;
    else mount(page = { tournament, reader: "", organising: false, line, send });
    render();
  },
});

/** @type {Page["send"]} */
async function send(action, body = {}, method = "POST") {
  line.take(await api(method, `/api/tournaments/${id}${action && `/${action}`}`, body));
}

/** @param {Page} page */
function mount(page) {
  const organiser = mountOrganiser(page);
  parts = [
    mountEntry(page),
    organiser.render,
    mountPairings(page, organiser.enterResult),
    mountStandings(page, organiser.manage),
  ];
}

function render() {
  if (!page) return;
  const { tournament } = page, { status, rounds, log } = tournament, reader = viewer.get()?.id ?? "";
  page.reader = reader;
  page.organising = tournament.organisers.includes(reader) || Boolean(viewer.get()?.operator);
  assign(root, { "data-status": status, "data-round": tournament.round });
  setText(find("#name"), tournament.name);
  const about = [...status === "playing" ? [progress(tournament)] : [], ...terms(tournament)];
  rebuild(find("#facts"), about, () => facts(about));
  for (const part of parts) part();
  showClub(find("#club"), tournament);

  find("#podium").hidden = status !== "finished" || !rounds.length;
  if (status === "finished") rebuild(find("#podium"), tournament.version, () => podium(tournament));
  find("#knockout").hidden = !rounds[0]?.bracket;
  if (rounds[0]?.bracket) rebuild(find("#bracket"), [tournament.version, reader], () => bracket(tournament, 0, reader));
  find("#history").hidden = !log.length;
  showRows(find("#log"), log.map((each) => ({ at: each.at, text: logWords(tournament, each) })).reverse(), logRow);
  for (const link of root.querySelectorAll("[data-begun]")) assign(link, { hidden: !rounds.length });
}

/** @param {{at: number, text: string}} line */
function logRow({ at, text }) {
  const when = new Date(1000 * at), isToday = when.toDateString() === new Date().toDateString();
  const time = when.toLocaleString(locale, { timeStyle: "short", dateStyle: isToday ? undefined : "short" });
  return html("li", {}, html("time", { datetime: when.toISOString() }, time), " ", text);
}

viewer.watch(render);
