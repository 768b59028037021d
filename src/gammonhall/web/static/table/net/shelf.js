/**
 * A value that belongs to one table in one tab, and outlives a reload.
 * @template T
 */
export class Shelf {
  #key;
  /** @type {T | null} */
  #value = null;

  /** @param {string} table @param {string} name */
  constructor(table, name) {
    this.#key = `gammonhall.${table}.${name}`;
    try {
      this.#value = JSON.parse(sessionStorage.getItem(this.#key) ?? "null");
    } catch {
      // Storage can be switched off; the value then lasts as long as the page.
    }
  }

  read() {
    return this.#value;
  }

  /** @param {T} value */
  write(value) {
    this.#value = value;
    try {
      sessionStorage.setItem(this.#key, JSON.stringify(value));
    } catch {
      // As above.
    }
  }
}
