// What the page asks before it sends a command that cannot be undone.

/** @import { View } from "../view.js" */
import { plural, say } from "../../lib/words.js";
import { actingSeat, humanPartner, idleSeat, occupant, otherTeam, partnerSeat, seatsOf, soleTeam } from "../view.js";
import { names } from "./names.js";

/** @typedef {{title: string, text: string, yes: string, no: string}} Question */

/** By command. Null where there is nothing to ask, or no longer. @type {Record<string, (view: View) => Question | null>} */
export const QUESTIONS = { resign, abort };

/** @param {View} view */
export function resigningCost(view) {
  const { team } = view.seats[actingSeat(view)], winners = seatsOf(view, otherTeam(view, team));
  const points = view.forfeit?.[team] ?? 1, { match_to, score } = view.series, values = { names: names(view, winners) };
  const decides = match_to !== null && (score[winners[0]] ?? 0) + points >= match_to;
  return decides
    ? plural(
      "That gives {names} {count} point, and the match.",
      "That gives {names} {count} points, and the match.",
      points,
      values,
    )
    : plural(
      "That gives {names} the game, for {count} point.",
      "That gives {names} the game, for {count} points.",
      points,
      values,
    );
}

/** @param {View} view */
function resign(view) {
  if (view.status !== "playing" || view.resignation) return null;
  const partner = humanPartner(view) && partnerSeat(view);
  const text = [
    resigningCost(view),
    view.rated && say("It counts for the ratings."),
    partner &&
    say("{name} will be asked to agree, unless they are away. The other team sees nothing until then.", {
      name: occupant(view, partner),
    }),
  ].filter(Boolean).join(" ");
  const title = soleTeam(view) ? say("Resign?") : say("Resign for {name}?", { name: occupant(view, actingSeat(view)) });
  return { title, text, yes: say("Resign"), no: say("Play on") };
}

/** @param {View} view */
function abort(view) {
  if (view.status === "waiting") {
    const text = say("Nobody will be able to join, and whoever is seated loses their seat.");
    return { title: say("Close the table?"), text, yes: say("Close the table"), no: say("Keep it open") };
  }
  const seat = idleSeat(view);
  if (view.offers.abort === null || !seat) return null;
  const there = view.presence[seat] &&
    say("{name} is connected, and may be about to play.", { name: occupant(view, seat) });
  const text = [there, say("The game ends for everybody, and nobody wins.")].filter(Boolean).join(" ");
  return { title: say("Call the game off?"), text, yes: say("Call the game off"), no: say("Keep waiting") };
}
