// The cube in words: who doubles, who must answer, and what is at stake.

/** @import { Double } from "../doubling.js" */
/** @import { Table } from "../main.js" */
/** @import { View } from "../view.js" */
/** @import { Status } from "./status.js" */
import { checkersOf, seatName } from "../../board/seats.js";
import { plural, say } from "../../lib/words.js";
import { ANSWERED, doubleBefore } from "../doubling.js";
import { awaitsHint, isMine, occupant, otherTeam, winsMatch } from "../view.js";
import { aboutTeam, isYou } from "./names.js";

/** @param {View} view @param {Double} double */
export function offerWords(view, { by, value }) {
  return isYou(view, by)
    ? say("You double to {value}", { value })
    : say("{name} doubles to {value}", { name: occupant(view, by), value });
}

/** @param {View} view @param {Double} double */
function replyWords(view, { to, answer }) {
  return aboutTeam(
    view,
    to,
    answer === "take" ? say("You take") : say("You drop"),
    answer === "take" ? say("Your team takes") : say("Your team drops"),
    (count, values) =>
      answer === "take"
        ? plural("{names} takes", "{names} take", count, values)
        : plural("{names} drops", "{names} drop", count, values),
  );
}

/** @param {number} value */
function worthWords(value) {
  return plural("The game is worth {count} point.", "The game is worth {count} points.", value);
}

/** For the list of moves. @param {View} view @param {Double} double @param {number} stage */
export function doubleText(view, double, stage) {
  const offer = `${offerWords(view, double)}.`;
  return stage === ANSWERED ? `${offer} ${replyWords(view, double)}.` : offer;
}

/** While the board shows a double or its answer. @param {View} view @param {Double} double @param {number} stage */
export function doubleStatus(view, double, stage) {
  if (stage !== ANSWERED) return { headline: offerWords(view, double), hint: "" };
  return { headline: replyWords(view, double), hint: double.answer === "take" ? worthWords(double.value) : "" };
}

/** @param {View} view @param {{seat: string | null, play: string, hint: boolean}} advice */
export function cubeAdviceWords(view, { seat, play, hint }) {
  const name = seat && !hint ? occupant(view, seat) : say("The bot");
  return {
    roll: say("{name} suggests rolling.", { name }),
    double: say("{name} suggests doubling.", { name }),
    take: say("{name} suggests taking.", { name }),
    drop: say("{name} suggests dropping.", { name }),
  }[play] ?? "";
}

/** @param {View} view @param {string} seat who answers @param {number} value */
function stakeWords(view, seat, value) {
  const values = { value, twice: 2 * value };
  return winsMatch(view, otherTeam(view, view.seats[seat].team), value)
    ? say("Take and play for {twice}, or drop and lose the match.", values)
    : say("Take and play for {twice}, or drop and lose {value}.", values);
}

/**
 * While a decision is awaited.
 * @param {Pick<Table, "session" | "chooser" | "hand">} table @param {string} seat who decides
 * @param {string} idle the hint for whoever has no say, if there is a reason for the wait
 * @returns {Status}
 */
export function decisionStatus({ session, chooser, hand }, seat, idle) {
  const { view } = session;
  const value = view.cube?.value ?? 1, double = doubleBefore(view, view.turn), name = occupant(view, seat);
  const values = { name, seat: seatName(checkersOf(seat)), value: 2 * value }, { moving } = view.you;
  const headline = double
    ? offerWords(view, double)
    : moving && isYou(view, seat)
    ? say("Your turn: roll, or double to {value}", values)
    : say("{seat}'s turn: {name} may roll or double", values);
  if (chooser.sending) return { headline, hint: say("Sending…") };
  const stake = double ? stakeWords(view, seat, value) : worthWords(value);
  if (!chooser.choices.length) {
    return { headline, hint: double ? `${say("{name} must take or drop.", values)} ${idle}`.trim() : idle || stake };
  }
  if (moving && awaitsHint(session)) return { headline, hint: say("The bot is thinking about a hint…"), tone: "yours" };
  if (moving) {
    const whose = !isMine(view, seat)
      ? say("You are playing for {name}.", values)
      : double && !isYou(view, seat) && say("{name} decides.", values);
    const lead = chooser.advice ? cubeAdviceWords(view, chooser.advice) : whose;
    return { headline, hint: lead ? `${lead} ${stake}` : stake, tone: "yours" };
  }
  const hint = hand.botWaits
    ? say("The bot waits for your suggestion.")
    : chooser.suggested
    ? say("Only {name} sees your suggestion.", values)
    : say("{name} decides. You can advise in private.", values);
  return { headline, hint, tone: "advice" };
}
