import { gameOf } from "../board/games.js";
import { find } from "../lib/dom.js";
import { url } from "../lib/site.js";

/** Shows the choice that the `cube` macro made if the game has a cube, and says whether it is on. @param {string} variant */
export function offerCube(variant) {
  const { has_cube, has_lesson } = gameOf(variant), box = find("#cube input", HTMLInputElement);
  find("#cube").hidden = box.disabled = !has_cube;
  find("#cube a", HTMLAnchorElement).href = url(has_lesson ? `/learn/${variant}/cube` : `/rules/${variant}#M3`);
  return has_cube && box.checked;
}
