// Each player's error rate and luck in a finished game, as the analysis finds them.

/** @import { View } from "../view.js" */
import { gameOf } from "../../board/games.js";
import { api } from "../../lib/site.js";
import { isSeated } from "../view.js";

/** @typedef {{decisions: number, error_rate: number, luck: number, grade?: number | null}} SeatFigures */

/** In fewer turns nobody has made enough choices for a rate. */
const FEWEST_TURNS = 8;
const POLL = 1000;
/** A spectator starts no analysis, but a player's page is about to. */
const POLLS_FOR_A_START = 3;

export class Figures {
  /** By seat. @type {Record<string, SeatFigures> | null} */
  seats = null;
  /** Whether figures, or deeper ones, are still to come. */
  awaited = false;

  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
  }

  /** @param {View} view */
  async follow(view) {
    const { id, result, turns, variant } = view;
    if (result?.reason === "aborted" || turns.length < FEWEST_TURNS || !gameOf(variant).has_engine) return;
    this.awaited = isSeated(view);
    let have = "";
    for (let polls = 0;; polls++) {
      const method = !polls && isSeated(view) ? "POST" : "GET", query = new URLSearchParams({ brief: "true", have });
      // The card does without them; the review's page says what is wrong.
      const analysis = await api(method, `/api/reviews/${id}/analysis?${query}`).catch(() => null);
      have = analysis?.version ?? "";
      this.seats = analysis?.review?.seats ?? this.seats;
      this.awaited = ["queued", "running"].includes(analysis?.status);
      this.changed();
      if (!this.awaited && (analysis?.status !== "none" || polls >= POLLS_FOR_A_START)) return;
      await new Promise((resolve) => setTimeout(resolve, POLL));
    }
  }
}
