/** @import { Rating } from "../net/ratings.js" */
/** @import { View } from "../view.js" */
import { ratingText } from "../../pages/names.js";
import { html } from "../../lib/dom.js";
import { url } from "../../lib/site.js";
import { say } from "../../lib/words.js";
import { occupant } from "../view.js";

/**
 * Who sits in a seat. An account's name leads to its profile, in another tab, since a game is going on in this one.
 * @param {View} view @param {string} seat @param {Rating} [rating]
 */
export function sitterName(view, seat, rating) {
  const { player, bot, reserved } = view.seats[seat], name = html("bdi", {}, occupant(view, seat));
  return html(
    "span",
    { class: "sitter-name", title: occupant(view, seat) },
    player?.account && !player.deleted
      ? html("a", { href: url(`/players/${player.id}`), target: "_blank" }, name)
      : name,
    bot && html("small", { class: "tag", title: say("Level {level}", { level: bot }) }, bot),
    (player ?? reserved)?.bot && html("small", { class: "tag" }, say("BOT")),
    rating && rating.rating !== null && html("small", { class: "rating" }, ratingText(rating)),
  );
}
