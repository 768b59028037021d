// On every page: takes the player to their seat when a round starts, unless that would interrupt a game.

/** @import { News } from "../lib/news_line.js" */
import { ring } from "../app/attention.js";
import { viewer } from "../lib/identity.js";
import { line, onNews } from "../lib/news.js";
import { api, url } from "../lib/site.js";
import { contribute } from "./dice.js";
import { tableOf } from "./view.js";

/** Long enough to hear the sound, which some browsers would not allow on the next page. */
const BEFORE_LEAVING = 600;

/** The table whose page this is. */
const here = location.pathname.startsWith(url("/t/")) ? location.pathname.slice(url("/t/").length) : "";
/** @type {Promise<unknown>} */
let following = Promise.resolve();
let leaving = false;

async function isPlayingHere() {
  if (!here || here.includes("/")) return false;
  const { you, status, series, result } = await api("GET", `/api/tables/${here}`);
  const betweenGames = status === "finished" && series.match_to && !series.match_over && result.reason !== "aborted";
  return you.seats.length > 0 && (status === "playing" || betweenGames);
}

/** The news may have waited for hours, so the tournament is asked where the seat is now. @param {News} news */
async function follow({ id = "", tournament: named, at }) {
  const tournament = await api("GET", `/api/tournaments/${named}`);
  const table = tableOf(tournament, viewer.get()?.id ?? "");
  // Later news has the same id, and must not be lost with this one.
  if (!table) return line.unread.get(id)?.at === at && line.markRead(id);
  if (table === here) return contribute(tournament);
  await ring(table);
  if (document.hidden || await isPlayingHere()) return;
  leaving = true;
  setTimeout(() => location.assign(url(`/t/${table}`)), BEFORE_LEAVING);
}

/** @param {News} news */
function heard(news) {
  if (news.type === "round") ring(`${news.id} ${news.at}`);
  if (news.type !== "seated" || !news.tournament) return;
  // Where that fails, the banner still shows the way.
  following = following.then(() => leaving ? null : follow(news)).catch(() => {});
}

onNews("*", heard);
addEventListener("pageshow", () => leaving = false);
document.addEventListener("visibilitychange", () => document.hidden || line.unread.forEach(heard));
