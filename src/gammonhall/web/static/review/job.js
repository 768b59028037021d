/** Asks for a game's analysis, and follows it until it is done. */

import { find } from "../lib/dom.js";
import { api, Problem, reasonOf } from "../lib/site.js";
import { plural, say } from "../lib/words.js";

/** @typedef {import("./types.js").Analysis} Analysis */

const POLL = 400;
const RETRY = 3000;

/** @param {Analysis} analysis */
const isWorking = ({ status }) => status === "queued" || status === "running";

/**
 * @param {string} id
 * @param {(analysis: Analysis) => void} onReview called for the first review, and again for each deeper one
 */
export function followAnalysis(id, onReview) {
  const button = find("#analyse", HTMLButtonElement), bar = find("#progress", HTMLProgressElement);
  const note = find("#job-note");
  /** Which review is on show, so that polling need not fetch it again. */
  let have = "";
  let hurried = false;

  /** @param {"GET" | "POST"} method */
  async function ask(method) {
    try {
      const analysis = await api(method, `/api/reviews/${id}/analysis`, method === "GET" ? { have } : undefined);
      if (analysis.review) onReview(analysis);
      have = analysis.version ?? "";
      // It waits among the games that nobody has asked about, and now somebody does.
      if (method === "GET" && isWorking(analysis) && !analysis.asked && !hurried) {
        hurried = true;
        return ask("POST");
      }
      show(analysis);
    } catch (error) {
      note.textContent = reasonOf(error);
      find("#job").hidden = false;
      if (!bar.hidden && error instanceof Problem && (!error.status || error.status >= 429)) {
        setTimeout(ask, RETRY, "GET");
      } else [bar.hidden, button.hidden] = [true, error instanceof Problem && error.status === 422];
    }
  }

  /** @param {Analysis} analysis */
  function show(analysis) {
    const { status, progress, outdated, withheld } = analysis, working = isWorking(analysis);
    if (working && document.activeElement === button) find("#next").focus();
    find("#job").hidden = status === "done" && !outdated && !withheld.length;
    button.hidden = working || (status === "done" && !outdated);
    button.textContent = have ? say("Analyse again") : say("Analyse this game");
    bar.hidden = !working;
    if (progress) bar.value = progress;
    else bar.removeAttribute("value");
    note.textContent = {
      none: say("See the best plays, the errors and the luck."),
      queued: say("Waiting for the engine…"),
      running: have ? say("Looking deeper…") : say("Analysing…"),
      done: outdated ? say("This analysis is by an earlier engine.") : withheld.length
        ? plural(
          "{count} turn is left out, since it is close to your rated game.",
          "{count} turns are left out, since they are close to your rated game.",
          withheld.length,
        )
        : "",
      failed: say("The analysis could not be finished."),
    }[status];
    if (working) setTimeout(ask, POLL, "GET");
  }

  button.addEventListener("click", () => ask("POST"));
  return ask("GET");
}
