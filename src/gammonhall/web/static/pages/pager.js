// A list that the API gives in pages.

/** @import { Page } from "./types.js" */
import { find } from "../lib/dom.js";
import { api, reasonOf } from "../lib/site.js";

/** @type {WeakMap<Element, Map<string, Element>>} */
const drawn = new WeakMap();

/**
 * Shows the items, keeping the row of each one that has not changed, so that nothing is replaced under a finger.
 * @template T
 * @param {Element} list @param {T[]} items @param {(item: T) => Element} draw
 */
export function showRows(list, items, draw) {
  const before = drawn.get(list) ?? new Map(), rows = new Map();
  for (const item of items) {
    const key = JSON.stringify(item);
    rows.set(key, rows.get(key) ?? before.get(key) ?? draw(item));
  }
  for (const [key, row] of before) if (!rows.has(key)) row.remove();
  [...rows.values()].forEach((row, at) => list.children[at] === row || list.insertBefore(row, list.children[at]));
  drawn.set(list, rows);
}

/**
 * The first `count` pages of a list as one.
 * @template T
 * @param {string} path @param {number} count @param {Page<T>} [start] what is known already, which counts as one
 * @returns {Promise<Page<T>>}
 */
export async function readPages(path, count, start) {
  /** @type {Page<T>} */
  let { items, next } = start ?? await api("GET", path);
  for (let read = 1; read < count && next; read++) {
    const page = await api("GET", path, { after: next });
    [items, next] = [[...items, ...page.items], page.next];
  }
  return { items, next };
}

/** @template T */
export class Pager {
  /** @type {Page<T>} */
  #read = { items: [], next: null };
  #pages = 1;
  #requests = 0;
  #element;
  #path;
  #draw;
  #keep;

  /**
   * @param {string} selector of an element made by the `paged` macro
   * @param {string} path
   * @param {(item: T) => Element} draw
   * @param {(items: T[]) => T[]} [keep]
   */
  constructor(selector, path, draw, keep = (items) => items) {
    this.#element = find(selector);
    this.#path = path;
    this.#draw = draw;
    this.#keep = keep;
    this.#part("[data-more]").addEventListener("click", () => this.#take(2, this.#read, this.#pages + 1));
  }

  /** Reads the list again, as far as it has been opened. @param {Page<T>} [first] its first page, if at hand */
  load(first) {
    return this.#take(this.#pages, first, this.#pages);
  }

  /** @param {number} count @param {Page<T> | undefined} start @param {number} pages how many that makes in all */
  async #take(count, start, pages) {
    const request = ++this.#requests, alert = this.#part("[role=alert]");
    this.#pages = pages;
    try {
      const read = await readPages(this.#path, count, start);
      if (request !== this.#requests) return;
      this.#read = read;
      const items = this.#keep(read.items);
      showRows(this.#part("[data-items]"), items, this.#draw);
      this.#part("[data-empty]").hidden = items.length > 0;
      this.#part("[data-more]").hidden = !read.next;
      alert.hidden = true;
    } catch (error) {
      alert.textContent = reasonOf(error);
      alert.hidden = false;
    }
    this.#element.removeAttribute("aria-busy");
  }

  /** @param {string} selector */
  #part(selector) {
    return find(selector, HTMLElement, this.#element);
  }
}
