/** What a review says about the game as a whole. */

import { MARKS, NO_LOSS, percent, shortPlay, signed } from "../analysis/figures.js";
import { gradeWords } from "../analysis/grade.js";
import { figuresTable } from "../analysis/plays.js";
import { checkerBadge } from "../board/index.js";
import { html } from "../lib/dom.js";
import { decimal, locale, say } from "../lib/words.js";
import { playerName, teamNames, whom } from "./game.js";

/** @typedef {import("./types.js").Game} Game */
/** @typedef {import("./types.js").Review} Review */
/** @typedef {import("./types.js").Suggestion} Suggestion */

const KINDS = /** @type {const} */ (["doubtful", "error", "blunder"]);

/** @param {Game} game @param {Review} review @param {Suggestion[]} suggestions */
export function summary(game, review, suggestions) {
  const [doubtful, error, blunder] = KINDS.map((kind) => review.thresholds[kind].toLocaleString(locale));
  return [
    seatsTable(game, review.seats, (luck) => signed(luck, 2)),
    footnote(
      say("The error rate is thousandths of a point lost per unforced decision."),
      say("The grade names the bot level with the nearest error rate. One game gives only a rough idea."),
      say(
        "A play is doubtful (?!) from {doubtful} points lost, an error (?) from {error}, a blunder (??) from {blunder}.",
        { doubtful, error, blunder },
      ),
      ...review.cube?.length ? [say("Cube decisions count too. Losses are told as if the cube stood at 1.")] : [],
      ...review.match_share
        ? [say("At this score, one point is {share} of the match.", { share: percent(review.match_share) })]
        : [],
    ),
    ...balance(game, review),
    ...suggestions.length ? teamwork(game, suggestions) : [],
    footnote(
      review.exact
        ? say("Exact values by the engine {engine}.", { engine: review.engine })
        : say("Estimates by the engine {engine}.", { engine: review.engine }),
    ),
  ];
}

/** @param {string[]} sentences */
export function footnote(...sentences) {
  return html("p", { class: "muted small" }, sentences.join(" "));
}

/** @param {Game} game @param {Review["seats"]} seats @param {(luck: number) => string} written */
export function seatsTable(game, seats, written) {
  const rows = Object.entries(seats).flatMap(([seat, found]) => {
    const rate = found.decisions ? decimal(1000 * found.error_rate, 1) : "–";
    const grade = found.grade === undefined
      ? []
      : [html("tr", { class: "grade" }, html("td", { colspan: 6, class: "muted" }, gradeWords(found.grade)))];
    const figures = html(
      "tr",
      { class: grade.length > 0 && "graded" },
      html("th", { scope: "row" }, checkerBadge(seat), " ", html("bdi", {}, playerName(game, seat))),
      html("td", { title: say("Unforced decisions: {decisions}", { decisions: found.decisions }) }, rate),
      KINDS.map((kind) => html("td", found[kind] ? { "data-mark": kind } : { class: "muted" }, found[kind])),
      html("td", {}, written(found.luck)),
    );
    return [figures, ...grade];
  });
  const signs = KINDS.map((kind) => html("abbr", { title: MARKS[kind].many }, MARKS[kind].sign));
  return figuresTable([say("Player"), say("Error rate"), ...signs, say("Luck")], rows, "seats");
}

/** Told for the winner, or else for the first team. @param {Game} game @param {Review} review */
function balance(game, { balance }) {
  const team = game.result?.winner ?? balance.team, sign = team === balance.team ? 1 : -1;
  const parts = /** @type {[string, number][]} */ ([
    [say("At the start"), balance.start],
    [say("Luck"), balance.luck],
    [say("Skill"), balance.skill],
    [say("Last position"), balance.end],
  ]);
  const widest = Math.max(...parts.map(([, points]) => Math.abs(points)), NO_LOSS);
  const rows = parts.map(([name, points]) => {
    const bar = html("span", { class: "bar", "data-against": sign * points < 0 });
    bar.style.width = `${50 * Math.abs(points) / widest}%`;
    const cells = [bar, signed(sign * points, 2)].map((cell) => html("td", {}, cell));
    return html("tr", {}, html("th", { scope: "row" }, name), cells);
  });
  /** @param {number} points */
  const favoured = (points) => whom(game, teamNames(game)[points < 0 ? 1 : 0]);
  const [luck, skill] = [balance.luck, balance.skill].map((points) => decimal(Math.abs(points), 2));
  const nothing = decimal(0, 2);
  const caption = html("caption", {}, say("Points for {team}", { team: whom(game, team) }));
  return [
    html("h2", { class: "further" }, say("Luck or skill?")),
    html(
      "p",
      {},
      luck === nothing
        ? say("The dice were even.")
        : say("The dice were worth {luck} points to {team}.", { luck, team: favoured(balance.luck) }),
      " ",
      skill === nothing
        ? say("Both sides played alike.")
        : say("Better play was worth {skill} to {team}.", { skill, team: favoured(balance.skill) }),
    ),
    html("table", { class: "figures balance" }, caption, html("tbody", {}, rows)),
  ];
}

/** @param {Game} game @param {Suggestion[]} suggestions */
function teamwork(game, suggestions) {
  const adopted = suggestions.filter((suggestion) => suggestion.adopted);
  const rows = suggestions.map((made) => {
    const author = html("bdi", {}, made.seat && !made.hint ? playerName(game, made.seat) : say("Hint"));
    return html(
      "li",
      {},
      html("a", { href: `#${made.turn}` }, say("Turn {turn}", { turn: made.turn })),
      html("span", {}, author, say(": {play}", { play: shortPlay(made.play) })),
      html("span", { class: "muted" }, worth(made)),
    );
  });
  return [
    html("h2", { class: "further" }, say("Your team’s suggestions")),
    html(
      "p",
      {},
      say("{count} of {other} adopted. Only your team sees this.", {
        count: adopted.length,
        other: suggestions.length,
      }),
    ),
    html("ul", { class: "suggestions" }, rows),
  ];
}

/** @param {Suggestion} suggestion */
function worth({ adopted, loss, gain }) {
  if (adopted) {
    return loss < NO_LOSS
      ? say("Adopted: the best play")
      : say("Adopted: lost {loss} against the best", { loss: decimal(loss, 3) });
  }
  const points = decimal(Math.abs(gain), 3);
  return gain < 0
    ? say("Not adopted: would have lost {points}", { points })
    : say("Not adopted: would have gained {points}", { points });
}
