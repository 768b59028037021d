// A player's profile.

/** @import { Player, Standing } from "../pages/types.js" */
import { offerDownloads } from "../pages/download.js";
import { readPages } from "../pages/pager.js";
import { ratingText } from "../pages/names.js";
import { dayText, playerName } from "../pages/pieces.js";
import { assign, fill, find } from "../lib/dom.js";
import { arrival } from "../lib/news.js";
import { api } from "../lib/site.js";
import { plural, say } from "../lib/words.js";
import { report, toast } from "../table/ui/kit.js";
import { Chart } from "./chart.js";
import { showForm } from "./form.js";
import { showPast } from "./past.js";

const id = find("#profile").dataset.player ?? "", path = `/api/players/${id}`;
const ratings = new Chart("#rating-chart", { of: ({ rating }) => rating, digits: 0, span: 60 });
const errors = new Chart("#error-chart", { of: ({ error_rate }) => 1000 * error_rate, digits: 1, span: 6 });

/** Only of the games that the player has played, or else of the first. @param {Standing[]} standings */
function showStandings(standings) {
  let most = -1;
  for (const card of find("#standings").querySelectorAll("label")) {
    const standing = standings.find(({ variant }) => variant === card.dataset.variant);
    const { games = 0, wins = 0 } = standing ?? {};
    find("strong", HTMLElement, card).textContent = standing ? ratingText(standing) : "–";
    find(".tally", HTMLElement, card).textContent = games
      ? plural("{count} won of {games}", "{count} won of {games}", wins, { games })
      : say("No games");
    card.hidden = !games;
    if (games > most) [most, find("input", HTMLInputElement, card).checked] = [games, true];
  }
  find("#standings label:has(:checked)").hidden = false;
}

function showCharts() {
  const { value: variant, dataset: { lineup } } = find("#standings :checked", HTMLInputElement);
  report(Promise.all([ratings.load(`${path}/ratings/${variant}`), errors.load(`${path}/errors/${variant}`)]));
  report(showForm(`${path}/form/${lineup}`));
}

/** @param {Player} player @param {boolean} blocked */
function offerBlock(player, blocked) {
  const button = find("#block"), { name } = player;
  button.textContent = blocked ? say("Unblock") : say("Block");
  button.hidden = false;
  find("#challenge").hidden = find("#invite").hidden = blocked;
  button.onclick = () =>
    report(
      api(blocked ? "DELETE" : "PUT", `/api/me/blocks/${id}`).then(() => {
        toast(blocked ? say("{name} is no longer blocked.", { name }) : say("{name} is blocked.", { name }));
        offerBlock(player, !blocked);
      }),
    );
}

async function show() {
  /** @type {Player & {since: number, online: boolean, standings: Standing[]}} */
  const player = await api("GET", path);
  fill(find("#name"), playerName(player));
  fill(assign(find("#presence"), { "data-online": player.online }), player.online ? say("Online") : say("Offline"));
  const day = dayText(player.since);
  find("#since").textContent = player.account ? say("Member since {day}", { day }) : say("Guest since {day}", { day });
  showStandings(player.standings);
  showCharts();
  find("#profile").hidden = false;

  const viewer = await arrival;
  find("#challenge").hidden = Boolean(viewer);
  if (!viewer || viewer.id === id) return;
  find("#moderate").hidden = !viewer.operator;
  const blocks = await readPages("/api/me/blocks", Infinity);
  offerBlock(player, blocks.items.some((/** @type {Player} */ blocked) => blocked.id === id));
}

find("#standings").addEventListener("change", showCharts);
offerDownloads();
showPast(id);
report(show());
