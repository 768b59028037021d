// The front page.

import { refreshViewer } from "../app/header.js";
import { Board, teams } from "../board/index.js";
import { fill, find, html } from "../lib/dom.js";
import { ensureGuest, me } from "../lib/identity.js";
import { withSeed } from "../lib/seed.js";
import { Setting } from "../lib/settings.js";
import { api, url } from "../lib/site.js";
import { LEVELS } from "./levels.js";
import { showName } from "./name.js";
import { showProblem } from "./problem.js";
import { setUpForm } from "./set_up.js";
import { showTables } from "./tables.js";

const name = find("#name", HTMLInputElement), problem = find("#problem"), level = find("#level", HTMLSelectElement);
const chosenLevel = new Setting("level", 3);
/** Settles when the name is saved. Leaving the field by clicking "Play" must not make two guests. */
let naming = Promise.resolve();
let opening = false;

/** @param {object} request */
async function openTable(request) {
  if (opening) return;
  opening = true;
  try {
    await naming;
    await ensureGuest(name.value);
    const { id } = await withSeed((share) => api("POST", "/api/tables", { ...request, ...share }));
    location.assign(url(`/t/${id}`));
  } catch (error) {
    opening = false;
    throw error;
  }
}

/** @param {string} variant */
function playBots(variant) {
  const seats = Object.values(teams(variant)).flat().map((seat, at) => [seat, at ? `bot:${level.value}` : "me"]);
  return openTable({ variant, seats: Object.fromEntries(seats) });
}

async function greet() {
  const player = await me();
  if (!player) return;
  showName(name, player);
  showTables(await api("GET", "/api/me/tables"), player.id);
}

/** @param {unknown} error */
const complain = (error) => showProblem(problem, error);
const setUp = setUpForm(openTable);

fill(
  level,
  LEVELS.map((label, at) => html("option", { value: at + 1, selected: at + 1 === chosenLevel.get() }, label)),
);
level.addEventListener("change", () => chosenLevel.set(Number(level.value)));
name.addEventListener("change", () => {
  if (name.value.trim()) {
    naming = naming.then(() => ensureGuest(name.value)).then(refreshViewer).then(() => {}, complain);
  }
});
for (const button of document.querySelectorAll("button")) {
  const { quick, setUp: variant } = button.dataset;
  if (quick) button.addEventListener("click", () => playBots(quick).catch(complain));
  if (variant) button.addEventListener("click", () => setUp(variant));
}
for (const game of document.querySelectorAll(".game")) {
  const picture = find(".picture", HTMLElement, game), { position = "", team } = picture.dataset;
  new Board(picture, { variant: game.getAttribute("data-variant") ?? "", position, team, diagram: true });
}

const query = new URLSearchParams(location.search);
if (query.has("variant")) setUp(query.get("variant") ?? "", query.get("start") ?? "", query.has("public"));

// Also when the browser brings the page back from its history, or the tab to the front.
addEventListener("pageshow", () => {
  opening = false;
  greet().catch(complain);
});
document.addEventListener("visibilitychange", () => document.hidden || greet().catch(complain));
