/** Speaks to screen readers. */

import { html } from "./dom.js";

const KEPT = 8;

// Made at once, because readers ignore a live region that appears together with its first words.
const region = html("div", { id: "announcements", class: "sr-only", role: "log", "aria-live": "polite" });
document.body.append(region);

/** Has `text` read out after whatever is being read. @param {string} text */
export function announce(text) {
  region.append(html("p", {}, text));
  if (region.childElementCount > KEPT) region.firstElementChild?.remove();
}
