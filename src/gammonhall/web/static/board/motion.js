/** How long things take. Timers pace the animations, because a hidden tab draws no frames. */

import { speed } from "../lib/settings.js";

const SLOWNESS = { off: 0.5, fast: 0.55, normal: 1, slow: 1.7 };

/** The length of a wait at the chosen speed. @param {number} milliseconds */
export function paced(milliseconds) {
  return document.hidden ? 0 : milliseconds * (SLOWNESS[speed.get()] ?? 1);
}

/** The length of a movement: nothing where the player wants none. @param {number} milliseconds */
export function moving(milliseconds) {
  return speed.get() === "off" || matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : paced(milliseconds);
}

/** Waits that can all be cut short. */
export class Waits {
  /** @type {Set<() => void>} */
  #pending = new Set();

  /** @param {number} milliseconds @returns {Promise<void>} */
  wait(milliseconds) {
    return new Promise((resolve) => {
      if (!milliseconds) return resolve();
      const timer = setTimeout(() => end(), milliseconds);
      const end = () => {
        clearTimeout(timer);
        this.#pending.delete(end);
        resolve();
      };
      this.#pending.add(end);
    });
  }

  skip() {
    for (const end of this.#pending) end();
  }
}
