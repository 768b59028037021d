// The waiting room: who sits where, and the invitation.

/** @import { Table } from "../main.js" */
/** @import { View } from "../view.js" */
import { checkerBadge, seatName, teams } from "../../board/index.js";
import { announce } from "../../lib/announce.js";
import { assign, fill, find, html } from "../../lib/dom.js";
import { ensureGuest, me } from "../../lib/identity.js";
import { LEVELS } from "../../home/levels.js";
import { showName } from "../../home/name.js";
import { withSeed } from "../../lib/seed.js";
import { say } from "../../lib/words.js";
import { sound } from "../alerts.js";
import { isMine, isSeated, occupant } from "../view.js";
import { button, rebuild, report } from "./kit.js";
import { invitation, linkCard } from "./links.js";
import { sitterName } from "./names.js";

/** @param {Table} table */
export function mountRoom({ session }) {
  const name = find("#name", HTMLInputElement), seats = find("#room-seats");
  const send = (/** @type {string} */ type, body = {}) => report(session.send(type, body));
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

  name.addEventListener("change", () => name.value.trim() && join(() => session.view.you.seats[0]));
  find("#room-close").addEventListener("click", () => send("abort"));
  if (session.view.status === "waiting") {
    report(invitation(session.id).then((link) => fill(find("#invitation"), linkCard(link))));
    if (session.view.you.id) report(me().then((player) => player && showName(name, player)));
  }

  /** @param {string} seat */
  const botMenu = (seat) =>
    html(
      "select",
      {
        "aria-label": say("Give {seat} to a bot", { seat: seatName(seat) }),
        onchange: (/** @type {{target: HTMLSelectElement}} */ { target }) => send("assign", { seat, to: target.value }),
      },
      html("option", { value: "", hidden: true }, say("Bot…")),
      LEVELS.map((label, at) => html("option", { value: `bot:${at + 1}` }, label)),
    );

  /** @param {View} view @param {string} seat */
  function controls(view, seat) {
    const { player, bot } = view.seats[seat], { host } = view.you;
    if (isMine(view, seat)) return [button(say("Leave"), () => send("leave"), "small")];
    if (player || bot) {
      return [host && button(say("Free the seat"), () => send("assign", { seat, to: "open" }), "small")];
    }
    const seated = isSeated(view);
    const sit = button(
      seated ? say("Move here") : say("Sit here"),
      () => join(() => seat),
      seated ? "small" : "small primary",
    );
    return [host && !view.rated && botMenu(seat), sit];
  }

  /** @param {View} view @param {string} seat */
  function row(view, seat) {
    const { player, bot, host } = view.seats[seat];
    const notes = [
      isMine(view, seat) && say("you"),
      host && say("host"),
      player && !view.presence[seat] && say("away"),
    ];
    return html(
      "li",
      { "data-seat": seat, "data-open": !player && !bot },
      checkerBadge(seat),
      html(
        "div",
        { class: "sitter" },
        sitterName(view, seat),
        html("small", {}, [seatName(seat), ...notes].filter(Boolean).join(" · ")),
      ),
      view.result ? [] : controls(view, seat),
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
    if (view.status === "playing" || view.turns.length) return;
    const closed = view.result !== null;
    for (const part of closed ? document.querySelectorAll("[data-while-open]") : []) part.setAttribute("hidden", "");
    find("#room").toggleAttribute("data-host", view.you.host);
    assign(find("#room-closed"), { hidden: !closed });
    assign(find("#room-close"), { hidden: closed || !view.you.host });
    tellArrivals(view);
    rebuild(
      seats,
      [view.seats, view.presence, view.you, closed],
      () =>
        Object.entries(teams(view.variant)).map(([team, members]) =>
          html(
            "div",
            {},
            members.length > 1 && html("h3", {}, say("{seat} team", { seat: seatName(team) })),
            html("ul", {}, members.map((seat) => row(view, seat))),
          )
        ),
    );
  };
}
