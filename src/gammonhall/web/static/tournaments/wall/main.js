// The wall: a tournament for a projector. Nobody touches it, so whatever does not fit shrinks, and then takes turns.

/** @import { Standing, Tournament } from "../view.js" */
import { assign, fill, find, html } from "../../lib/dom.js";
import { api } from "../../lib/site.js";
import { say } from "../../lib/words.js";
import { showRows } from "../../pages/pager.js";
import { setText } from "../../table/ui/kit.js";
import { bracket } from "../bracket.js";
import { Line } from "../line.js";
import { podium } from "../podium.js";
import { side, sidesOf } from "../sides.js";
import { roundInPlay, takesEntries } from "../view.js";
import { byeWords, called, coming, figure, names, progress, terms } from "../words.js";
import { Boards } from "./boards.js";
import { fit, turnPage } from "./fit.js";

/** Rounds that are over make room for the others. A larger bracket cannot be read from across a room. */
const BRACKET_ROUNDS = { least: 3, most: 4 };
const PAGE_LASTS = 10_000;

const wall = find("#wall"), id = wall.dataset.id ?? "";
const boards = new Boards(find("#boards"));
const fitted = [...wall.querySelectorAll("[data-fit]")].filter((each) => each instanceof HTMLElement);
/** @type {Tournament | undefined} */
let shown;
let hasCode = false;

const line = new Line(id, { tournament: show, boards: (changed) => boards.update(changed) });

/** @param {Tournament} tournament */
function show(tournament) {
  const { status, rounds, standings, waiting } = shown = tournament, last = rounds.at(-1);
  const phase = status !== "playing" ? status : roundInPlay(tournament) ? "round" : "break";
  const over = rounds.length - Number(phase === "round"), planned = tournament.planned_rounds;
  const skipped = Math.max(0, Math.min(over, planned - BRACKET_ROUNDS.least));
  const hasBracket = Boolean(last?.bracket) && planned - skipped <= BRACKET_ROUNDS.most;
  assign(wall, { "data-phase": phase, "data-bracket": hasBracket });
  setText(find("#name"), tournament.name);
  setText(
    find("#headline"),
    phase === "break" ? say("Results of round {round}", { round: rounds.length }) : progress(tournament),
  );
  setText(find("#scan"), takesEntries(tournament) ? say("Scan to enter") : say("Scan to follow"));
  find("#byes").hidden = !last?.byes.length || status === "finished";
  setText(find("#byes"), byeWords(tournament, last?.byes ?? []));

  const arrivals = last ? [] : [
    ...standings.map(({ players }) => ({ players, name: names(tournament, players), alone: false })),
    ...waiting.map(({ player }) => ({ players: [player], name: called(tournament, player), alone: true })),
  ];
  showRows(
    find("#arrivals"),
    arrivals,
    ({ name, alone }) => html("li", { "data-alone": alone }, html("bdi", {}, name)),
  );
  const games = phase === "break" ? last?.tables ?? [] : [];
  fill(
    find("#results"),
    games.map((game) => html("li", {}, html("b", {}, game.number), sidesOf(tournament, game).map(side))),
  );
  showRows(
    find("#ranking"),
    last ? standings.map((each) => ({ ...each, name: names(tournament, each.players) })) : [],
    place,
  );
  fill(find("#bracket"), hasBracket ? bracket(tournament, skipped) : []);
  fill(find("#podium"), last && status === "finished" ? podium(tournament) : []);
  boards.seat(tournament);
  tick();
  layOut();
  if (!hasCode) showCode().catch(() => {});
}

/** @param {Standing & {name: string}} standing */
function place({ rank, name, points, withdrawn }) {
  const cells = [html("span", {}, rank), html("bdi", {}, name), html("b", {}, figure(points))];
  return html("li", { "data-left": withdrawn }, cells);
}

async function showCode() {
  const { url, qr, local_only } = await api("GET", `/api/tournaments/${id}/invitation`);
  hasCode = true;
  assign(find("#qr"), { src: qr, hidden: false });
  const pieces = String(url).replace("https://", "").match(/[^/]+\/*/g) ?? [];
  fill(find("#address"), pieces.flatMap((piece) => [piece, document.createElement("wbr")]));
  find("#local-only").hidden = !local_only;
}

function tick() {
  if (!shown) return;
  setText(find("#detail"), coming(shown, line.now()) || terms(shown).join(" · "));
  boards.tick(line.now(), line.connection.link === "online");
}

function layOut() {
  boards.layOut();
  fitted.forEach(fit);
}

/** Only a secure site may ask, and the browser can refuse. */
function keepAwake() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

const resizing = new ResizeObserver(() => requestAnimationFrame(layOut));
for (const part of ["#stage", "#code"]) resizing.observe(find(part));
setInterval(tick, 250);
setInterval(() => [find("#boards"), ...fitted].forEach(turnPage), PAGE_LASTS);
find("#full-screen").hidden = !document.fullscreenEnabled;
find("#full-screen").addEventListener("click", () => {
  (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(
    () => {},
  );
});
document.addEventListener("visibilitychange", keepAwake);
keepAwake();
