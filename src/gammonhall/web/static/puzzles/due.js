/** "3 to practise", wherever a page leads to practice. */

import { api } from "../lib/site.js";
import { plural } from "../lib/words.js";

/** Shows the link if anything is due. A page does without it if the server cannot say. @param {HTMLElement} link */
export async function showDue(link) {
  const { due } = await api("GET", "/api/practice").catch(() => ({ due: 0 }));
  link.textContent = plural("{count} to practise", "{count} to practise", due);
  link.hidden = !due;
}
