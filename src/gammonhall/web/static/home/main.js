// The front page.

import { gameOf } from "../board/games.js";
import { Board, teams } from "../board/index.js";
import { fill, find, html } from "../lib/dom.js";
import { ensureGuest, viewer } from "../lib/identity.js";
import { withSeed } from "../lib/seed.js";
import { Setting } from "../lib/settings.js";
import { api, url } from "../lib/site.js";
import { showDue } from "../puzzles/due.js";
import { followOwn } from "../tournaments/listing.js";
import { LEVELS, pace, tutorOffer } from "./levels.js";
import { showProblem } from "./problem.js";
import { setUpForm } from "./set_up.js";
import { followTables } from "./tables.js";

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
  if (tutorOffer.get() === "none") tutorOffer.set("open");
  const seats = Object.values(teams(variant)).flat().map((seat, at) => [seat, at ? `bot:${level.value}` : "me"]);
  return openTable({
    variant,
    seats: Object.fromEntries(seats),
    cube: gameOf(variant).cube_is_usual,
    pace: pace.get(),
  });
}

/** An account's name is fixed, so its field goes away. */
function greet() {
  const player = viewer.get();
  find("#name-field").hidden = Boolean(player?.account);
  if (player?.account) name.value = "";
  else if (player && document.activeElement !== name) name.value = player.name;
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
    naming = naming.then(() => ensureGuest(name.value)).then(() => {}, complain);
  }
});
for (const button of document.querySelectorAll("button")) {
  const { quick, setUp: variant } = button.dataset;
  if (quick) button.addEventListener("click", () => playBots(quick).catch(complain));
  if (variant) button.addEventListener("click", () => setUp({ variant }));
}
for (const game of document.querySelectorAll(".games:not(.minor) .game")) {
  const picture = find(".picture", HTMLElement, game), { position = "", team } = picture.dataset;
  new Board(picture, { variant: game.getAttribute("data-variant") ?? "", position, team, diagram: true });
}

const query = new URLSearchParams(location.search);
const wish = { variant: query.get("variant") ?? "", start: query.get("start") ?? "", listed: query.has("public") };
const opponent = query.get("invite");
if (opponent) {
  api("GET", `/api/players/${encodeURIComponent(opponent)}`).then((invited) => setUp({ ...wish, invited }), complain);
} else if (wish.variant) setUp(wish);

greet();
viewer.watch(greet);
followTables(complain);
followOwn(find("#own-tournaments"));
showDue(find("#due"));
// The browser may bring the page back from its history.
addEventListener("pageshow", () => opening = false);
