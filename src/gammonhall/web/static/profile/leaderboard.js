// A game's leaderboard.

/** @import { Player, Standing, Viewer } from "../pages/types.js" */
import { onSubmit } from "../pages/forms.js";
import { Pager } from "../pages/pager.js";
import { ratingText } from "../pages/names.js";
import { playerLink } from "../pages/pieces.js";
import { find, html } from "../lib/dom.js";
import { arrival } from "../lib/news.js";
import { api, url } from "../lib/site.js";
import { say } from "../lib/words.js";
import { report } from "../table/ui/kit.js";

const { variant, bots } = find("#leaders").dataset;

/** @param {Viewer} viewer */
async function showOwnRating({ id }) {
  /** @type {{standings: Standing[]}} */
  const { standings } = await api("GET", `/api/players/${id}`);
  const standing = standings.find((standing) => standing.variant === variant && standing.rating !== null);
  const rating = standing ? ratingText({ ...standing, provisional: false }) : "";
  find("#mine span").textContent = !standing
    ? say("You have no rating in this game yet.")
    : standing.provisional
    ? say("Your provisional rating is {rating}.", { rating })
    : say("Your rating is {rating}.", { rating });
  find("#mine").hidden = false;
}

onSubmit(find("#search", HTMLFormElement), async ({ name }) => {
  const { id } = await api("GET", "/api/players", { name: name.trim() });
  location.assign(url(`/players/${id}`));
});

const viewer = await arrival.catch(() => null);
const path = `/api/leaderboards/${variant}${bots ? "-bots" : ""}`;
let rank = 0;
/** @type {Pager<{player: Player, rating: number, rated_games: number}>} */
const leaders = new Pager("#leaders", path, ({ player, rating, rated_games }) =>
  html(
    "tr",
    { "data-mine": player.id === viewer?.id },
    html("td", {}, html("span", { class: "rank", "data-rank": ++rank }, rank)),
    html("th", { scope: "row" }, playerLink(player)),
    html("td", {}, html("strong", {}, Math.round(rating))),
    html("td", { class: "muted" }, rated_games),
  ));
leaders.load();
if (viewer && !viewer.bot && !bots) report(showOwnRating(viewer));
