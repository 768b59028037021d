// The players' ratings at a rated table, and how the game changed them.

/** @import { View } from "../view.js" */
import { api } from "../../lib/site.js";

/** @typedef {{rating: number | null, provisional: boolean, change: number | null}} Rating */

const RETRY_DELAY = 1000, MOST_TRIES = 10;

export class Ratings {
  /** By seat. @type {Record<string, Rating>} */
  seats = {};
  #askedFor = "";

  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
  }

  /** @param {View} view */
  async follow({ id, rated, status, result }) {
    if (!rated || status === "waiting" || status === this.#askedFor) return;
    this.#askedFor = status;
    // The ratings are applied a moment after the game ends.
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const seats = await api("GET", `/api/tables/${id}/ratings`).catch(() => null);
      if (status !== this.#askedFor) return;
      this.seats = seats ?? this.seats;
      this.changed();
      const settled = !result || result.reason === "aborted" ||
        Object.values(this.seats).every(({ change }) => change !== null);
      if (seats && settled) return;
      await new Promise((resolve) => setTimeout(resolve, RETRY_DELAY));
    }
  }
}
