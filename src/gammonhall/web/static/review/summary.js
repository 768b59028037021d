/** What a review says about the game as a whole. */

import { MARKS, shortPlay, signed } from "../analysis/figures.js";
import { figuresTable } from "../analysis/plays.js";
import { checkerBadge, seatName } from "../board/index.js";
import { html } from "../lib/dom.js";
import { playerName, teamNames } from "./game.js";

/** @typedef {import("./types.js").Game} Game */
/** @typedef {import("./types.js").Review} Review */

const KINDS = /** @type {const} */ (["doubtful", "error", "blunder"]);

/**
 * @param {Game} game
 * @param {Review} review
 * @param {import("./types.js").Suggestion[]} suggestions
 */
export function summary(game, review, suggestions) {
  const limits = KINDS.map((kind) => `${MARKS[kind].sign} ${kind} from ${review.thresholds[kind]}`).join(", ");
  return [
    seatsTable(game, review),
    html(
      "p",
      { class: "muted small" },
      `The error rate is thousandths of a point lost per unforced decision. Points lost by a play: ${limits}.`,
    ),
    ...balance(game, review),
    ...suggestions.length ? teamwork(game, suggestions) : [],
    html("p", { class: "muted small" }, review.exact ? "Exact values" : "Estimates", ` by ${review.engine}.`),
  ];
}

/** @param {Game} game @param {Review} review */
function seatsTable(game, review) {
  const rows = Object.entries(review.seats).map(([seat, found]) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, checkerBadge(seat), " ", html("bdi", {}, playerName(game, seat))),
      html(
        "td",
        { title: `${found.decisions} decisions` },
        found.decisions ? (1000 * found.error_rate).toFixed(1) : "–",
      ),
      KINDS.map((kind) => html("td", found[kind] ? { "data-mark": kind } : { class: "muted" }, found[kind])),
      html("td", {}, signed(found.luck, 2)),
    )
  );
  const signs = KINDS.map((kind) => html("abbr", { title: MARKS[kind].many }, MARKS[kind].sign));
  return figuresTable(["Player", "Error rate", ...signs, "Luck"], rows, "seats");
}

/** Told for the winner, or else for the first team. @param {Game} game @param {Review} review */
function balance(game, { balance, exact }) {
  const team = game.result?.winner ?? teamNames(game)[0];
  const sign = team === balance.team ? 1 : -1;
  /** @type {[string, number][]} */
  const parts = [["At the start", balance.start], ["Luck of the dice", balance.luck], ["Skill", balance.skill]];
  if (!exact) parts.push(["Engine’s second thoughts", balance.unexplained]);
  parts.push(["Last position", balance.end]);
  const widest = Math.max(...parts.map(([, points]) => Math.abs(points)), 0.001);
  const rows = parts.map(([name, points]) => {
    const bar = html("span", { class: "bar", "data-against": sign * points < 0 });
    bar.style.width = `${50 * Math.abs(points) / widest}%`;
    return html(
      "tr",
      {},
      html("th", { scope: "row" }, name),
      html("td", {}, bar),
      html("td", {}, signed(sign * points, 2)),
    );
  });
  /** @param {number} points */
  const favoured = (points) => seatName(teamNames(game)[points < 0 ? 1 : 0]);
  const [luck, skill] = [balance.luck, balance.skill].map((points) => Math.abs(points).toFixed(2));
  return [
    html("h3", {}, "Luck or skill?"),
    html(
      "p",
      {},
      Number(luck) ? `The dice gave ${favoured(balance.luck)} ${luck} points. ` : "The dice were even. ",
      Number(skill) ? `Better play gave ${favoured(balance.skill)} ${skill}.` : "Both sides played equally well.",
    ),
    html(
      "table",
      { class: "figures balance" },
      html("caption", {}, `Points for ${seatName(team)}`),
      html("tbody", {}, rows),
    ),
  ];
}

/** @param {Game} game @param {import("./types.js").Suggestion[]} suggestions */
function teamwork(game, suggestions) {
  const adopted = suggestions.filter((suggestion) => suggestion.adopted);
  const rows = suggestions.map(({ turn, seat, play, adopted, loss, gain }) => {
    const worth = adopted
      ? loss < 0.0005 ? "Adopted: the best play" : `Adopted: lost ${loss.toFixed(3)}`
      : `Not adopted: would have ${gain < 0 ? "lost" : "gained"} ${Math.abs(gain).toFixed(3)}`;
    return html(
      "li",
      {},
      html("a", { href: `#${turn}` }, `Turn ${turn}`),
      html("span", {}, html("bdi", {}, seat ? playerName(game, seat) : "Hint"), `: ${shortPlay(play)}`),
      html("span", { class: "muted" }, worth),
    );
  });
  return [
    html("h3", {}, "Your team’s suggestions"),
    html("p", {}, `${adopted.length} of ${suggestions.length} adopted. Only your team sees this.`),
    html("ul", { class: "suggestions" }, rows),
  ];
}
