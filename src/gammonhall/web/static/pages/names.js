// What players are called in the hall's pages.

/** @import { Outline, Player } from "./types.js" */
import { html } from "../lib/dom.js";
import { url } from "../lib/site.js";
import { say } from "../lib/words.js";

/** @param {Pick<Player, "name" | "deleted">} player */
export function nameOf({ name, deleted }) {
  return deleted ? say("Anonymous") : name;
}

/** For where there is only text, and no room for a tag. @param {Pick<Player, "name" | "bot" | "deleted">} player */
export function markedName(player) {
  return player.bot ? `${nameOf(player)} (${say("BOT")})` : nameOf(player);
}

/**
 * Lists of tables from before seats had names give none.
 * @param {Pick<Outline, "seats">} table @param {string} seat
 */
export function occupant(table, seat) {
  const { name, player, bot, reserved } = table.seats[seat], person = player ?? reserved;
  if (bot) return say("Bot {bot}", { bot: name?.replace(/^Bot /, "") ?? bot });
  if (!person) return say("Open");
  return name && !person.deleted ? name : nameOf(person);
}

/**
 * Who is in a seat: "You" for the reader, unless they share the device with others.
 * @param {Pick<Outline, "seats">} table @param {string} seat @param {string} [reader]
 */
export function seatLabel(table, seat, reader) {
  const { player, reserved } = table.seats[seat];
  if (reserved) return say("{name} (invited)", { name: markedName(reserved) });
  const own = Object.values(table.seats).filter((each) => reader && each.player?.id === reader);
  return own.length === 1 && player?.id === reader ? say("You") : occupant(table, seat);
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

/** @param {{rating: number | null, provisional: boolean}} standing */
export function ratingText({ rating, provisional }) {
  return rating === null ? "–" : `${Math.round(rating)}${provisional ? "?" : ""}`;
}
