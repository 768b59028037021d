/** Values that this browser remembers. Where storage is off or full, they last as long as the page. */

/** @template T */
export class Setting {
  #key;
  #fallback;
  /** @type {T} */
  #value;
  /** @type {Set<(value: T) => void>} */
  #watchers = new Set();

  /** @param {string} name @param {T} fallback any JSON value */
  constructor(name, fallback) {
    this.#key = `gammonhall.${name}`;
    this.#fallback = fallback;
    this.#value = this.#stored();
    addEventListener("storage", ({ key }) => key === this.#key && this.#take(this.#stored()));
  }

  get() {
    return this.#value;
  }

  /** @param {T} value */
  set(value) {
    try {
      localStorage.setItem(this.#key, JSON.stringify(value));
    } catch {
      // The value still holds for this page.
    }
    this.#take(value);
  }

  /**
   * Calls `watcher` at every later change, also one made in another tab. Returns a function that stops this.
   * @param {(value: T) => void} watcher
   */
  watch(watcher) {
    this.#watchers.add(watcher);
    return () => void this.#watchers.delete(watcher);
  }

  /** @param {T} value */
  #take(value) {
    this.#value = value;
    for (const watcher of this.#watchers) watcher(value);
  }

  /** @returns {T} */
  #stored() {
    try {
      const value = JSON.parse(localStorage.getItem(this.#key) ?? "null");
      const fits = this.#fallback === null || typeof value === typeof this.#fallback;
      return (fits ? value : null) ?? this.#fallback;
    } catch {
      return this.#fallback;
    }
  }
}

/** How fast checkers and dice move. Every board follows it. @type {Setting<"off" | "fast" | "normal" | "slow">} */
export const speed = new Setting("speed", /** @type {"off" | "fast" | "normal" | "slow"} */ ("normal"));

/** Whether left and right are swapped. Every board but a diagram follows it. @type {Setting<boolean>} */
export const mirrored = new Setting("mirrored", /** @type {boolean} */ (false));
