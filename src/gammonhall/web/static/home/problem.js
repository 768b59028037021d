import { reasonOf } from "../lib/site.js";

/** @param {HTMLElement} element @param {unknown} error */
export function showProblem(element, error) {
  element.hidden = false;
  element.textContent = reasonOf(error);
  element.scrollIntoView({ block: "nearest" });
}
