// What players are called in the hall's pages.

/** @import { Player } from "./types.js" */
import { html } from "../lib/dom.js";
import { url } from "../lib/site.js";
import { say } from "../lib/words.js";

/** @param {Pick<Player, "name" | "deleted">} player */
export function nameOf({ name, deleted }) {
  return deleted ? say("Anonymous") : name;
}

/** @param {Pick<Player, "name" | "bot" | "deleted">} player */
export function playerName(player) {
  const tag = player.bot && html("span", { class: "tag" }, say("BOT"));
  return html("span", { class: "name" }, html("bdi", {}, nameOf(player)), tag);
}

/** @param {Player} player */
export function playerLink(player) {
  const href = player.deleted ? null : url(`/players/${player.id}`);
  return html("a", { class: "player", href }, playerName(player));
}
