// The end of a game: the result, the running score, and the way to the next one.

/** @import { Table } from "../main.js" */
/** @import { View } from "../view.js" */
import { checkerBadge } from "../../board/index.js";
import { announce } from "../../lib/announce.js";
import { assign, find, html } from "../../lib/dom.js";
import { withSeed } from "../../lib/seed.js";
import { url } from "../../lib/site.js";
import { locale, say } from "../../lib/words.js";
import { isMine, isSeated, matchGoesOn } from "../view.js";
import { names, resultWords } from "../words.js";
import { button, rebuild, report, setText } from "./kit.js";
import { sitterName } from "./names.js";

const SECONDS_BETWEEN_GAMES = 6;

/** @param {View} view */
function people(view) {
  return Object.keys(view.seats).filter((seat) => view.seats[seat].player);
}

/** Swapping needs partners, and seats that can change hands. @param {View} view */
function canSwap(view) {
  const ids = people(view).map((seat) => view.seats[seat].player?.id);
  return Object.keys(view.seats).length > 2 && ids.length > 1 && new Set(ids).size === ids.length;
}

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
export function mountResult({ session, playback, ratings, refresh }) {
  const card = find("#result"), note = find("#rematch-note"), choices = find("#rematch");
  let dismissed = false, agreeing = false, toldOffer = "";
  /** When a match goes on by itself; false once the player has asked for a break. @type {number | false | null} */
  let nextAt = null;

  /** @param {boolean} swap */
  function agree(swap) {
    if (agreeing) return;
    agreeing = true;
    nextAt = false;
    report(withSeed((share) => session.send("rematch", { swap, ...share })).finally(() => agreeing = false));
  }

  function takeABreak() {
    nextAt = false;
    refresh();
  }

  /** @param {View} view @returns {[note: string, choices: (HTMLElement | false)[]]} */
  function onward(view) {
    const { rematch, next } = view, inMatch = matchGoesOn(view);
    if (next) {
      return ["", [html("a", { class: "button primary", href: url(`/t/${next}`) }, say("Go to the next game"))]];
    }
    if (!isSeated(view) && (people(view).length || !view.you.host)) return ["", []];
    const decline = (/** @type {string} */ label) =>
      button(label, () => report(session.send("decline", { what: "rematch" })));
    if (rematch?.agreed.some((seat) => isMine(view, seat))) {
      const missing = people(view).filter((seat) => !rematch.agreed.includes(seat));
      return [say("Waiting for {names}.", { names: names(view, missing) }), [!inMatch && decline(say("Withdraw"))]];
    }
    if (inMatch) {
      const seconds = nextAt ? Math.ceil((nextAt - performance.now()) / 1000) : 0;
      const text = nextAt
        ? say("The next game starts in {seconds} s.", { seconds })
        : rematch
        ? say("{names} is ready.", { names: names(view, rematch.agreed) })
        : "";
      return [text, [
        button(say("Next game"), () => agree(false), "primary"),
        !!nextAt && button(say("Wait"), takeABreak),
      ]];
    }
    if (rematch) {
      const text = rematch.swap
        ? say("{names} would like a rematch with partners swapped.", { names: names(view, rematch.agreed) })
        : say("{names} would like a rematch.", { names: names(view, rematch.agreed) });
      return [text, [button(say("Accept"), () => agree(rematch.swap), "primary"), decline(say("Decline"))]];
    }
    const swap = canSwap(view) && button(say("Swap partners"), () => agree(true));
    return ["", [button(say("Rematch"), () => agree(false), "primary"), swap]];
  }

  find("#result-close").addEventListener("click", () => {
    dismissed = true;
    takeABreak();
  });

  const isOver = () => session.view.result !== null && session.view.start !== null;

  return {
    /** @param {View | null} before */
    update(before) {
      const { view } = session;
      if (before && !before.next && view.next) location.assign(url(`/t/${view.next}`));
      if (view.rematch && !before?.rematch) dismissed = false;
    },
    render() {
      const { view } = session, show = isOver() && playback.mode === "live" && !dismissed;
      const appears = show && card.hidden;
      assign(card, { hidden: !show });
      if (appears && !document.activeElement?.closest("#chat, #moves, dialog")) card.focus({ preventScroll: true });
      if (nextAt && playback.mode === "browsing") nextAt = false;
      if (!show) return;
      if (nextAt === null && matchGoesOn(view) && isSeated(view) && !view.next) {
        nextAt = performance.now() + SECONDS_BETWEEN_GAMES * 1000;
      }
      if (nextAt && nextAt <= performance.now()) agree(false);
      const { headline, hint } = resultWords(view), [text, buttons] = onward(view);
      setText(find("#result-headline"), headline);
      setText(find("#result-reason"), hint);
      assign(find("#result-links"), { hidden: !view.turns.length });
      rebuild(find("#scores"), [view.series, ratings.seats], () => scores(view, ratings));
      setText(note, text);
      rebuild(choices, [view.rematch, view.next, Boolean(nextAt)], () => buttons);
      if (view.rematch && !nextAt && text !== toldOffer) announce(toldOffer = text);
    },
    action: { shown: () => isOver() && dismissed && playback.mode === "live", run: () => dismissed = false },
  };
}
