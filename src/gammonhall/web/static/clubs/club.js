// A club's page.

/** @import { Club, Member } from "./types.js" */
import { showProblem } from "../home/problem.js";
import { fill, find, html } from "../lib/dom.js";
import { ensureGuest, viewer } from "../lib/identity.js";
import { onNews } from "../lib/news.js";
import { api, url } from "../lib/site.js";
import { download } from "../pages/download.js";
import { ask } from "../pages/forms.js";
import { showRows } from "../pages/pager.js";
import { rebuild, report } from "../table/ui/kit.js";
import { linkCard } from "../table/ui/links.js";
import { tournamentRow } from "../tournaments/listing.js";
import { sameAgain } from "./event.js";
import { memberChip } from "./member.js";
import { scheme, seasonName, seasonTable } from "./season.js";

const path = `/api/clubs/${find("#club").dataset.club}`, chooser = find("#seasons", HTMLSelectElement);
/** @type {Club} */
let club;
let readings = 0;

async function read() {
  const reading = ++readings, season = new URLSearchParams(location.search).get("season");
  try {
    const found = await api("GET", path, season ? { season } : undefined);
    if (reading !== readings) return;
    club = found;
    find("#problem").hidden = true;
    show();
  } catch (error) {
    showProblem(find("#problem"), error);
  }
  find("#club").removeAttribute("aria-busy");
}

/** @param {string} method @param {string} action @param {object} [body] */
async function change(method, action, body = {}) {
  await api(method, path + action, body);
  await read();
}

/** @param {string} season */
function turnTo(season) {
  history.replaceState(null, "", `?season=${season}`);
  return read();
}

function show() {
  const you = viewer.get(), own = club.members.find(({ player }) => player === you?.id);
  const organises = Boolean(own?.organiser || you?.operator), present = club.season.number === club.seasons.length;
  for (const [role, holds] of Object.entries({ stranger: !own, member: own, organiser: organises })) {
    for (const part of document.querySelectorAll(`#club [data-for=${role}]`)) part.toggleAttribute("hidden", !holds);
  }
  find("#club-name").textContent = club.name;
  showEvents(organises, present);
  showSeason(you?.id);
  find("#new-season").hidden = !(organises && present && club.events.some(({ status }) => status !== "waiting"));
  find("#members").hidden = false;
  find("#members h2 .tag").textContent = String(club.members.length);
  const members = club.members.map((member) => ({ member, player: club.players[member.player], organises }));
  members.sort((a, b) => +b.member.organiser - +a.member.organiser || a.player.name.localeCompare(b.player.name));
  showRows(
    find("#members ul"),
    members,
    ({ member, player }) => memberChip(member, player, organises && (() => changeRole(member))),
  );
}

/** @param {boolean} organises @param {boolean} present */
function showEvents(organises, present) {
  const coming = club.events.filter(({ status }) => status !== "finished");
  const past = club.events.filter(({ status }) => status === "finished").reverse();
  showRows(find("#coming ul"), coming, tournamentRow);
  showRows(find("#past ul"), past, (event) => tournamentRow({ ...event, starts_at: event.at }));
  find("#coming").hidden = !present && !coming.length;
  find("#coming .empty").hidden = coming.length > 0;
  find("#past").hidden = !past.length;
  find("#again").hidden = !organises || coming.length > 0 || !past.length;
  find("#again").onclick = () => report(sameAgain(past[0]));
}

/** @param {string} [reader] */
function showSeason(reader) {
  const { season, seasons, standings, events, players } = club;
  find("#season").hidden = false;
  find("#season-title").textContent = seasonName(season);
  chooser.hidden = seasons.length < 2;
  rebuild(chooser, seasons, () => seasons.map((each) => html("option", { value: each.number }, seasonName(each))));
  chooser.value = String(season.number);
  rebuild(find("#season table"), [standings, events, players, reader], () => seasonTable(club, reader));
  find(".season-table").hidden = find("#csv").hidden = !standings.length;
  find("#season .empty").hidden = standings.length > 0;
  find("#scheme").textContent = scheme(club);
}

/** @param {Member} member */
function changeRole({ player, organiser, no_device }) {
  find("#member-title").textContent = club.players[player].name;
  find("#member [value=organiser]", HTMLInputElement).disabled = no_device;
  find(`#member [value=${organiser ? "organiser" : "member"}]`, HTMLInputElement).checked = true;
  ask(
    "member",
    ({ role }) => change("POST", role === "none" ? "/remove" : "/organiser", { player, on: role !== "member" }),
  );
}

/** @param {string} id @param {Record<string, unknown>} values @param {import("../pages/forms.js").Action} action */
function askWith(id, values, action) {
  for (const [name, value] of Object.entries(values)) {
    find(`#${id} [name=${name}]`, HTMLInputElement).value = String(value ?? "");
  }
  ask(id, action);
}

/** @param {Record<string, string>} values */
const seasonTerms = ({ name, best }) => ({ name: name.trim() || null, best: Number(best) || null });

/** @param {string} [name] */
async function join(name) {
  await ensureGuest(name);
  await change("POST", "/join");
}

async function invite() {
  fill(find("#link-body"), linkCard(await api("GET", `${path}/invitation`)));
  find("#link", HTMLDialogElement).showModal();
}

const CLICKS = {
  join: () => viewer.get() ? report(join()) : ask("joining", ({ name }) => join(name)),
  invite: () => report(invite()),
  leave: () => report(change("POST", "/leave")),
  csv: () => report(download(`${path}/standings.csv?season=${club.season.number}`)),
  rename: () => askWith("renaming", { name: club.name }, (values) => change("PATCH", "", values)),
  remove: () => ask("removing", () => api("DELETE", path).then(() => location.assign(url("/clubs")))),
  "change-season"() {
    const { number, name, best } = club.season;
    askWith("changing", { name, best }, (values) => change("PUT", `/seasons/${number}`, seasonTerms(values)));
  },
  "new-season"() {
    askWith("beginning", { best: club.season.best }, async (values) => {
      await turnTo((await api("POST", `${path}/seasons`, seasonTerms(values))).season.number);
    });
  },
};
for (const [id, act] of Object.entries(CLICKS)) find(`#${id}`).addEventListener("click", act);
chooser.addEventListener("change", () => turnTo(chooser.value));
viewer.watch(() => club && show());
onNews("club", read);
onNews("tournament", read);
document.addEventListener("visibilitychange", () => document.hidden || read());
read();
