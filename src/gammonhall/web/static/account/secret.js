// Passwords as they are typed, and secrets that are shown once.

import { copy } from "../lib/copy.js";
import { assign, find } from "../lib/dom.js";
import { say } from "../lib/words.js";

/** Makes the eye beside each password show it. */
export function offerReveals() {
  for (const button of document.querySelectorAll("[data-reveal]")) {
    const field = find("input", HTMLInputElement, button.parentElement ?? document);
    /** @param {boolean} shown */
    const reveal = (shown) => {
      field.type = shown ? "text" : "password";
      button.setAttribute("aria-pressed", String(shown));
    };
    button.addEventListener("click", () => reveal(field.type === "password"));
    for (const event of ["submit", "reset"]) field.form?.addEventListener(event, () => reveal(false));
  }
}

/**
 * Fills an element made by the `secret` macro.
 * @param {string} selector @param {string[]} lines @param {string} file the name to save it under
 */
export function showSecret(selector, lines, file) {
  const element = find(selector), field = find("textarea", HTMLTextAreaElement, element);
  const status = find("[role=status]", HTMLElement, element), save = find("[data-save]", HTMLElement, element);
  const address = URL.createObjectURL(new Blob([lines.join("\n"), "\n"], { type: "text/plain" }));
  field.value = lines.join("\n");
  field.rows = Math.max(lines.length, 2);
  status.textContent = "";
  assign(save, { href: address, download: file });
  find("[data-copy]", HTMLElement, element).onclick = async () => {
    status.textContent = await copy(field) ? say("Copied.") : say("The text is selected: copy it from there.");
  };
  element.closest("dialog")?.addEventListener("close", () => {
    field.value = "";
    URL.revokeObjectURL(address);
  }, { once: true });
}

/** @param {string[]} codes */
export function showCodes(codes) {
  showSecret("#codes", codes, "gammonhall-recovery-codes.txt");
}
