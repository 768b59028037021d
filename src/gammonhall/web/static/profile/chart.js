// A figure from game to game, as a line that can be read by pointer or keyboard.

/** @import { Page } from "../pages/types.js" */
import { readPages } from "../pages/pager.js";
import { dayText } from "../pages/pieces.js";
import { assign, fill, find, html, svg } from "../lib/dom.js";
import { url } from "../lib/site.js";
import { decimal, locale, say } from "../lib/words.js";
import { report } from "../table/ui/kit.js";

/** @typedef {{at: number, table: string} & Record<string, any>} Entry */

/** Round values that span these, a few of them. @param {number[]} values @param {number} least the smallest span */
function ticks(values, least) {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const rough = Math.max(high - low, least) / 4, power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(low / step), count = Math.max(Math.ceil(high / step) - first, 1);
  return Array.from({ length: count + 1 }, (_, at) => (first + at) * step);
}

export class Chart {
  /** The latest first. @type {Page<Entry>} */
  #read = { items: [], next: null };
  /** The oldest first, with their places from 0 to 1. @type {{entry: Entry, x: number, y: number}[]} */
  #points = [];
  #selected = 0;
  #path = "";
  #dot = html("span", { class: "dot" });
  #element;
  #plot;
  #figure;

  /**
   * @param {string} selector
   * @param {{of: (entry: Entry) => number, digits: number, span: number}} figure `span` is the least that the axis covers
   */
  constructor(selector, figure) {
    this.#element = find(selector);
    this.#figure = figure;
    this.#plot = this.#part(".plot");
    /** @param {PointerEvent} event */
    const point = ({ clientX }) => {
      const { left, width } = this.#plot.getBoundingClientRect();
      this.#select(Math.round((this.#points.length - 1) * (clientX - left) / width));
    };
    assign(this.#plot, { onpointerdown: point, onpointermove: point, onkeydown: (event) => this.#pressed(event) });
    this.#part("[data-more]").addEventListener("click", () => report(this.load(this.#path, this.#read)));
  }

  /** @param {string} path @param {Page<Entry>} [start] the entries to go on from */
  async load(path, start) {
    this.#path = path;
    const read = await readPages(path, start ? 2 : 1, start);
    if (path !== this.#path) return;
    this.#read = read;
    this.#plot.hidden = this.#part(".reading").hidden = !read.items.length;
    this.#part("[data-empty]").hidden = read.items.length > 0;
    this.#part("[data-more]").hidden = !read.next;
    if (read.items.length) this.#draw([...read.items].reverse());
  }

  /** @param {Entry[]} entries */
  #draw(entries) {
    const marks = ticks(entries.map(this.#figure.of), this.#figure.span), last = entries.length - 1;
    const height = (/** @type {number} */ value) => (value - marks[0]) / (marks[marks.length - 1] - marks[0]);
    this.#points = entries.map((entry, at) => ({
      entry,
      x: last ? at / last : 0.5,
      y: height(this.#figure.of(entry)),
    }));
    const line = this.#points.map(({ x, y }) => `${x},${1 - y}`).join(" ");
    const rules = marks.map((mark) => {
      const rule = html(
        "span",
        { class: "rule" },
        html("span", {}, mark.toLocaleString(locale, { useGrouping: false })),
      );
      rule.style.bottom = `${100 * height(mark)}%`;
      return rule;
    });
    const days = [...new Set([entries[0], entries[last]].map(({ at }) => dayText(at)))];
    const drawing = svg(
      "svg",
      { viewBox: "0 0 1 1", preserveAspectRatio: "none", "aria-hidden": "true" },
      last > 0 && svg("polygon", { points: `0,1 ${line} 1,1` }),
      svg("polyline", { points: line }),
    );
    fill(
      this.#plot,
      rules,
      drawing,
      this.#dot,
      html("span", { class: "days" }, days.map((day) => html("span", {}, day))),
    );
    assign(this.#plot, { "aria-valuemax": entries.length });
    this.#select(last);
  }

  /** @param {number} index */
  #select(index) {
    this.#selected = Math.max(0, Math.min(index, this.#points.length - 1));
    const { entry, x, y } = this.#points[this.#selected], { of, digits } = this.#figure;

    const figure = decimal(of(entry), digits), day = dayText(entry.at);
    const reading = say("{figure} on {day}", { figure, day });
    this.#dot.style.left = `${100 * x}%`;
    this.#dot.style.bottom = `${100 * y}%`;
    fill(assign(this.#part(".reading"), { href: url(`/t/${entry.table}/review`) }), reading);
    assign(this.#plot, { "aria-valuenow": this.#selected + 1, "aria-valuetext": reading });
  }

  /** @param {KeyboardEvent} event */
  #pressed(event) {
    /** @type {Record<string, number>} */
    const steps = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };
    if (!(event.key in steps)) return;
    event.preventDefault();
    this.#select(this.#selected + steps[event.key]);
  }

  /** @param {string} selector */
  #part(selector) {
    return find(selector, HTMLElement, this.#element);
  }
}
