/** The position shown, as other programs write it. */

import { copy } from "../lib/copy.js";
import { fill, find } from "../lib/dom.js";
import { say } from "../lib/words.js";

/** @param {{name: string, text: string}[]} written none while the position cannot be written */
export function showNotations(written) {
  for (const field of document.querySelectorAll("#notations input")) {
    if (field instanceof HTMLInputElement) field.value = written.find(({ name }) => name === field.name)?.text ?? "";
  }
  fill(find("#copied"));
}

export function offerCopying() {
  for (const row of document.querySelectorAll("#notations .notation")) {
    const field = find("input", HTMLInputElement, row), button = find("button", HTMLElement, row);
    field.addEventListener("focus", () => field.select());
    button.addEventListener("click", async () => {
      const copied = await copy(field);
      if (copied) button.focus();
      fill(find("#copied"), copied ? say("Copied.") : say("The text is selected: copy it from there."));
    });
  }
}
