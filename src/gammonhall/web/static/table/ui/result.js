// The end of a game: the result, the running score, and the way to the next one.

/** @import { Table } from "../main.js" */
/** @import { View } from "../view.js" */
/** @import { Choice } from "../words/notices.js" */
import { checkerBadge } from "../../board/index.js";
import { announce } from "../../lib/announce.js";
import { assign, find, html } from "../../lib/dom.js";
import { withSeed } from "../../lib/seed.js";
import { locale } from "../../lib/words.js";
import { hasBegun, isSeated, matchGoesOn } from "../view.js";
import { onward } from "../words/onward.js";
import { resultWords } from "../words/result.js";
import { button, rebuild, report, setText } from "./kit.js";
import { sitterName } from "./names.js";

const SECONDS_BETWEEN_GAMES = 6;

/** The running score and the ratings, where there are any. @param {View} view @param {Table["ratings"]} ratings */
function scores(view, ratings) {
  const { score, game, match_to } = view.series, running = game > 1 || match_to !== null;
  if (!running && !view.rated) return [];
  return Object.keys(view.seats).map((seat) => {
    const change = ratings.seats[seat]?.change ?? null;
    const signed = change !== null && Math.round(change).toLocaleString(locale, { signDisplay: "exceptZero" });
    return html(
      "li",
      {},
      checkerBadge(seat),
      sitterName(view, seat, ratings.seats[seat]),
      signed && html("span", { class: "change", "data-gain": !signed.startsWith("-") }, signed),
      running && html("b", {}, score[seat] ?? 0),
    );
  });
}

/** @param {Table} table */
export function mountResult({ session, playback, ratings, orders, refresh }) {
  const card = find("#result"), note = find("#rematch-note"), row = find("#rematch");
  let dismissed = false, agreeing = false, toldOffer = "";
  /** When a match goes on by itself; false once the player has asked for a break. @type {number | false | null} */
  let nextAt = null;

  /** @param {Record<string, unknown>} [terms] */
  function agree(terms) {
    if (agreeing) return;
    agreeing = true;
    nextAt = false;
    report(withSeed((share) => session.send("rematch", { ...terms, ...share })).finally(() => agreeing = false));
  }

  function takeABreak() {
    if (nextAt) orders.give("decline", { what: "rematch" });
    nextAt = false;
    refresh();
  }

  /** @param {Choice} choice @param {number} at */
  function offer([label, order, body], at) {
    const run = () => order === "rematch" ? agree(body) : order === "break" ? takeABreak() : orders.give(order, body);
    return button(label, run, !at && order !== "decline" ? "primary" : "");
  }

  find("#result-close").addEventListener("click", () => {
    dismissed = true;
    takeABreak();
  });

  const isOver = () => session.view.result !== null && hasBegun(session.view);

  return {
    /** @param {View | null} before */
    update(before) {
      const { view } = session;
      if (before && !before.next && view.next) orders.give("next");
      if (view.rematch && !before?.rematch) dismissed = false;
    },
    render() {
      const { view } = session, show = isOver() && playback.mode === "live" && !dismissed;
      const appears = show && card.hidden;
      assign(card, { hidden: !show });
      if (appears && !document.activeElement?.closest("#chat, #moves, dialog")) card.focus({ preventScroll: true });
      if (nextAt && playback.mode === "browsing") takeABreak();
      if (!show) return;
      if (nextAt === null && matchGoesOn(view) && isSeated(view) && !view.next) {
        nextAt = performance.now() + SECONDS_BETWEEN_GAMES * 1000;
      }
      if (nextAt && nextAt <= performance.now()) agree();
      const seconds = nextAt ? Math.ceil((nextAt - performance.now()) / 1000) : null;
      const { note: text, choices } = onward(view, seconds);
      for (const [part, words] of Object.entries(resultWords(view))) setText(find(`#result-${part}`), words);
      assign(find("#result-links"), { hidden: !view.turns.length });
      assign(find("#new-game"), { hidden: view.event !== null });
      rebuild(find("#scores"), [view.series, view.seats, ratings.seats], () => scores(view, ratings));
      setText(note, text);
      rebuild(row, choices, () => choices.map(offer));
      if (view.rematch && !nextAt && text !== toldOffer) announce(toldOffer = text);
    },
    action: { shown: () => isOver() && dismissed && playback.mode === "live", run: () => dismissed = false },
  };
}
