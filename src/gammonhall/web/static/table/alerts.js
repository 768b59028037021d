// What reaches a player who is not looking at the board: sounds, the tab's title, and words for a screen reader.

/** @import { Double } from "./doubling.js" */
/** @import { Table } from "./main.js" */
/** @import { Sound } from "../lib/sounds.js" */
/** @import { Turn, View } from "./view.js" */
import { pageTitle } from "../app/attention.js";
import { describePlay } from "../board/index.js";
import { announce } from "../lib/announce.js";
import { find } from "../lib/dom.js";
import { say } from "../lib/words.js";
import { OFFERED } from "./doubling.js";
import { prefs } from "./prefs.js";
import { playSound } from "../lib/sounds.js";
import { setText, toast } from "./ui/kit.js";
import { decisionOf, hasBegun, isSeated, myTeams, rollKey } from "./view.js";
import { answerWords, rolledWords } from "./words/changes.js";
import { cubeAdviceWords, doubleStatus } from "./words/cube.js";
import { resultText } from "./words/result.js";
import { adviceWords, playWords, status } from "./words/status.js";

/** @param {Sound} name */
export function sound(name) {
  if (prefs.sounds.get()) playSound(name);
}

/** @param {View} view @param {Turn} turn @param {string} before */
export function tellTurn(view, turn, before) {
  const passed = turn.play === "pass";
  if (passed) sound("pass");
  announce(
    `${rolledWords(view, turn)} ${
      passed
        ? playWords(turn)
        : describePlay(view.variant, before, turn.play, turn.position, turn.mover, view.you.team ?? undefined)
    }`,
  );
}

/** @param {View} view @param {Double} double @param {number} stage */
export function tellDouble(view, double, stage) {
  const { headline, hint } = doubleStatus(view, double, stage);
  sound(stage === OFFERED ? "call" : "step");
  announce(`${headline}. ${hint}`.trim());
}

/** @param {Table} table */
export function mountAlerts(table) {
  const { session, playback, hand, chooser } = table;
  let toldTurn = "", toldAdvice = "", toldBlunder = false, rungFor = "", endIsNews = false;

  function tellEnd() {
    const { view } = session, winner = view.result?.winner;
    sound(winner && (!isSeated(view) || myTeams(view).includes(winner)) ? "win" : "loss");
    announce(resultText(view));
  }

  return {
    /** @param {View | null} before */
    update(before) {
      if (!before) return;
      const { view } = session;
      endIsNews ||= view.result !== null && before.result === null;
      if (before.status === "waiting" && view.status === "playing") sound("turn");
      const answer = answerWords(before, view, session.pending("decline").length + session.pending("pause").length > 0);
      if (answer) toast(answer);
    },
    render() {
      const { view } = session, settled = playback.mode !== "showing", advice = hand.advice ?? chooser.advice;
      const asked = settled && !view.pause?.agreed && !chooser.sending && (view.you.moving || hand.botWaits);
      const call = decisionOf(view) === "take" ? say("Take or drop?") : say("Your turn");
      setText(find("title"), asked && !hand.sending && prefs.title.get() ? `● ${call} · ${pageTitle}` : pageTitle);
      const turn = `${rollKey(view)} ${view.you.moving}`;
      if (settled && turn !== toldTurn && (asked || hand.draft?.suggest || chooser.choices.length)) {
        toldTurn = turn;
        const { headline, hint } = status(table);
        announce(`${headline}. ${hint}`);
        // A turn rings once, although a decision may come before its roll.
        const ring = `${view.turn} ${view.takebacks}`;
        if (asked && ring !== rungFor) sound("turn");
        if (asked) rungFor = ring;
      }
      if (advice && `${turn} ${advice.play}` !== toldAdvice) {
        toldAdvice = `${turn} ${advice.play}`;
        sound("suggestion");
        announce((decisionOf(view) ? cubeAdviceWords : adviceWords)(view, advice));
      }
      if (table.tutor.blunder && !toldBlunder) announce(`${status(table).headline}. ${status(table).hint}`);
      toldBlunder = table.tutor.blunder !== null;
      if (endIsNews && (settled || !hasBegun(view))) {
        endIsNews = false;
        tellEnd();
      }
    },
  };
}
