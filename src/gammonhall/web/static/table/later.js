// Parts of the page that are fetched only when the table needs them, which keeps a first visit light.

/** @template T */
export class Later {
  /** @type {T | null} */
  part = null;
  /** @type {"idle" | "asked" | "failed"} */
  #state = "idle";
  #load;
  #arrived;

  /** @param {() => Promise<T>} load @param {() => void} arrived */
  constructor(load, arrived) {
    this.#load = load;
    this.#arrived = arrived;
  }

  /** @param {boolean} reconnected whether the server has just answered afresh */
  need(reconnected) {
    // A browser may never ask again for a module that it once failed to get. The table loses nothing by a reload.
    if (this.#state === "failed" && reconnected) location.reload();
    if (this.#state !== "idle") return;
    this.#state = "asked";
    this.#load().then((part) => {
      this.part = part;
      this.#arrived();
    }, (error) => {
      this.#state = "failed";
      console.warn(error);
    });
  }
}
