// What the tutor says.

/** @import { Tutor } from "../tutor.js" */
/** @import { View } from "../view.js" */
/** @import { Card } from "./notices.js" */
/** @import { Status } from "./status.js" */
import { tutorOffer } from "../../home/levels.js";
import { decimal, say } from "../../lib/words.js";
import { prefs } from "../prefs.js";
import { decisionOf, isSeated } from "../view.js";

/** An offer that has been ignored for so many rounds waits for the next game. */
const ROUNDS_OF_OFFERING = 3;

/** @param {Status} otherwise @param {Tutor["blunder"]} blunder @returns {Status} */
export function tutorStatus(otherwise, blunder) {
  if (!blunder) return { headline: otherwise.headline, hint: say("The tutor is looking…") };
  const hint = say("It gives away {loss} points.", { loss: decimal(blunder.loss, 2) });
  return { headline: say("Wait: that is a blunder"), hint, tone: "yours" };
}

/** @param {View} view @param {{blunder?: Tutor["blunder"]}} moment @returns {Card[]} */
export function tutor(view, { blunder }) {
  if (blunder) {
    const text = decisionOf(view) ? say("The tutor explains:") : say("Pick a reason to see it on the board:");
    return [{ id: "tutor", text, explained: blunder, asks: true }];
  }
  const isEarly = view.turns.length < ROUNDS_OF_OFFERING * Object.keys(view.seats).length;
  if (tutorOffer.get() !== "open" || prefs.tutor.get() || !view.against_bots || !isSeated(view) || !isEarly) return [];
  return [{
    id: "tutor-offer",
    text: say("New here? A tutor can stop you before a blunder, and say why."),
    choices: [[say("Use the tutor"), "tutor", { on: true }], [say("No"), "tutor", { on: false }]],
  }];
}
