/** The match that a game belongs to: its score, its games, and each player's totals over all of them. */

import { percent, signed } from "../analysis/figures.js";
import { figuresTable } from "../analysis/plays.js";
import { fill, find, html } from "../lib/dom.js";
import { api, reasonOf, url } from "../lib/site.js";
import { say } from "../lib/words.js";
import { sideName, teamNames } from "./game.js";
import { footnote, seatsTable } from "./summary.js";
import { matchTotals } from "./totals.js";

/** @typedef {import("./types.js").Game} Game */

const POLL = 1500;

/** @param {Game} game @param {string} id */
const reviewOf = (game, id) => url(game.uploaded ? `/review/${id}` : `/t/${id}/review`);

/** The line above the tabs, with the way to the games before and after. @param {Game} game */
export function showScore(game) {
  const { games, match } = game, at = games.findIndex(({ id }) => id === game.id);
  /** @param {number} step @param {string} sign @param {string} label */
  const link = (step, sign, label) =>
    games[at + step]
      ? html("a", { href: reviewOf(game, games[at + step].id), "aria-label": label, title: label }, sign)
      : html("span");
  const words = [
    at >= 0 && say("Game {number}", { number: at + 1 }),
    match ? say("Match to {points}", { points: match.to }) : say("Money play"),
    match?.crawford && say("Crawford"),
  ];
  fill(
    find("#score"),
    link(-1, "‹", say("Previous game")),
    html("span", {}, words.filter(Boolean).join(" · ")),
    link(1, "›", say("Next game")),
  ).hidden = false;
}

/** @param {Game} game */
function gamesTable(game) {
  const { games, match } = game, sides = teamNames(game);
  // An uploaded file may begin in the middle of its match.
  const before = games.slice(0, games.findIndex(({ id }) => id === game.id));
  const score = sides.map((team) =>
    match ? before.reduce((left, { winner, points }) => left - (team === winner ? points : 0), match.score[team]) : 0
  );
  const rows = games.map(({ id, winner, points, reason }, at) => {
    const link = html(
      "a",
      { href: reviewOf(game, id), "aria-current": id === game.id && "page" },
      say("Game {number}", { number: at + 1 }),
    );
    const cells = sides.map((team, nth) => {
      if (team === winner) score[nth] += points;
      return html(
        "td",
        { class: team !== winner && "muted" },
        team === winner && html("small", {}, `+${points} `),
        score[nth],
      );
    });
    const how = reason === "drop" && html("span", { class: "muted" }, ` ${say("dropped")}`);
    return html("tr", {}, html("th", { scope: "row" }, link, how), cells);
  });
  return figuresTable([say("Score"), ...sides.map((team) => html("bdi", {}, sideName(game, team)))], rows, "games");
}

/** Gives a function that brings the totals up to date. @param {Game} game */
export function showMatch(game) {
  const totals = html("div", { class: "stack" });
  /** @type {Map<string, import("./types.js").Analysis>} */
  const known = new Map();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  /** @param {"GET" | "POST"} method */
  async function ask(method) {
    clearTimeout(timer);
    try {
      for (const { id } of game.games.filter(({ id }) => known.get(id)?.status !== "done")) {
        known.set(id, await api(method, `/api/reviews/${id}/analysis?brief=true`));
      }
      show(null);
    } catch (error) {
      show(reasonOf(error));
    }
  }

  /** @param {string | null} problem */
  function show(problem) {
    const reviews = [...known.values()].flatMap(({ review }) => review ?? []);
    const working = !problem && [...known.values()].some(({ status }) => status === "queued" || status === "running");
    const counts = { done: reviews.length, total: game.games.length };
    const luck = (/** @type {number} */ sum) =>
      game.match ? (sum > 0 ? "+" : "") + percent(sum).replace("-", "−") : signed(sum, 2);
    fill(
      totals,
      reviews.length > 0 && [
        seatsTable(game, matchTotals(reviews), luck),
        game.match &&
        footnote(say("Errors are counted at each game’s score, and luck as the chance of winning the match.")),
      ],
      (working || counts.done < counts.total) &&
        html(
          "p",
          { class: "muted", role: "status" },
          working && `${say("Analysing…")} `,
          say("Games analysed: {done} of {total}", counts),
        ),
      problem && html("p", { class: "notice danger", role: "alert" }, problem),
      !working && counts.done < counts.total &&
        html(
          "button",
          { type: "button", class: "primary", onclick: () => ask("POST") },
          say("Analyse the whole match"),
        ),
    );
    clearTimeout(timer);
    if (working) timer = setTimeout(ask, POLL, "GET");
  }

  fill(find("#match-panel"), gamesTable(game), totals);
  return () => ask("GET");
}
