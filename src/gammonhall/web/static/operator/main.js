// The operator's page.

/** @import { Player } from "../pages/types.js" */
import { arrival } from "../app/header.js";
import { ask, onSubmit } from "../pages/forms.js";
import { Pager } from "../pages/pager.js";
import { facts, lineUp, momentText, playerLink, tableFacts } from "../pages/pieces.js";
import { fill, find, html } from "../lib/dom.js";
import { api, url } from "../lib/site.js";
import { say } from "../lib/words.js";
import { button, report, toast } from "../table/ui/kit.js";

/**
 * @typedef {{id: string, at: number, table: string, reporter: Player, author: Player, channel: string, text: string,
 *   reason: string | null}} Report
 */

/** @param {Player} player @param {string} what @param {object} body @param {string} done */
async function sanction(player, what, body, done) {
  await api("POST", `/api/operator/players/${player.id}/${what}`, body);
  toast(done);
  await sanctions.load();
}

/** @param {Player} player */
function measures(player) {
  const { name } = player;
  const mute = () => {
    find("#mute-title").textContent = say("Mute {name}?", { name });
    ask("mute", ({ hours }) => sanction(player, "mute", { hours: Number(hours) }, say("{name} is muted.", { name })));
  };
  const ban = () => {
    find("#ban-title").textContent = say("Ban {name}?", { name });
    ask("ban", () => sanction(player, "ban", { on: true }, say("{name} is banned.", { name })));
  };
  return [button(say("Mute…"), mute, "small"), button(say("Ban…"), ban, "small danger")];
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
  const { name } = reporter;
  return html(
    "li",
    { class: "report" },
    html("div", { class: "heading" }, playerLink(author), facts([place, momentText(at)])),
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
  const { name } = player;
  const unban = () => report(sanction(player, "ban", { on: false }, say("{name} is no longer banned.", { name })));
  const unmute = () => report(sanction(player, "mute", { hours: 0 }, say("{name} is no longer muted.", { name })));
  return html(
    "li",
    {},
    html(
      "div",
      { class: "lifted" },
      playerLink(player),
      facts([
        banned && say("Banned"),
        muted_until && say("Muted until {moment}", { moment: momentText(muted_until) }),
      ]),
    ),
    html(
      "div",
      { class: "lifts" },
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

async function open() {
  const viewer = await arrival, asked = new URLSearchParams(location.search).get("player");
  if (!viewer) return location.replace(url("/sign-in", { next: "/operator" }));
  find(viewer.operator ? ".desk" : "#refusal").hidden = false;
  if (!viewer.operator) return;
  const refresh = () => Promise.all([reports.load(), sanctions.load()]);
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  await refresh();
  if (!asked) return;
  await showPlayer(`/api/players/${encodeURIComponent(asked)}`);
  find("#found a").focus();
}

report(open());
