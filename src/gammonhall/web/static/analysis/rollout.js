/** Rolls plays out in small batches, so that the figures settle before the player's eyes and can be stopped. */

import { html } from "../lib/dom.js";
import { api } from "../lib/site.js";
import { decimal, say } from "../lib/words.js";
import { shortPlay, signed } from "./figures.js";
import { figuresTable } from "./plays.js";

export const GAMES = 360;
const PLAYS = 4;

/** @typedef {{play: string, equity: number, margin: number}} Estimate */

/**
 * The best plays and the chosen one, all on the same dice. Yields the estimates so far.
 * @param {{variant: string, position: string, dice: string}} roll
 * @param {string[]} ranked
 * @param {string} chosen
 */
export async function* rollOut({ variant, position, dice }, ranked, chosen) {
  const plays = [...new Set([ranked[0], chosen, ...ranked])].slice(0, PLAYS);
  /** @type {Estimate[][]} */
  const batches = [];
  for (let games = 0; games < GAMES;) {
    const batch = await api("POST", `/api/analysis/${variant}/rollout`, {
      position,
      dice,
      plays,
      seed: batches.length,
    });
    batches.push(batch.plays);
    games += batch.games;
    yield { games, estimates: plays.map((_, index) => pooled(batches.map((found) => found[index]))) };
  }
}

/** @param {Estimate[]} batches of equal size @returns {Estimate} */
function pooled(batches) {
  /** @param {(batch: Estimate) => number} value */
  const mean = (value) => batches.reduce((sum, batch) => sum + value(batch), 0) / batches.length;
  return {
    play: batches[0].play,
    equity: mean((batch) => batch.equity),
    margin: Math.sqrt(mean((batch) => batch.margin ** 2) / batches.length),
  };
}

/** @param {Estimate[]} estimates */
export function rolloutTable(estimates) {
  const rows = [...estimates].sort((a, b) => b.equity - a.equity).map(({ play, equity, margin }) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, shortPlay(play)),
      html("td", {}, signed(equity)),
      html("td", { class: "muted" }, `±${decimal(margin, 3)}`),
    )
  );
  return figuresTable([say("Play"), say("Equity"), say("95% margin")], rows, "rollout");
}
