// The operator's page.

import { offerReveals } from "../account/secret.js";
import { download, offerDownloads } from "../pages/download.js";
import { ask, onSubmit } from "../pages/forms.js";
import { Pager } from "../pages/pager.js";
import { facts, lineUp, momentText, playerLink, tableFacts } from "../pages/pieces.js";
import { fill, find, html } from "../lib/dom.js";
import { viewer } from "../lib/identity.js";
import { arrival, onNews } from "../lib/news.js";
import { api, url } from "../lib/site.js";
import { say } from "../lib/words.js";
import { button, report, toast } from "../table/ui/kit.js";

/** @typedef {import("../pages/types.js").Player & {former_name?: string | null}} Player */
/**
 * @typedef {{id: string, at: number, table: string, reporter: Player, author: Player, channel: string, text: string,
 *   reason: string | null}} Report
 */

/** A player who was deleted while banned or reported still has a name here. @param {Player} player */
const nameOf = (player) => player.former_name ?? (player.deleted ? say("Anonymous") : player.name);

/** @param {Player} player */
function who(player) {
  if (!player.former_name) return playerLink(player);
  const name = html("b", {}, html("bdi", {}, player.former_name));
  return html("span", {}, name, " ", html("span", { class: "muted" }, say("(deleted)")));
}

/** @param {Player} player @param {string} what @param {object} body @param {string} done */
async function sanction(player, what, body, done) {
  await api("POST", `/api/operator/players/${player.id}/${what}`, body);
  toast(done);
  await sanctions.load();
}

/** @param {Player} player */
function measures(player) {
  if (player.id === viewer.get()?.id) return [];
  const name = nameOf(player);
  const mute = () => {
    find("#mute-title").textContent = say("Mute {name}?", { name });
    ask("mute", ({ hours }) => sanction(player, "mute", { hours: Number(hours) }, say("{name} is muted.", { name })));
  };
  const ban = () => {
    find("#ban-title").textContent = say("Ban {name}?", { name });
    ask("ban", () => sanction(player, "ban", { on: true }, say("{name} is banned.", { name })));
  };
  return [!player.deleted && button(say("Mute…"), mute, "small"), button(say("Ban…"), ban, "small danger")];
}

/** @param {string} id */
async function closeTable(id) {
  const table = await api("GET", `/api/tables/${encodeURIComponent(id)}`);
  fill(find("#closing"), facts(tableFacts(table)), lineUp(table));
  ask("close", async () => {
    await api("POST", `/api/operator/tables/${table.id}/close`);
    toast(say("The table is closed."));
  });
}

/** @param {Report} entry */
function reportRow({ id, at, table, reporter, author, channel, text, reason }) {
  const dismiss = () => report(api("DELETE", `/api/operator/reports/${id}`).then(() => reports.load()));
  const place = html("a", { href: url(`/t/${table}`) }, channel === "team" ? say("Team chat") : say("Table chat"));
  const name = nameOf(reporter);
  return html(
    "li",
    { class: "report" },
    html("div", { class: "heading" }, who(author), facts([place, momentText(at)])),
    html("blockquote", { dir: "auto" }, text),
    html(
      "p",
      { class: "fine" },
      reason ? say("Reported by {name}: {reason}", { name, reason }) : say("Reported by {name}", { name }),
    ),
    html(
      "div",
      { class: "row" },
      button(say("Dismiss"), dismiss, "small primary"),
      measures(author),
      button(say("Close the table…"), () => report(closeTable(table)), "small danger"),
    ),
  );
}

/** @param {{player: Player, banned: boolean, muted_until: number | null}} entry */
function sanctionRow({ player, banned, muted_until }) {
  const name = nameOf(player);
  const unban = () => report(sanction(player, "ban", { on: false }, say("{name} is no longer banned.", { name })));
  const unmute = () => report(sanction(player, "mute", { hours: 0 }, say("{name} is no longer muted.", { name })));
  return html(
    "li",
    { class: "report" },
    html(
      "div",
      { class: "heading" },
      who(player),
      facts([
        banned && say("Banned"),
        muted_until && say("Muted until {moment}", { moment: momentText(muted_until) }),
      ]),
    ),
    html(
      "div",
      { class: "row" },
      banned && button(say("Lift the ban"), unban, "small"),
      muted_until ? button(say("Unmute"), unmute, "small") : null,
    ),
  );
}

/** @param {string} path @param {Record<string, string>} [query] */
async function showPlayer(path, query) {
  find("#found").hidden = true;
  const player = await api("GET", path, query);
  fill(find("#found"), playerLink(player), measures(player)).hidden = false;
}

const reports = new Pager("#reports", "/api/operator/reports", reportRow);
const sanctions = new Pager("#sanctions", "/api/operator/sanctions", sanctionRow);

onSubmit(find("#find-player", HTMLFormElement), ({ player }) => {
  const id = /\/players\/([\w-]+)/.exec(player)?.[1];
  return id ? showPlayer(`/api/players/${id}`) : showPlayer("/api/players", { name: player.trim() });
});
onSubmit(
  find("#find-table", HTMLFormElement),
  ({ table }) => closeTable(/\/t\/(\w+)/.exec(table)?.[1] ?? table.trim()),
);

offerDownloads();
find("#back-up").addEventListener("click", () =>
  ask("backup", async (values) => {
    await download("/api/operator/backup", values);
    toast(say("The backup is downloaded."));
  }));

/** @param {{operator: boolean} | null} player */
function admit(player) {
  find(".desk").hidden = !player?.operator;
  find("#refusal").hidden = !player || player.operator;
  if (player?.operator) refresh();
}

function refresh() {
  if (viewer.get()?.operator) report(Promise.all([reports.load(), sanctions.load()]));
}

async function open() {
  const player = await arrival, asked = new URLSearchParams(location.search).get("player");
  if (!player) return location.replace(url("/sign-in", { next: "/operator" }));
  admit(player);
  viewer.watch(admit);
  for (const type of ["moderation", "ready"]) onNews(type, refresh);
  if (!asked || !player.operator) return;
  await showPlayer(`/api/players/${encodeURIComponent(asked)}`);
  find("#found a").focus();
}

offerReveals();
report(open());
