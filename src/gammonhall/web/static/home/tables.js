// The player's open and recent tables, kept up to date over their own line.

/** @import { Row } from "./standing.js" */
import { gameOf } from "../board/games.js";
import { find, html } from "../lib/dom.js";
import { viewer } from "../lib/identity.js";
import { line, onNews } from "../lib/news.js";
import { api, url } from "../lib/site.js";
import { latestOnly } from "../pages/matches.js";
import { showRows } from "../pages/pager.js";
import { clockText } from "../table/clock.js";
import { byUrgency, request, sides, stakes, standing } from "./standing.js";

/** @type {Map<string, Row>} */
let listed = new Map();
/** What the line has said since, which is newer. Null for a table that the player has left. @type {Map<string, Row | null>} */
const heard = new Map();

/** @param {Row} row */
function timed(row) {
  return { ...row, deadline: row.moving && row.clock ? performance.now() + 1000 * row.clock : undefined };
}

/** @param {Row} row @param {string} player */
function entry(row, player) {
  const asked = request(row), played = stakes(row, player);
  const clock = row.deadline && html("span", { "data-deadline": row.deadline });
  return html(
    "li",
    {},
    html(
      "a",
      { href: url(`/t/${row.id}`) },
      html("strong", {}, gameOf(row.variant).title),
      html("span", { class: "tag", "data-moving": row.moving }, standing(row, player), clock || null),
      html("span", { class: "sides" }, sides(row, player)),
      played && html("span", { class: "sides stakes" }, played),
      asked && html("span", { class: "asked" }, asked),
    ),
  );
}

function tick() {
  for (const clock of document.querySelectorAll("[data-deadline]")) {
    const left = (Number(clock.getAttribute("data-deadline")) - performance.now()) / 1000;
    clock.textContent = ` · ${clockText(Math.max(0, Math.floor(left)))}`;
  }
}

function show() {
  const player = viewer.get()?.id ?? "";
  const rows = latestOnly([...new Map([...listed, ...heard]).values()].flatMap((row) => row ?? [])).sort(byUrgency);
  for (const [selector, over] of Object.entries({ "#open-tables": false, "#recent-tables": true })) {
    const group = rows.filter(({ result, match_goes_on }) => Boolean(result && !match_goes_on) === over);
    find(selector).hidden = !group.length;
    showRows(find(`${selector} ul`), group, (row) => entry(row, player));
  }
  tick();
}

/** @param {(error: unknown) => void} complain */
export function followTables(complain) {
  let player = viewer.get()?.id, readings = 0;

  async function read() {
    const reading = ++readings;
    heard.clear();
    line.send({ type: "follow" });
    /** @type {Row[]} */
    const rows = player ? await api("GET", "/api/me/tables") : [];
    if (reading !== readings) return;
    listed = new Map(rows.map((row) => [row.id, timed(row)]));
    show();
  }

  // A device that has been signed out is told by a banner.
  const again = () => read().catch((error) => error.status === 401 || complain(error));
  onNews("ready", again);
  onNews("seated", again);
  onNews("table", ({ table, row }) => {
    heard.set(table, row && timed(row));
    show();
  });
  viewer.watch((now) => {
    if (now?.id === player) return;
    player = now?.id;
    again();
  });
  setInterval(tick, 1000);
  again();
}
