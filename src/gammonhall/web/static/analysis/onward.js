/** Ways to take a position elsewhere: into a game, or into a picture. */

import { circle } from "../board/index.js";
import { html } from "../lib/dom.js";
import { withSeed } from "../lib/seed.js";
import { api, url } from "../lib/site.js";

/**
 * Opens a table at which the player has the seat that is to move, and bots have the others.
 * @param {string} variant @param {string} start @param {string} mover @param {string} level
 */
export async function playAgainstBots(variant, start, mover, level) {
  const seats = Object.fromEntries(
    circle(variant, start).map((seat) => [seat, seat === mover ? "me" : `bot:${level}`]),
  );
  const table = await withSeed((share) => api("POST", "/api/tables", { variant, start, seats, ...share }));
  location.assign(url(`/t/${table.id}`));
}

/** @param {import("../board/index.js").Board} board @param {string} variant */
export function exportPicture(board, variant) {
  const href = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(board.toSVG())}`;
  html("a", { href, download: `${variant}.svg` }).click();
}
