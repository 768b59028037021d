// The waiting room: who sits where, and the invitation.

/** @import { Table } from "../main.js" */
/** @import { View } from "../view.js" */
import { pickPlayer } from "../../app/picker.js";
import { checkerBadge, gameOf, seatName, teams } from "../../board/index.js";
import { announce } from "../../lib/announce.js";
import { assign, fill, find, html } from "../../lib/dom.js";
import { ensureGuest, me } from "../../lib/identity.js";
import { LEVELS } from "../../home/levels.js";
import { showName } from "../../home/name.js";
import { withSeed } from "../../lib/seed.js";
import { listed, say } from "../../lib/words.js";
import { sound } from "../alerts.js";
import { hasBegun, isMine, isSeated, occupant, soleTeam } from "../view.js";
import { seatNotes } from "../words/room.js";
import { button, rebuild, report } from "./kit.js";
import { invitation, linkCard } from "./links.js";
import { sitterName } from "./names.js";

/** @param {View} view @param {string} team @param {string[]} members */
function teamHeading(view, team, members) {
  if (!soleTeam(view)) return listed(members.map((seat) => seatName(seat)));
  return team === view.you.team ? say("Your team") : say("The other team");
}

/** @param {Table} table */
export function mountRoom({ session, orders }) {
  const name = find("#name", HTMLInputElement), seats = find("#room-seats");
  const send = orders.give;
  /** Joining and renaming take several requests each, which must not overtake one another. */
  let queue = Promise.resolve();
  /** @type {Record<string, string> | null} */
  let sitting = null;

  /** @param {() => string | undefined} choose */
  function join(choose) {
    const work = queue.then(async () => {
      const player = await ensureGuest(name.value), { view } = session, seat = choose();
      if (view.seats[view.you.seats[0]]?.player?.name !== player.name) session.reconnect();
      if (seat) await withSeed((share) => session.send("join", { seat, ...share }));
    });
    queue = work.catch(() => {});
    report(work);
  }

  find("#room").hidden = false;
  name.addEventListener("change", () => name.value.trim() && join(() => session.view.you.seats[0]));
  find("#room-close").addEventListener("click", () => send("abort"));
  if (session.view.status === "waiting") {
    report(invitation(session.id).then((link) => fill(find("#invitation"), linkCard(link))));
    if (session.view.you.id) report(me().then((player) => player && showName(name, player)));
  }

  /** @param {string} seat @param {HTMLSelectElement} menu */
  async function give(seat, menu) {
    const to = menu.value;
    menu.value = "";
    if (to !== "player") return send("assign", { seat, to });
    const player = await pickPlayer(say("Invite somebody to play {seat}", { seat: seatName(seat) }));
    if (player) send("assign", { seat, to: `player:${player.id}` });
  }

  /** @param {View} view @param {string} seat */
  const giveMenu = (view, seat) =>
    html(
      "select",
      {
        "aria-label": say("Give {seat} to somebody", { seat: seatName(seat) }),
        onchange: (/** @type {{target: HTMLSelectElement}} */ { target }) => give(seat, target),
      },
      html("option", { value: "", hidden: true }, say("Give to…")),
      html("option", { value: "player" }, say("A player…")),
      !view.rated && gameOf(view.variant).has_engine &&
        LEVELS.map((label, at) => html("option", { value: `bot:${at + 1}` }, label)),
    );

  /** @param {View} view @param {string} seat */
  function controls(view, seat) {
    const { player, bot, reserved } = view.seats[seat], { host } = view.you;
    if (isMine(view, seat)) return [button(say("Leave"), () => send("leave"), "small")];
    if (player || bot || reserved) {
      return [host && button(say("Free the seat"), () => send("assign", { seat, to: "open" }), "small")];
    }
    const seated = isSeated(view);
    const sit = button(
      seated ? say("Move here") : say("Sit here"),
      () => join(() => seat),
      seated ? "small" : "small primary",
    );
    return [host && giveMenu(view, seat), sit];
  }

  /** @param {View} view @param {string} seat */
  function row(view, seat) {
    const { player, bot, reserved } = view.seats[seat];
    return html(
      "li",
      { "data-seat": seat, "data-open": !player && !bot && (reserved ? "reserved" : "anybody") },
      checkerBadge(seat),
      html(
        "div",
        { class: "sitter" },
        sitterName(view, seat),
        html("small", {}, seatNotes(view, seat)),
      ),
      !view.result && html("div", { class: "row" }, controls(view, seat)),
    );
  }

  /** @param {View} view */
  function tellArrivals(view) {
    const now = Object.fromEntries(Object.keys(view.seats).map((seat) => [seat, occupant(view, seat)]));
    const changed = Object.keys(now).filter((seat) => sitting && sitting[seat] !== now[seat]);
    for (const seat of changed) announce(say("{seat}: {name}.", { seat: seatName(seat), name: now[seat] }));
    if (changed.length) sound("step");
    sitting = now;
  }

  return () => {
    const { view } = session;
    if (hasBegun(view)) return;
    const closed = view.result !== null;
    for (const part of closed ? document.querySelectorAll("[data-while-open]") : []) part.setAttribute("hidden", "");
    find("#room").toggleAttribute("data-host", view.you.host);
    assign(find("#room-closed"), { hidden: !closed });
    assign(find("#room-close"), { hidden: closed || !view.you.host || view.event !== null });
    tellArrivals(view);
    rebuild(
      seats,
      [view.seats, view.presence, view.you, closed],
      () =>
        Object.entries(teams(view.variant, view.doubles)).map(([team, members]) =>
          html(
            "div",
            {},
            members.length > 1 && html("h3", {}, teamHeading(view, team, members)),
            html("ul", {}, members.map((seat) => row(view, seat))),
          )
        ),
    );
  };
}
