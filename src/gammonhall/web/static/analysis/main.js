/** The analysis board. The address holds the position, dice and stakes, so the browser's Back takes a play back. */

import { Board, circle, gameOf, teamOf } from "../board/index.js";
import { assign, fill, find, html } from "../lib/dom.js";
import { shortcut } from "../lib/keys.js";
import { api, Problem, reasonOf, url } from "../lib/site.js";
import { say } from "../lib/words.js";
import { Editor } from "./editor.js";
import { offerCopying, showNotations } from "./notations.js";
import { exportPicture, playAgainstBots } from "./onward.js";
import { Ranking } from "./ranking.js";
import { Setup } from "./setup.js";
import { showSides, showWholeBoard, teamName } from "./sides.js";
import { StakesForm, stakesInAddress } from "./stakes.js";

const { variant = "", opening = "", team } = find("#analysis").dataset;
const field = find("#position", HTMLInputElement), picker = find("#dice", HTMLFormElement);
const selector = find("#variant", HTMLSelectElement);
const hasNotations = !find("#notations").hidden;
const board = new Board(find("#board"), { variant, position: opening, team });
const ranking = new Ranking(board);
const editor = new Editor(board, variant, (position) => {
  board.setPosition(position);
  go(position, "", "replaceState");
});
const stakesForm = new StakesForm(variant, (stakes) => {
  go(board.position, new URLSearchParams(location.search).get("dice") ?? "", "replaceState", stakes);
});
/** The most that the server reads. Programs put their IDs first. */
const MAX_PASTED = 2000;
/** Grows with every new position or roll, so that answers about an earlier one are dropped. */
let visits = 0;
/** Whose checkers move in the position shown. */
let mover = "";

/** @param {string} position @param {string} dice @param {"pushState" | "replaceState"} how */
function go(position, dice, how = "pushState", stakes = stakesInAddress()) {
  const state = { depth: (history.state?.depth ?? 0) + (how === "pushState" ? 1 : 0) };
  history[how](state, "", url("/analysis", { variant, position, ...dice && { dice }, ...stakes }));
  return show();
}

/** @param {string} dice in any of the typed forms */
function faces(dice) {
  return (dice.match(/[1-6]/g) ?? []).slice(0, 2).map(Number);
}

/** @returns {Promise<void>} */
async function show() {
  const visit = ++visits, query = new URLSearchParams(location.search);
  const text = query.get("position") ?? opening, dice = query.get("dice") ?? "";
  field.value = text;
  picker.reset();
  faces(dice).forEach((face, die) => find(`[name="die${die}"][value="${face}"]`, HTMLInputElement).checked = true);
  assign(find("#back"), { "aria-disabled": String(!history.state?.depth && !editor.canUndo) });
  complain(null);
  ranking.clear(say("Thinking…"));
  board.withdraw();
  board.setDice(null);
  board.setCube(stakesForm.show(stakesInAddress()));
  setPlayable(null);
  showNotations([]);
  try {
    const facts = await api("GET", `/api/rules/${variant}/position`, { text }).catch((error) => {
      if (!(error instanceof Problem && error.status === 422) || text === board.position) throw error;
    });
    if (visit !== visits) return;
    if (!facts) return await translate(visit, text);
    const { position, to_move, result, notice } = facts;
    field.value = position;
    mover = to_move;
    if (position !== board.position) board.setPosition(position, { glide: true });
    showPlayers();
    fill(find("#notice"), notice).hidden = !notice;
    if (result) {
      return ranking.clear(
        result.winner ? say("{team} won.", { team: teamName(variant, result.winner) }) : say("The game is a draw."),
      );
    }
    setPlayable(position);
    await Promise.all([offer(visit, position, dice), write(visit, position, dice), advise(visit, position, dice)]);
  } catch (error) {
    if (visit !== visits) return;
    showPlayers();
    ranking.clear("");
    find("#notice").hidden = true;
    // A position that is being set up by hand passes through many that cannot exist.
    if (!(editor.active && text === board.position && error instanceof Problem && error.status === 422)) {
      complain(error);
    }
  }
}

/** Text that is not a position may be another program's ID. @param {number} visit @param {string} text */
async function translate(visit, text) {
  const read = await api("GET", `/api/analysis/${variant}/read`, { text });
  if (visit !== visits) return;
  if (read.variant !== variant) return location.replace(url("/analysis", { variant: read.variant, position: text }));
  if (board.team !== teamOf(circle(variant, read.position)[0])) board.flip();
  showEditor(false);
  await go(read.position, read.dice, "replaceState", read.stakes ?? stakesInAddress());
  if (read.notice && visits === visit + 1) fill(find("#notice"), read.notice).hidden = false;
}

