// A player's grade over their last games, and the kinds of mistake that cost them most.

import { gradeWords } from "../analysis/grade.js";
import { fill, find, html } from "../lib/dom.js";
import { api } from "../lib/site.js";
import { decimal, plural } from "../lib/words.js";

/** @typedef {{title: string, count: number, loss: number}} Kind */
/** @typedef {{games: number, decisions: number, error_rate: number, grade: number | null, kinds: Kind[]}} Form */

const KINDS_SHOWN = 5;
let latest = "";

/** @param {string} path */
export async function showForm(path) {
  /** @type {Form} */
  const { games, decisions, error_rate, grade, kinds } = await api("GET", latest = path);
  if (path !== latest) return;
  find("#form").hidden = !decisions;
  if (!decisions) return;
  const rate = decimal(1000 * error_rate, 1);
  fill(find("#form-grade"), gradeWords(grade));
  fill(
    find("#form-basis"),
    plural(
      "Error rate {rate} in the last analysed game. Decisions: {decisions}.",
      "Error rate {rate} over the last {count} analysed games. Decisions: {decisions}.",
      games,
      { rate, decisions },
    ),
  );
  const costliest = [...kinds].sort((a, b) => b.loss - a.loss).slice(0, KINDS_SHOWN);
  find("#form table").hidden = !kinds.length;
  fill(
    find("#form tbody"),
    costliest.map(({ title, count, loss }) =>
      html("tr", {}, html("th", { scope: "row" }, title), html("td", {}, count), html("td", {}, decimal(loss, 2)))
    ),
  );
}
