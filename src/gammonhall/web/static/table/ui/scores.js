// The result's table: each player's error rate, luck, change of rating and score.

/** @import { Figures } from "../net/figures.js" */
/** @import { Ratings } from "../net/ratings.js" */
/** @import { View } from "../view.js" */
import { gradeWords } from "../../analysis/grade.js";
import { checkerBadge, teams } from "../../board/index.js";
import { html } from "../../lib/dom.js";
import { decimal, locale, say } from "../../lib/words.js";
import { seatsOf } from "../view.js";
import { sitterName } from "./names.js";

/** @param {number} number @param {number} digits */
function signed(number, digits) {
  const format = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return number.toLocaleString(locale, { signDisplay: "exceptZero", ...format }).replace("-", "−");
}

/** @param {View} view @param {Figures} figures */
function yourGrade({ you: { seats } }, figures) {
  const grade = seats.length === 1 ? figures.seats?.[seats[0]].grade : undefined;
  if (grade === undefined) return null;
  const words = say("Your play: {grade}", { grade: gradeWords(grade) });
  return html("tfoot", {}, html("tr", {}, html("td", { colspan: 4, "data-early": figures.awaited }, words)));
}

/** @param {View} view @param {Ratings} ratings @param {Figures} figures */
export function scores(view, ratings, figures) {
  const { score, match_to, game } = view.series, judged = figures.awaited || figures.seats !== null;
  if (view.result?.reason === "aborted" && game === 1) return [];

  /** @param {string} seat */
  function judgement(seat) {
    const found = figures.seats?.[seat];
    const cells = found
      ? [found.decisions ? decimal(1000 * found.error_rate, 1) : "–", signed(found.luck, 2)]
      : ["…", "…"];
    return cells.map((text) => html("td", { class: "figure", "data-early": figures.awaited }, text));
  }

  /** Partners share one score unless they have been swapped. @param {string} seat @param {number} at @param {string[]} side */
  function row(seat, at, side) {
    const change = ratings.seats[seat]?.change ?? null, shared = side.every((other) => score[other] === score[seat]);
    const name = [
      checkerBadge(seat),
      sitterName(view, seat, ratings.seats[seat]),
      change !== null && html("span", { class: "change", "data-gain": change >= 0 }, signed(change, 0)),
    ];
    return html(
      "tr",
      {},
      html("th", { scope: "row" }, html("div", {}, name)),
      judged && judgement(seat),
      (!shared || !at) && html(
        "td",
        { class: "points", rowspan: shared && side.length },
        score[seat] ?? 0,
        match_to && html("small", {}, `/${match_to}`),
      ),
    );
  }

  const heads = [
    [say("Error rate"), say("Thousandths of a point lost with each decision")],
    [say("Luck"), say("What the dice were worth")],
  ].map(([label, title]) => html("th", { scope: "col", title }, label));
  const sides = Object.keys(teams(view.variant)).sort((a, b) =>
    Number(b === view.you.team) - Number(a === view.you.team)
  );
  return [
    judged && html("thead", {}, html("tr", {}, html("td"), heads, html("th", { scope: "col" }, say("Score")))),
    ...sides.map((team) => html("tbody", { "data-won": team === view.result?.winner }, seatsOf(view, team).map(row))),
    yourGrade(view, figures),
  ];
}
