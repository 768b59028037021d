import { hasDoubles } from "../board/seats.js";
import { find } from "../lib/dom.js";
import { url } from "../lib/site.js";

/** Shows the choice that the `doubles` macro made if the game is for two, and says whether it is on. @param {string} variant */
export function offerDoubles(variant) {
  const box = find("#doubles input", HTMLInputElement);
  find("#doubles").hidden = box.disabled = !hasDoubles(variant);
  find("#doubles a", HTMLAnchorElement).href = url(`/rules/${variant}#M8`);
  return !box.disabled && box.checked;
}
