/** What a review says about the game as a whole. */

import { MARKS, NO_LOSS, shortPlay, signed } from "../analysis/figures.js";
import { figuresTable } from "../analysis/plays.js";
import { teamName } from "../analysis/sides.js";
import { checkerBadge } from "../board/index.js";
import { html } from "../lib/dom.js";
import { playerName, teamNames } from "./game.js";

/** @typedef {import("./types.js").Game} Game */
/** @typedef {import("./types.js").Review} Review */
/** @typedef {import("./types.js").Suggestion} Suggestion */

const KINDS = /** @type {const} */ (["doubtful", "error", "blunder"]);

/** @param {Game} game @param {Review} review @param {Suggestion[]} suggestions */
export function summary(game, review, suggestions) {
  const { doubtful, error, blunder } = review.thresholds;
  return [
    seatsTable(game, review),
    footnote(
      "The error rate is thousandths of a point lost per unforced decision. ",
      `A play is doubtful (?!) from ${doubtful} points lost, an error (?) from ${error}, a blunder (??) from ${blunder}.`,
    ),
    ...balance(game, review),
    ...suggestions.length ? teamwork(game, suggestions) : [],
    footnote(
      review.exact ? `Exact values by the engine ${review.engine}.` : `Estimates by the engine ${review.engine}.`,
    ),
  ];
}

/** @param {string[]} sentences */
function footnote(...sentences) {
  return html("p", { class: "muted small" }, sentences);
}

/** @param {Game} game @param {Review} review */
function seatsTable(game, review) {
  const rows = Object.entries(review.seats).map(([seat, found]) => {
    const rate = found.decisions ? (1000 * found.error_rate).toFixed(1) : "–";
    return html(
      "tr",
      {},
      html("th", { scope: "row" }, checkerBadge(seat), " ", html("bdi", {}, playerName(game, seat))),
      html("td", { title: `Unforced decisions: ${found.decisions}` }, rate),
      KINDS.map((kind) => html("td", found[kind] ? { "data-mark": kind } : { class: "muted" }, found[kind])),
      html("td", {}, signed(found.luck, 2)),
    );
  });
  const signs = KINDS.map((kind) => html("abbr", { title: MARKS[kind].many }, MARKS[kind].sign));
  return figuresTable(["Player", "Error rate", ...signs, "Luck"], rows, "seats");
}

/** Told for the winner, or else for the first team. @param {Game} game @param {Review} review */
function balance(game, { balance }) {
  const team = game.result?.winner ?? balance.team, sign = team === balance.team ? 1 : -1;
  const parts = Object.entries({
    "At the start": balance.start,
    "Luck": balance.luck,
    "Skill": balance.skill,
    "Last position": balance.end,
  });
  const widest = Math.max(...parts.map(([, points]) => Math.abs(points)), NO_LOSS);
  const rows = parts.map(([name, points]) => {
    const bar = html("span", { class: "bar", "data-against": sign * points < 0 });
    bar.style.width = `${50 * Math.abs(points) / widest}%`;
    const cells = [bar, signed(sign * points, 2)].map((cell) => html("td", {}, cell));
    return html("tr", {}, html("th", { scope: "row" }, name), cells);
  });
  /** @param {number} points */
  const favoured = (points) => teamName(game.variant, teamNames(game)[points < 0 ? 1 : 0]);
  const [luck, skill] = [balance.luck, balance.skill].map((points) => Math.abs(points).toFixed(2));
  const caption = html("caption", {}, `Points for ${teamName(game.variant, team)}`);
  return [
    html("h2", { class: "further" }, "Luck or skill?"),
    html(
      "p",
      {},
      Number(luck) ? `The dice were worth ${luck} points to ${favoured(balance.luck)}. ` : "The dice were even. ",
      Number(skill) ? `Better play was worth ${skill} to ${favoured(balance.skill)}.` : "Both sides played alike.",
    ),
    html("table", { class: "figures balance" }, caption, html("tbody", {}, rows)),
  ];
}

/** @param {Game} game @param {Suggestion[]} suggestions */
function teamwork(game, suggestions) {
  const adopted = suggestions.filter((suggestion) => suggestion.adopted);
  const rows = suggestions.map((made) => {
    const author = html("bdi", {}, made.seat && !made.hint ? playerName(game, made.seat) : "Hint");
    return html(
      "li",
      {},
      html("a", { href: `#${made.turn}` }, `Turn ${made.turn}`),
      html("span", {}, author, `: ${shortPlay(made.play)}`),
      html("span", { class: "muted" }, worth(made)),
    );
  });
  return [
    html("h2", { class: "further" }, "Your team’s suggestions"),
    html("p", {}, `${adopted.length} of ${suggestions.length} adopted. Only your team sees this.`),
    html("ul", { class: "suggestions" }, rows),
  ];
}

/** @param {Suggestion} suggestion */
function worth({ adopted, loss, gain }) {
  if (adopted) return loss < NO_LOSS ? "Adopted: the best play" : `Adopted: lost ${loss.toFixed(3)} against the best`;
  const points = Math.abs(gain).toFixed(3);
  return gain < 0 ? `Not adopted: would have lost ${points}` : `Not adopted: would have gained ${points}`;
}
