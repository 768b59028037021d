// Small things that every part of the page uses.

/** @import { Child } from "../../lib/dom.js" */
import { announce } from "../../lib/announce.js";
import { fill, find, html } from "../../lib/dom.js";
import { reasonOf } from "../../lib/site.js";

/** @type {WeakMap<Element, string>} */
const built = new WeakMap();
/** @type {ReturnType<typeof setTimeout> | undefined} */
let toastTimer;

/**
 * Rebuilds an element only when what it shows has changed, so that nothing is replaced under a finger. The focus
 * stays within it.
 * @param {Element} element @param {unknown} facts @param {() => Child | Child[]} build
 */
export function rebuild(element, facts, build) {
  const key = JSON.stringify(facts);
  if (built.get(element) === key) return false;
  built.set(element, key);
  const focused = element.contains(document.activeElement);
  fill(element, build());
  if (focused && !element.contains(document.activeElement)) element.querySelector("button")?.focus();
  return true;
}

/** @param {Element} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** Shows a passing message, for as long as it takes to read. @param {string} text */
export function toast(text) {
  const element = find("#toast");
  element.textContent = text;
  element.hidden = false;
  announce(text);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => element.hidden = true, 2500 + 40 * text.length);
}

/** Tells the player if the work fails, and why. @param {Promise<unknown>} work */
export function report(work) {
  work.catch((error) => toast(reasonOf(error)));
}

/** @param {string} label @param {(event: MouseEvent) => unknown} onclick @param {string} [classes] */
export function button(label, onclick, classes = "") {
  return html("button", { type: "button", class: classes, onclick }, label);
}
