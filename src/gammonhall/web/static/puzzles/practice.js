/** A player's own mistakes, one after another while any are due. */

import { diceBadge, gameOf } from "../board/index.js";
import { fill, find, html } from "../lib/dom.js";
import { api, url } from "../lib/site.js";
import { locale, plural, say } from "../lib/words.js";
import { button } from "./solver.js";
import { countDue, loading, pose, rest } from "./stage.js";

const HOUR = 3600, DAY = 24 * HOUR;

/** Whether each of this visit's cards was solved at the first try. @type {Map<string, boolean>} */
const done = new Map();

export function practise() {
  return loading(async () => {
    const { cards, due, next_in, puzzle } = await api("GET", "/api/practice");
    countDue(due);
    if (puzzle) show(puzzle, due);
    else finish(cards, next_in);
  });
}

/**
 * @param {import("./puzzle.js").Puzzle & {id: string, table: string, turn: number, played_at: number}} puzzle
 * @param {number} due
 */
function show(puzzle, due) {
  const { id, table, turn, dice, roller, played_at } = puzzle, path = `/api/practice/${id}`;
  const date = new Date(1000 * played_at).toLocaleDateString(locale, { day: "numeric", month: "long" });
  const count = say("{index} of {total}", { index: done.size + 1, total: done.size + due });
  const game = find("#game", HTMLAnchorElement);
  game.href = url(`/t/${table}/review#${turn}`);
  game.hidden = true;
  fill(find("#origin"), say("You missed this in your game of {date}.", { date }));
  fill(find("#return"));
  find("#remove").onclick = () => loading(() => api("DELETE", path).then(practise));
  pose({
    puzzle,
    title: [dice && diceBadge(dice, roller), gameOf(puzzle.variant).title, html("span", { class: "tag" }, count)],
    async judge(answer) {
      const verdict = await api("POST", path, { answer });
      if (!done.has(id)) done.set(id, verdict.solved);
      countDue(due - 1);
      game.hidden = false;
      fill(find("#return"), plural("It comes back tomorrow.", "It comes back in {count} days.", verdict.back_in_days));
      return verdict;
    },
    onward: () => button(due > 1 ? say("Next") : say("Finish"), practise, true),
  });
}

/** @param {number} cards @param {number | null} wait seconds until the next is due */
function finish(cards, wait) {
  const way = (/** @type {string} */ path, /** @type {string} */ label, primary = false) =>
    html("a", { class: primary ? "button primary" : "button", href: url(path) }, label);
  const ways = [way("/", say("Play a game"), !cards), way("/puzzles", say("Solve puzzles"), cards > 0)];
  if (!cards || wait === null) {
    const words = say(
      "Once a game of yours has been analysed, your worst mistakes come back here as puzzles: soon at first, then less often as you learn them.",
    );
    return rest(say("Nothing to practise yet"), words, ways);
  }
  const hours = Math.ceil(wait / HOUR), format = new Intl.RelativeTimeFormat(locale);
  const when = hours < 36 ? format.format(hours, "hour") : format.format(Math.round(wait / DAY), "day");
  const solved = [...done.values()].filter(Boolean).length;
  const score = done.size
    ? `${say("Right at the first try: {solved} of {total}.", { solved, total: done.size })} `
    : "";
  rest(say("That is all for now"), score + say("The next one comes back {when}.", { when }), ways);
}
