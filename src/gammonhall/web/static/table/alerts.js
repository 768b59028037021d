// What reaches a player who is not looking at the board: sounds, the tab's title, and words for a screen reader.

/** @import { Table } from "./main.js" */
/** @import { Sound } from "./sounds.js" */
/** @import { Turn, View } from "./view.js" */
import { describePlay, seatName } from "../board/index.js";
import { announce } from "../lib/announce.js";
import { find } from "../lib/dom.js";
import { say } from "../lib/words.js";
import { prefs } from "./prefs.js";
import { playSound } from "./sounds.js";
import { setText, toast } from "./ui/kit.js";
import { isMine, isSeated, myTeams, rollKey } from "./view.js";
import { adviceWords, diceText, resultWords, status } from "./words.js";

/** @param {Sound} name */
export function sound(name) {
  if (prefs.sounds.get()) playSound(name);
}

/** @param {Turn} turn @param {string} before */
export function tellTurn({ roller, mover, dice, play, position }, before) {
  const outcome = play === "pass"
    ? say("{seat} has no move.", { seat: seatName(mover) })
    : describePlay(before, play, position);
  if (play === "pass") sound("pass");
  announce(`${say("{seat} rolled {dice}.", { seat: seatName(roller), dice: diceText(dice) })} ${outcome}`);
}

/** @param {Table} table */
export function mountAlerts(table) {
  const { session, playback, hand } = table, title = document.title;
  let toldTurn = "", toldAdvice = "", endIsNews = false;

  function tellEnd() {
    const { view } = session, { headline, hint } = resultWords(view), winner = view.result?.winner;
    sound(winner && (!isSeated(view) || myTeams(view).includes(winner)) ? "win" : "loss");
    announce(`${headline}. ${hint}`);
  }

  /** Requests that vanish would otherwise leave the one who asked wondering. @param {View} before */
  function tellAnswers(before) {
    const { view } = session;
    if (view.takebacks > before.takebacks) return toast(say("A play was taken back. The dice stay as they fell."));
    const withdrawing = session.pending("decline").length || session.pending("pause").length;
    if (withdrawing || view.pause?.agreed || view.turn !== before.turn || view.status !== before.status) return;
    /** @type {[string, (view: View) => boolean][]} */
    const requests = [
      [say("The takeback was declined."), (view) => isMine(view, view.takeback?.seat ?? null)],
      [say("The pause was declined."), (view) => view.pause?.agreed === false && isMine(view, view.pause.seat)],
      [say("Your partner would rather play on."), (view) => isMine(view, view.resignation?.seat ?? null)],
    ];
    for (const [text, asked] of requests) if (asked(before) && !asked(view)) toast(text);
    if (before.rematch?.agreed.some((seat) => isMine(view, seat)) && !view.rematch && !view.next) {
      toast(say("The rematch was declined."));
    }
  }

  return {
    /** @param {View | null} before */
    update(before) {
      if (!before) return;
      const { view } = session;
      endIsNews ||= view.result !== null && before.result === null;
      if (before.status === "waiting" && view.status === "playing") sound("turn");
      tellAnswers(before);
    },
    render() {
      const { view } = session, settled = playback.mode !== "showing", advice = hand.advice;
      const asked = settled && !view.pause?.agreed && (view.you.moving || hand.botWaits);
      setText(find("title"), asked && !hand.sending && prefs.title.get() ? `● ${say("Your turn")} · ${title}` : title);
      const turn = `${rollKey(view)} ${view.you.moving}`;
      if (settled && turn !== toldTurn && (asked || hand.draft?.suggest)) {
        toldTurn = turn;
        const { headline, hint } = status(table);
        announce(`${headline}. ${hint}`);
        if (asked) sound("turn");
      }
      if (advice && `${turn} ${advice.play}` !== toldAdvice) {
        toldAdvice = `${turn} ${advice.play}`;
        sound("suggestion");
        announce(adviceWords(view, advice));
      }
      if (endIsNews && (settled || !view.start)) {
        endIsNews = false;
        tellEnd();
      }
    },
  };
}
