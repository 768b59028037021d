/** What the board says on top of itself: why a click was refused, and which way a checker should go. */

import { announce } from "../lib/announce.js";
import { html } from "../lib/dom.js";
import { say } from "../lib/words.js";

const READING_TIME = { least: 3000, perLetter: 45 };
/** For so many milliseconds a question takes no press, lest the second half of a double tap answer it. */
const FRESH = 350;

export class Overlays {
  /** Rises with every press on the board and every new offer. */
  closings = 0;
  /** @type {HTMLElement | undefined} */
  #shown;
  /** @type {Element | null} */
  #focusBefore = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {HTMLElement} parent */
  constructor(parent) {
    this.parent = parent;
  }

  /** @param {string} text @param {boolean} high whether to keep to the upper half, clear of the place it is about */
  tell(text, high) {
    this.#open(html("p", { class: "board-message", "data-high": high }, text));
    this.#timer = setTimeout(() => this.close(), READING_TIME.least + text.length * READING_TIME.perLetter);
    announce(text);
  }

  /** @param {string} question @param {{label: string, choose: () => void}[]} answers */
  ask(question, answers) {
    const buttons = [...answers, { label: say("Cancel"), choose() {} }].map(({ label, choose }, index) => {
      const onclick = () => {
        this.close();
        choose();
      };
      return html("button", { type: "button", class: index === answers.length && "quiet small", onclick }, label);
    });
    /** @param {KeyboardEvent} event */
    const onkeydown = (event) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      this.close();
    };
    const attributes = { class: "board-ways", role: "group", "aria-label": question, "data-fresh": true, onkeydown };
    this.#open(html("div", attributes, html("p", {}, question), buttons));
    this.#timer = setTimeout(() => this.#shown?.removeAttribute("data-fresh"), FRESH);
    this.#focusBefore = document.activeElement;
    buttons[0].focus({ preventScroll: true });
  }

  close() {
    this.closings++;
    clearTimeout(this.#timer);
    const back = this.#shown?.contains(document.activeElement) && this.#focusBefore;
    if (back instanceof SVGElement || back instanceof HTMLElement) back.focus({ preventScroll: true });
    this.#shown?.remove();
    this.#shown = undefined;
  }

  /** @param {HTMLElement} element */
  #open(element) {
    this.close();
    this.#shown = this.parent.appendChild(element);
  }
}
