// What the page asks before it sends a command that cannot be undone.

/** @import { View } from "../view.js" */
/** @import { Choice } from "./notices.js" */
import { gameOf } from "../../board/games.js";
import { plural, say } from "../../lib/words.js";
import {
  actingSeat,
  canPlayOut,
  hasOtherPeople,
  humanPartner,
  idleSeat,
  occupant,
  otherTeam,
  partnerSeat,
  seatsOf,
  soleTeam,
  winsMatch,
} from "../view.js";
import { names } from "./names.js";

/** @typedef {{title: string, text: string, yes: string, no: string, others?: Choice[]}} Question */

/** By command. Null where there is nothing to ask, or no longer. @type {Record<string, (view: View) => Question | null>} */
export const QUESTIONS = { resign, abort, playout };

/** @param {View} view */
export function resigningCost(view) {
  const { team } = view.seats[actingSeat(view)], winner = otherTeam(view, team);
  const points = view.forfeit?.[team] ?? 1, values = { names: names(view, seatsOf(view, winner)) };
  return winsMatch(view, winner, points)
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

/** B6. Any number that gives the match away is as good as all of them. @param {View} view */
function lesserOffers(view) {
  const { team } = view.seats[actingSeat(view)], value = view.cube?.value ?? 1;
  if (!gameOf(view.variant).may_offer_less || (view.concession && view.concession.team !== team)) return [];
  const made = [view.concession, view.declined_concession].find((offer) => offer?.team === team)?.points ?? 0;
  return Array.from({ length: (view.forfeit?.[team] ?? value) / value - 1 }, (_, at) => (at + 1) * value)
    .filter((points) => points > made && !winsMatch(view, otherTeam(view, team), points));
}

/** @param {View} view */
function resign(view) {
  if (view.status !== "playing" || view.resignation) return null;
  const partner = humanPartner(view) && partnerSeat(view);
  /** @type {Choice[]} */
  const others = lesserOffers(view).map((points) => [
    plural("Offer {count} point", "Offer {count} points", points),
    "resign",
    { points },
  ]);
  const text = [
    resigningCost(view),
    others.length > 0 && say("You can offer fewer, which the other side may decline."),
    view.rated && say("It counts for the ratings."),
    partner &&
    say("{name} will be asked to agree, unless they are away. The other team sees nothing until then.", {
      name: occupant(view, partner),
    }),
  ].filter(Boolean).join(" ");
  const title = soleTeam(view) ? say("Resign?") : say("Resign for {name}?", { name: occupant(view, actingSeat(view)) });
  return { title, text, yes: say("Resign"), no: say("Play on"), others };
}

export function playoutTerms() {
  return say("The strongest bot plays both sides to the end, with this game's own dice.");
}

/** Whoever consents has read the terms on their notice. @param {View} view */
function playout(view) {
  if (!canPlayOut(view) || view.foregone) return null;
  const text = [
    playoutTerms(),
    view.cube && say("Nobody doubles any more."),
    hasOtherPeople(view) && say("The other players will be asked to agree."),
  ].filter(Boolean).join(" ");
  return { title: say("Play it out?"), text, yes: say("Play it out"), no: say("Play on") };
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
