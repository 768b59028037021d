// Changes that the table would otherwise make in silence.

/** @import { Turn, View } from "../view.js" */
import { say } from "../../lib/words.js";
import { isMine, occupant } from "../view.js";
import { diceText, isYou } from "./names.js";

/** @param {View} view @param {Turn} turn */
export function rolledWords(view, { roller, dice }) {
  const values = { name: occupant(view, roller), dice: diceText(dice) };
  return isYou(view, roller) ? say("You rolled {dice}.", values) : say("{name} rolled {dice}.", values);
}

/**
 * What became of a request, for whoever made it; empty if there is nothing to tell.
 * @param {View} before @param {View} view @param {boolean} withdrawing whether the viewer is dropping it themselves
 */
export function answerWords(before, view, withdrawing) {
  if (view.takebacks > before.takebacks) return say("A play was taken back. The dice stay as they fell.");
  if (withdrawing || view.status !== before.status) return "";
  if (isMine(view, before.takeback?.seat ?? null) && !view.takeback) {
    return view.turn === before.turn
      ? say("The takeback was declined.")
      : say("The game has gone on without the takeback.");
  }
  if (before.pause?.agreed === false && isMine(view, before.pause.seat) && !view.pause) {
    return say("The pause was declined.");
  }
  const proposer = (before.playout_request ?? before.playout)?.seat;
  if (proposer && view.seats[proposer].team === view.you.team && !view.playout && !view.playout_request) {
    return say("The game will not be played out.");
  }
  if (before.rematch?.agreed.some((seat) => isMine(view, seat)) && !view.rematch && !view.next && !view.next_game) {
    return say("The rematch was declined.");
  }
  return "";
}
