/** A lesson: the page's sections, one at a time, each exercise played on the real board. */

import { Board, describePosition, gameOf, teams } from "../board/index.js";
import { announce } from "../lib/announce.js";
import { fill, find, html } from "../lib/dom.js";
import { withSeed } from "../lib/seed.js";
import { api, reasonOf, url } from "../lib/site.js";
import { listed, say } from "../lib/words.js";
import { Decision } from "./decision.js";
import { Exercise } from "./exercise.js";

const { variant = "" } = find(".lesson").dataset;
const cube = "cube" in find(".lesson").dataset;
const { openings: [start], has_engine } = gameOf(variant);
const pages = [...find("#pages").querySelectorAll("section")];
const board = new Board(find("#board"), { variant, position: start });
const [back, undo, show, skip, onward] = ["back", "undo", "show", "skip", "onward"].map((id) =>
  find(`#${id}`, HTMLButtonElement)
);
const feedback = find("#feedback");

let index = 0;
/** @type {Exercise | Decision | null} */
let exercise = null;

/** @param {number} page */
function open(page, { focus = true } = {}) {
  index = page;
  exercise?.stop();
  history.replaceState(null, "", index ? `#${index}` : location.pathname);
  for (const section of pages) section.hidden = section !== pages[index];
  const Task = pages[index].matches(".decision") ? Decision : pages[index].matches(".exercise") ? Exercise : null;
  Object.assign(find("#progress"), { max: pages.length - 1, value: index });
  find("#progress-words").textContent = Task ? say("{index} of {total}", { index, total: pages.length - 2 }) : "";
  feedback.hidden = true;
  back.hidden = !index;
  undo.ariaDisabled = "true";
  exercise = Task && new Task(board, pages[index].dataset, { solved, failed });
  if (exercise instanceof Decision) decide(exercise);
  else if (exercise) attempt(exercise);
  else rest();
  const { position = start, dice } = pages[index].dataset;
  find("#board-words").textContent = describePosition(variant, position) +
    (dice ? ` ${say("The dice: {dice}.", { dice: listed(dice) })}` : "");
  if (focus) find("h2", HTMLElement, pages[index]).focus();
}

/** @param {Exercise} task */
function attempt(task) {
  if (task.mode === "adopt") offer(say("Adopt"), () => task.adopt());
  else onward.hidden = true;
  undo.hidden = false;
  show.hidden = skip.hidden = !onward.hidden;
  task.start();
}

/** @param {Decision} task */
function decide(task) {
  onward.hidden = true;
  fill(
    find("#choices"),
    task.choices.map(([choice, label]) =>
      html("button", { type: "button", onclick: () => task.choose(choice) }, label)
    ),
  );
  task.start();
}

/** The first and the last page have only the starting position to look at. */
function rest() {
  board.setPosition(start, { glide: true });
  board.setDice(null);
  board.setCube(cube ? { value: 1 } : null);
  if (!index) offer(say("Start"), () => open(1));
  else offer(say("Play a game"), has_engine ? play : () => location.assign(url("/")));
}

/** @param {string} text */
function solved(text) {
  tell(text, "good");
  offer(say("Next"), () => open(index + 1));
  onward.focus();
}

/** @param {string} text */
function failed(text) {
  tell(text, "warn");
  offer(say("Try again"), () => open(index));
  onward.focus();
}

/** Leaves one thing to do. @param {string} label @param {() => unknown} action */
function offer(label, action) {
  undo.hidden = show.hidden = skip.hidden = true;
  fill(find("#choices"));
  Object.assign(onward, { hidden: false, textContent: label, onclick: action });
}

/** @param {string} text @param {"good" | "warn"} tone */
function tell(text, tone) {
  Object.assign(feedback, { hidden: false, textContent: text, className: `notice ${tone}` });
  feedback.scrollIntoView({ block: "nearest" });
  announce(text);
}

async function play() {
  const [[me, partner], opponents] = Object.values(teams(variant));
  const seats = { [me]: "me", ...Object.fromEntries(opponents.map((seat) => [seat, "bot:1"])) };
  if (partner) seats[partner] = "bot:3";
  onward.onclick = null;
  try {
    const table = await withSeed((share) =>
      api("POST", "/api/tables", { variant, seats, hints: true, cube, ...share })
    );
    location.assign(url(`/t/${table.id}`));
  } catch (error) {
    tell(reasonOf(error), "warn");
    onward.onclick = play;
  }
}

function follow({ focus = true } = {}) {
  const page = Number(location.hash.slice(1));
  if (page in pages || !index) open(page in pages ? page : 0, { focus });
}

back.onclick = () => open(index - 1);
skip.onclick = () => open(index + 1);
undo.onclick = () => board.undo();
show.onclick = () => exercise instanceof Exercise && exercise.showAnswer();
board.on("change", ({ play }) => undo.ariaDisabled = String(!play));
addEventListener("hashchange", () => follow());
// The back button can bring the page back as it was left, with its game already started.
addEventListener("pageshow", ({ persisted }) => persisted && open(index));
follow({ focus: false });
