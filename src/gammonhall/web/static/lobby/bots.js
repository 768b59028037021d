// The bot accounts that are online, each with a button that starts a game against it.

/** @import { OnlineBot } from "../pages/types.js" */
import { teams } from "../board/seats.js";
import { pace } from "../home/levels.js";
import { html } from "../lib/dom.js";
import { ensureGuest, viewer } from "../lib/identity.js";
import { withSeed } from "../lib/seed.js";
import { api, url } from "../lib/site.js";
import { say } from "../lib/words.js";
import { gameTitle, playerLink } from "../pages/pieces.js";
import { report } from "../table/ui/kit.js";

/** In a game of teams, each side gets one of the site's bots for a partner. */
const PARTNER = "bot:4";

/** @param {OnlineBot} bot @param {string} variant */
async function challenge(bot, variant) {
  const seats = Object.values(teams(variant)).flatMap((own, side) =>
    own.map((seat, at) => [seat, at ? PARTNER : side ? `player:${bot.id}` : "me"])
  );
  const request = { variant, seats: Object.fromEntries(seats), pace: pace.get() };
  await ensureGuest();
  const { id } = await withSeed((share) => api("POST", "/api/tables", { ...request, ...share }));
  location.assign(url(`/t/${id}`));
}

/** @param {OnlineBot} bot */
export function botRow(bot) {
  const { name, games } = bot;
  const options = games.map((value) => html("option", { value }, gameTitle(value)));
  const game = html("select", { "aria-label": say("Game against {name}", { name }) }, options);
  const button = html(
    "button",
    { type: "button", class: "small primary", "aria-label": say("Challenge {name}", { name }) },
    say("Challenge"),
  );
  button.addEventListener("click", () => {
    button.disabled = true;
    report(challenge(bot, game.value).finally(() => button.disabled = false));
  });
  const plays = games.length > 1 ? game : html("span", { class: "terms" }, gameTitle(games[0]));
  return html("li", {}, playerLink(bot), html("span", { class: "row" }, plays, bot.id !== viewer.get()?.id && button));
}