/** @param {number} visit @param {string} position @param {string} dice */
async function write(visit, position, dice) {
  if (!hasNotations) return;
  const written = await api("GET", `/api/analysis/${variant}/write`, { position, dice, ...stakesInAddress() });
  if (visit === visits) showNotations(written);
}

/** @param {number} visit @param {string} position @param {string} dice */
async function offer(visit, position, dice) {
  if (!dice) return;
  const graph = await api("GET", `/api/rules/${variant}/steps`, { position, dice });
  if (visit !== visits) return;
  board.setDice(faces(dice).sort().reverse(), circle(variant, position)[0]);
  if (!editor.active && graph.nodes[0].steps.length) board.offer(graph);
}

/** @param {number} visit @param {string} position @param {string} dice */
async function advise(visit, position, dice) {
  if (editor.active) return ranking.clear("");
  const opinion = await api("GET", `/api/analysis/${variant}`, { position, ...dice && { dice }, ...stakesInAddress() });
  if (visit === visits) ranking.show({ variant, position, dice, mover }, opinion, "cube" in stakesInAddress());
}

function showPlayers() {
  showSides({ variant, position: board.position, near: board.team, roller: circle(variant, board.position)[0] });
  editor.refresh();
}

/** @param {string | null} position */
function setPlayable(position) {
  find("#against-bots", HTMLButtonElement).disabled = !position;
  assign(find("#with-friends"), { href: position && url("/", { variant, start: position }) });
}

/** @param {unknown} error */
function complain(error) {
  fill(find("#problem"), error !== null && html("p", { class: "notice danger" }, reasonOf(error)));
}

/** @param {string} id @param {() => unknown} act */
function onClick(id, act) {
  find(id).addEventListener("click", () => Promise.resolve(act()).catch(complain));
}

/** @param {boolean} active */
function setEditing(active) {
  showEditor(active);
  return go(board.position, "", active ? "pushState" : "replaceState");
}

/** @param {boolean} active */
function showEditor(active) {
  editor.setActive(active);
  find("#thinking").hidden = active;
}

function finishEditing() {
  find("#edit").focus();
  return setEditing(false);
}

/** Setting up is one step for the browser's Back, however many edits it takes. @param {string} position */
function replaceWith(position) {
  if (editor.active) editor.remember();
  return go(position, "", editor.active ? "replaceState" : "pushState");
}

function takeBack() {
  if (editor.canUndo) editor.undo();
  else if (board.draft?.play) board.undo();
  else if (history.state?.depth) history.back();
}

board.on("complete", ({ position }) => {
  // A draft's position has not passed the dice on yet.
  const next = new Setup(variant, position);
  next.giveRollTo(next.order[1]);
  go(String(next), "");
});
picker.addEventListener("change", () => {
  const chosen = [...new FormData(picker).values()];
  if (chosen.length === 2) go(board.position, chosen.join(""), "replaceState");
});
find("#position-form").addEventListener("submit", (event) => {
  event.preventDefault();
  replaceWith(field.value.slice(0, MAX_PASTED));
});
selector.addEventListener("change", () => {
  const sameBoard = gameOf(selector.value).family === gameOf(variant).family;
  const kept = sameBoard && Object.fromEntries(new URLSearchParams(location.search));
  location.assign(url("/analysis", { ...kept, variant: selector.value }));
});
onClick(
  "#random",
  () => go(board.position, [0, 0].map(() => 1 + Math.floor(6 * Math.random())).join(""), "replaceState"),
);
onClick("#make", () => {
  find("#random").focus();
  return ranking.chosen && go(ranking.chosen.position, "");
});
onClick("#back", takeBack);
onClick("#flip", () => {
  board.flip();
  showPlayers();
});
onClick("#edit", () => setEditing(!editor.active));
onClick("#done", finishEditing);
onClick("#opening", () => replaceWith(opening));
onClick(
  "#against-bots",
  () => playAgainstBots(variant, board.position, mover, find("#level", HTMLSelectElement).value),
);
onClick("#export", () => exportPicture(board, variant));
addEventListener("keydown", (event) => {
  if (editor.active && shortcut(event) === "Escape" && !event.defaultPrevented && !editor.release()) finishEditing();
});
addEventListener("popstate", () => {
  showEditor(false);
  show();
});
// After Back, a browser restores the choice with which the page was left.
addEventListener("pageshow", () => selector.value = variant);

offerCopying();
showWholeBoard();
show();
