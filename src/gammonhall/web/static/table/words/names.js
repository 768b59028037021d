// Who is meant, in the viewer's terms: "you" where that can mean only one side, and otherwise names.

/** @import { View } from "../view.js" */
import { listed, say } from "../../lib/words.js";
import { isMine, occupant, seatsOf, soleTeam } from "../view.js";

/** The occupants of these seats, as "Ada, Bo and Cy". @param {View} view @param {string[]} seats */
export function names(view, seats) {
  return listed(new Set(seats.map((seat) => occupant(view, seat))));
}

/** On a device that several people share, nobody is "you". @param {View} view @param {string | null} seat */
export function isYou(view, seat) {
  return isMine(view, seat) && view.you.seats.length === 1;
}

/**
 * Picks the sentence about a team.
 * @param {View} view @param {string} team
 * @param {string} you @param {string} yourTeam @param {(count: number, values: {names: string}) => string} others
 */
export function aboutTeam(view, team, you, yourTeam, others) {
  const seats = seatsOf(view, team);
  if (soleTeam(view) === team) return seats.length > 1 ? yourTeam : you;
  return others(seats.length, { names: names(view, seats) });
}

/** @param {number[]} dice */
export function diceText(dice) {
  return dice.join("-");
}

/** @param {View} view @param {string} seat */
export function whoseTurn(view, seat) {
  return isYou(view, seat) ? say("It is your turn.") : say("It is {name}'s turn.", { name: occupant(view, seat) });
}
