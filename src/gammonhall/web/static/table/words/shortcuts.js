// Notices about the ways past dead turns: playing it out (M7), and a race played for its player.

/** @import { View } from "../view.js" */
/** @import { Card, Choice } from "./notices.js" */
import { say } from "../../lib/words.js";
import { canPlayOut, isMine, isRemoved, isSeated, occupant, otherTeam, partnerSeat, seatsOf } from "../view.js";
import { names } from "./names.js";
import { playoutTerms } from "./questions.js";

/** @param {View} view @returns {Card[]} */
export function playout(view) {
  const { playout, playout_request: request } = view, id = "playout", seat = (request ?? playout)?.seat;
  if (!seat || playout?.agreed) return [];
  /** @type {(label: string) => Choice} */
  const decline = (label) => [label, "decline", { what: "playout" }];
  const { team } = view.seats[seat];
  if (request ? isMine(view, seat) : team === view.you.team) {
    const asked = request ? [partnerSeat(view) ?? seat] : seatsOf(view, otherTeam(view, team));
    const text = say("Waiting for {names} to agree to play it out.", { names: names(view, asked) });
    return [{ id, text, choices: [decline(say("Withdraw"))] }];
  }
  const text = say("{name} would like the game played out.", { name: occupant(view, seat) });
  if (!isSeated(view) || isRemoved(view)) return [{ id, text }];
  /** @type {Choice[]} */
  const choices = [[say("Agree"), "playout"], decline(say("Play on"))];
  return [{ id, text: `${text} ${playoutTerms()}`, choices, asks: true }];
}

/** @param {View} view @returns {Card[]} */
export function race(view) {
  if (view.playout?.agreed) return [];
  if (view.autoplay.some((seat) => isMine(view, seat))) {
    const text = say("The strongest bot plays your race.");
    return [{ id: "autoplay", text, choices: [[say("Stop"), "autoplay", { on: false }]] }];
  }
  if (!view.race || !canPlayOut(view) || view.foregone || view.concession) return [];
  /** @type {Choice[]} */
  const choices = [[say("Play it out"), "playout"], [say("Play for me"), "autoplay", { on: true }], [
    say("No"),
    "dismiss",
  ]];
  return [{ id: "race", text: say("The rest is a race. Skip it?"), choices }];
}
