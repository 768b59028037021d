// The end of a game: the result, the running score, and the way to the next one.

/** @import { Table } from "../main.js" */
/** @import { View } from "../view.js" */
/** @import { Choice } from "../words/notices.js" */
import { announce } from "../../lib/announce.js";
import { assign, find } from "../../lib/dom.js";
import { withSeed } from "../../lib/seed.js";
import { say } from "../../lib/words.js";
import { Figures } from "../net/figures.js";
import { isMine, isSeated } from "../view.js";
import { onward } from "../words/onward.js";
import { resultWords } from "../words/result.js";
import { button, rebuild, report, setText } from "./kit.js";
import { scores } from "./scores.js";

/** Once the game is over. @param {Table} table */
export function mountResult(table) {
  const { session, playback, ratings, orders, refresh } = table, figures = new Figures(refresh);
  const card = find("#result"), note = find("#rematch-note"), row = find("#rematch");
  let dismissed = false, agreeing = false, wasBrowsing = false, toldOffer = "";

  /** @param {Record<string, unknown>} [terms] */
  function agree(terms) {
    if (agreeing) return;
    agreeing = true;
    report(withSeed((share) => session.send("rematch", { ...terms, ...share })).finally(() => agreeing = false));
  }

  /** Whoever looks at the board between a match's games is not hurried away from it. */
  function takeABreak() {
    const { view } = session;
    if (isSeated(view) && !view.next && view.next_game?.held_by.every((seat) => !isMine(view, seat))) {
      orders.give("decline", { what: "rematch" });
    }
    refresh();
  }

  /** A game that starts by itself has this browser's share in its dice too. It starts without, if this fails. */
  function contribute() {
    withSeed((share) => session.send("rematch", { agree: false, ...share })).catch(() => {});
  }

  /** @param {Choice} choice @param {number} at */
  function offer([label, order, body], at) {
    // A second click would land on whatever takes this button's place.
    const run = (/** @type {MouseEvent} */ { detail }) =>
      detail < 2 && (order === "rematch" ? agree(body) : orders.give(order, body));
    return button(label, run, !at && order !== "decline" ? "primary" : "");
  }

  find("#result-close").addEventListener("click", () => {
    dismissed = true;
    takeABreak();
  });

  figures.follow(session.view);
  if (session.view.next_game && !session.view.next && isSeated(session.view)) contribute();

  return {
    /** @param {View | null} before */
    update(before) {
      const { view } = session;
      if (view.rematch && !before?.rematch && !view.next_game) dismissed = false;
    },
    render() {
      const { view } = session, show = playback.mode === "live" && !dismissed;
      const appears = show && card.hidden;
      assign(card, { hidden: !show });
      if (appears && !document.activeElement?.closest("#chat, #moves, dialog")) card.focus({ preventScroll: true });
      const browsing = playback.mode === "browsing";
      if (browsing && !wasBrowsing) takeABreak();
      wasBrowsing = browsing;
      if (!show) return;
      const wait = view.next_game?.seconds ?? null, elapsed = (performance.now() - session.stamps.nextGame) / 1000;
      const seconds = wait === null ? null : Math.max(0, Math.ceil(wait - elapsed));
      const { note: text, choices } = onward(view, seconds);
      for (const [part, words] of Object.entries(resultWords(view))) setText(find(`#result-${part}`), words);
      assign(find("#result-links"), { hidden: !view.turns.length && !view.series.match_over });
      assign(find("#new-game"), { hidden: view.event !== null || view.next_game !== null });
      setText(find("#review"), view.series.match_over ? say("Review the match") : say("Review the game"));
      rebuild(
        find("#scores"),
        [view.series, view.seats, ratings.seats, figures.seats, figures.awaited],
        () => scores(view, ratings, figures),
      );
      setText(note, text);
      rebuild(row, choices, () => choices.map(offer));
      // A countdown is told once.
      const news = JSON.stringify([view.rematch, view.next_game?.held_by]);
      if ((view.rematch || view.next_game) && news !== toldOffer) announce(text);
      toldOffer = news;
    },
    action: { shown: () => dismissed && playback.mode === "live", run: () => dismissed = false },
  };
}
