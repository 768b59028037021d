// Open tables, games to watch, and the players and bots that are online.

/** @import { Lobby, Outline, Player } from "../pages/types.js" */
import { checkerBadge } from "../board/figures.js";
import { seatName } from "../board/seats.js";
import { Pager } from "../pages/pager.js";
import { facts, lineUp, playerLink, tableFacts } from "../pages/pieces.js";
import { find, html } from "../lib/dom.js";
import { viewer } from "../lib/identity.js";
import { withSeed } from "../lib/seed.js";
import { api, url } from "../lib/site.js";
import { say } from "../lib/words.js";
import { report, setText } from "../table/ui/kit.js";
import { botRow } from "./bots.js";

/** @param {Outline} table @param {string} seat */
async function sit({ id }, seat) {
  await withSeed((share) => api("POST", `/api/tables/${id}/join`, { seat, ...share }));
  location.assign(url(`/t/${id}`));
}

/** @param {Outline} table */
function tableRow(table) {
  /** @param {string} seat */
  const vacancy = (seat) =>
    html(
      "button",
      { type: "button", class: "small vacancy", onclick: () => report(sit(table, seat)) },
      checkerBadge(seat),
      say("Sit as {seat}", { seat: seatName(seat) }),
    );
  const link = html("a", { class: "whole", href: url(`/t/${table.id}`) }, facts(tableFacts(table)));
  return html("li", {}, link, lineUp(table, vacancy));
}

/** @param {Player} player */
function onlineRow(player) {
  const href = url("/", { invite: player.id }), label = say("Invite {name} to a game", { name: player.name });
  const invite = html("a", { class: "button small", href, "aria-label": label }, say("Invite"));
  return html("li", {}, playerLink(player), player.id !== viewer.get()?.id && invite);
}

/** @returns {(lobby: Lobby) => void} shows the lists as they now are */
export function lists() {
  const open = new Pager("#open", "/api/lobby/open", tableRow);
  const playing = new Pager("#playing", "/api/lobby/playing", tableRow);
  const bots = new Pager("#bots", "/api/lobby/bots", botRow);
  /** Nobody is in both lists. */
  let listed = new Set();
  /** @type {Pager<Player>} */
  const online = new Pager("#online", "/api/lobby/online", onlineRow, (all) => all.filter(({ id }) => !listed.has(id)));
  return (lobby) => {
    open.load(lobby.open);
    playing.load(lobby.playing);
    listed = new Set(lobby.bots.items.map(({ id }) => id));
    bots.load(lobby.bots);
    online.load(lobby.online);
    const others = lobby.online.count - lobby.bots.count;
    setText(find("#online-count"), String(others));
    find("#online-count").hidden = !others;
    find("#bots-online").hidden = !lobby.bots.count;
  };
}
