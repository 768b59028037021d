/** Rated puzzles: the daily one, one from a link, or the next for this player. */

import { diceBadge, gameOf } from "../board/index.js";
import { copy } from "../lib/copy.js";
import { assign, fill, find, html } from "../lib/dom.js";
import { ensureGuest, viewer } from "../lib/identity.js";
import { Setting } from "../lib/settings.js";
import { api, url } from "../lib/site.js";
import { plural, say } from "../lib/words.js";
import { button } from "./solver.js";
import { loading, pose } from "./stage.js";

/** @typedef {{rating: number, provisional: boolean, tried: number, solved: number}} Standing */
/** @typedef {{solved: boolean, change: number}} Attempt */
/**
 * @typedef {object} Posed
 * @property {import("./puzzle.js").Puzzle & Standing & {id: string}} puzzle
 * @property {Standing & {recent: (Attempt & {id: string})[]}} you
 * @property {Attempt | null} attempt
 */

const favourite = new Setting("puzzles-game", "");

/** @param {number} change */
const signed = (change) => change < 0 ? `−${-change}` : `+${change}`;

/** @param {DOMStringMap} page */
export function solveRated({ mode, variant, id, site }) {
  const games = find("#games", HTMLSelectElement), link = find("#link", HTMLInputElement);
  let daily = mode === "daily";

  /** @param {string} [which] */
  function load(which = daily ? "daily" : "") {
    return loading(async () => show(await api("GET", `/api/puzzles/${games.value}${which && `/${which}`}`)));
  }

  function next() {
    daily = false;
    for (const way of find("#modes").children) assign(way, { "aria-current": way.id === "rated-mode" && "page" });
    return load();
  }

  /** @param {Posed} posed */
  function show(posed) {
    const { puzzle } = posed, path = `/puzzles/${puzzle.variant}/${puzzle.id}`;
    if (!daily) history.replaceState(null, "", url(path));
    link.value = site + path;
    fill(find("#copied"));
    showStanding(posed, Boolean(posed.attempt));
    pose({
      puzzle,
      title: [
        puzzle.dice && diceBadge(puzzle.dice, puzzle.roller),
        daily ? say("Puzzle of the day") : gameOf(puzzle.variant).title,
        posed.attempt && html("span", { class: "tag" }, say("Tried before")),
      ],
      async judge(answer) {
        // Without a guest, as where cookies are refused, the answer is still judged.
        if (!viewer.get()) await ensureGuest().catch(() => {});
        const verdict = await api("POST", `/api${path}`, { answer });
        showStanding(verdict, true, posed.attempt ? null : verdict.attempt);
        return verdict;
      },
      onward: () => button(daily ? say("More puzzles") : say("Next puzzle"), next, true),
    });
  }

  const wanted = variant || favourite.get();
  if ([...games.options].some(({ value }) => value === wanted)) games.value = wanted;
  games.addEventListener("change", () => {
    favourite.set(games.value);
    load();
  });
  find("#copy").addEventListener("click", async () => {
    const copied = await copy(link);
    fill(find("#copied"), copied ? say("The link is copied.") : say("The link is selected: copy it from there."));
    if (copied) find("#copy").focus();
  });
  return load(id || undefined);
}

/**
 * A puzzle's own rating is a hint, so it waits for the answer.
 * @param {Posed} posed @param {boolean} answered @param {Attempt | null} [news]
 */
function showStanding({ puzzle, you }, answered, news = null) {
  fill(
    find("#rating"),
    html("strong", {}, you.rating, you.provisional && html("abbr", { title: say("Provisional") }, "?")),
    news && html("span", { "data-solved": String(news.solved) }, signed(news.change)),
  );
  fill(
    find("#recent"),
    [...you.recent].reverse().map(({ id, solved, change }) => {
      const label = solved
        ? say("Solved, {change}", { change: signed(change) })
        : say("Missed, {change}", { change: signed(change) });
      const href = url(`/puzzles/${puzzle.variant}/${id}`);
      return html("li", {}, html("a", { href, "data-solved": String(solved), "aria-label": label }, signed(change)));
    }),
  );
  const tried = plural(
    "Solved by {solved} of {count} player.",
    "Solved by {solved} of {count} players.",
    puzzle.tried,
    {
      solved: puzzle.solved,
    },
  );
  const rated = say("This puzzle is rated {rating}.", { rating: puzzle.rating });
  fill(
    find("#origin"),
    answered
      ? [rated, puzzle.tried > 1 && ` ${tried}`]
      : say("From a game between bots. Only your first answer is rated."),
  );
}
