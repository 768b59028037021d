// Shows the notices, and tells each once to whoever is not looking.

/** @import { Table } from "../main.js" */
/** @import { Card } from "../words/notices.js" */
import { whyList } from "../../analysis/why.js";
import { announce } from "../../lib/announce.js";
import { find, html } from "../../lib/dom.js";
import { signedOut } from "../../lib/identity.js";
import { api } from "../../lib/site.js";
import { sound } from "../alerts.js";
import { Shelf } from "../net/shelf.js";
import { notices } from "../words/notices.js";
import { button, rebuild, setText } from "./kit.js";

/** @param {Table} table */
export function mountCards({ session, board, playback, tutor, panel, orders, refresh }) {
  const element = find("#cards");
  /** @type {Shelf<string[]>} */
  const dismissed = new Shelf(session.id, "dismissed");
  /** @type {string[]} */
  let told = [];
  /** Undefined until it is asked for. @type {number | null | undefined} */
  let forfeitAt;

  /** @param {string} event */
  async function askForfeitTime(event) {
    forfeitAt = null;
    forfeitAt = (await api("GET", `/api/tournaments/${event}`).catch(() => null))?.forfeit_at ?? null;
    refresh();
  }

  /** @param {string} id */
  function dismiss(id) {
    dismissed.write([...dismissed.read() ?? [], id]);
    refresh();
  }

  /** @param {Card} card */
  function build({ id, text, wait, choices = [], asks, explained }) {
    const buttons = choices.map(([label, order, body], at) =>
      button(
        label,
        () => order === "dismiss" ? dismiss(id) : orders.give(order, body),
        asks && !at ? "small primary" : "small",
      )
    );
    return html(
      "div",
      { class: asks ? "notice warn" : "notice", "data-card": id },
      html("p", {}, text, wait !== undefined && html("span", { class: "wait" })),
      explained && whyList(board, explained),
      buttons.length > 0 && html("div", { class: "row" }, buttons),
    );
  }

  return () => {
    const { view, stamps } = session;
    const mayBeForfeited = view.series.game === 1 && view.status === "playing" && view.you.team;
    if (view.event && mayBeForfeited && forfeitAt === undefined) askForfeitTime(view.event);
    const cards = notices(view, {
      forfeitAt,
      elapsed: (performance.now() - stamps.offers) / 1000,
      shown: playback.known,
      blunder: tutor.blunder,
      signedOut: signedOut.get(),
    }).filter(({ id }) => !dismissed.read()?.includes(id));
    const facts = cards.map((card) => ({ ...card, wait: Boolean(card.wait) }));
    // A sentence that goes while it is pointed at cannot put the board back itself.
    if (rebuild(element, facts, () => cards.map(build))) board.exhibit(null);
    cards.forEach(({ text, wait, asks, explained }, at) => {
      const countdown = element.children[at].querySelector(".wait");
      if (countdown) setText(countdown, ` ${wait}`);
      if (told.includes(text)) return;
      announce(countdown ? `${text} ${wait}` : text);
      for (const sentence of explained?.why ?? []) announce(sentence);
      if (asks) sound("message");
    });
    told = cards.map(({ text }) => text);
    panel.fit(told);
  };
}
