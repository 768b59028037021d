// The player's open and recent tables.

/** @import { View } from "../table/view.js" */
import { seatName } from "../board/index.js";
import { fill, find, html } from "../lib/dom.js";
import { url } from "../lib/site.js";
import { say } from "../lib/words.js";
import { clockText } from "../table/clock.js";
import { occupant } from "../table/view.js";

/** @typedef {{moving: boolean, suggesting: boolean, clock: number | null}} Turning */
/** @typedef {Pick<View, "id" | "variant" | "status" | "seats" | "result"> & Turning} Summary */

/** @param {Summary} table @param {string} player */
function standing({ status, seats, result, moving, suggesting, clock }, player) {
  if (moving) return clock ? say("Your turn · {clock}", { clock: clockText(clock) }) : say("Your turn");
  if (!result) return suggesting ? say("Partner's turn") : status === "waiting" ? say("Waiting") : say("Playing");
  if (!result.winner) return result.reason === "aborted" ? say("Called off") : say("Drawn");
  const mine = new Set(Object.values(seats).filter((seat) => seat.player?.id === player).map((seat) => seat.team));
  return mine.size !== 1
    ? say("{seat} won", { seat: seatName(result.winner) })
    : mine.has(result.winner)
    ? say("Won")
    : say("Lost");
}

/** @param {Summary} table @param {string} player */
function entry(table, player) {
  const sides = Map.groupBy(Object.keys(table.seats), (seat) => table.seats[seat].team);
  const names = [...sides.values()].map((seats) => seats.map((seat) => occupant(table, seat)).join(" & "));
  const title = document.querySelector(`[name=variant] [value="${table.variant}"]`)?.textContent;
  return html(
    "li",
    {},
    html(
      "a",
      { href: url(`/t/${table.id}`) },
      html("strong", {}, title),
      html("span", { class: "tag", "data-moving": table.moving }, standing(table, player)),
      html("span", { class: "sides" }, say("{one} against {other}", { one: names[0], other: names[1] })),
    ),
  );
}

/** @param {Summary[]} tables @param {string} player */
export function showTables(tables, player) {
  const open = tables.filter(({ result }) => !result).sort((a, b) =>
    Number(b.moving) - Number(a.moving) || Number(b.suggesting) - Number(a.suggesting) ||
    (a.clock ?? Infinity) - (b.clock ?? Infinity) || 0
  );
  const groups = { "#open-tables": open, "#recent-tables": tables.filter(({ result }) => result) };
  for (const [selector, group] of Object.entries(groups)) {
    find(selector).hidden = !group.length;
    fill(find(`${selector} ul`), group.map((table) => entry(table, player)));
  }
}
