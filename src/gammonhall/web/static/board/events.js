/** What a board tells its page. */

/** @typedef {import("./draft.js").DraftState & {cause: "step" | "undo" | "clear" | "set"}} Change */
/** @typedef {{place: string, side: string | null}} Spot */
/**
 * @typedef {object} Details
 * @property {Change} change
 * @property {Change} complete
 * @property {import("./draft.js").DraftState} confirm
 * @property {{seat: string, from: string, to: string, effect: import("./position.js").Effect}} step
 * @property {{choice: import("./cube.js").Choice}} cube
 * @property {{reason: string}} refuse
 * @property {import("./marks.js").Mark[]} marks
 * @property {Spot} idle
 * @property {Spot & {secondary: boolean}} place
 * @property {{from: Spot, to: Spot}} carry
 */

export class Events {
  #target = new EventTarget();

  /** @template {keyof Details} K @param {K} name @param {(detail: Details[K]) => unknown} listener */
  on(name, listener) {
    /** @param {Event} event */
    const relay = (event) => void listener(/** @type {CustomEvent} */ (event).detail);
    this.#target.addEventListener(name, relay);
    return () => this.#target.removeEventListener(name, relay);
  }

  /** @template {keyof Details} K @param {K} name @param {Details[K]} detail */
  emit(name, detail) {
    this.#target.dispatchEvent(new CustomEvent(name, { detail }));
  }
}
