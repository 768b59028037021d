// Notices about resigning: a partner's request (G14), and an offer to the other side (B6).

/** @import { Concession, View } from "../view.js" */
/** @import { Card, Choice } from "./notices.js" */
import { plural, say } from "../../lib/words.js";
import { isMine, isRemoved, isSeated, occupant, otherTeam, partnerSeat, seatsOf, winsMatch } from "../view.js";
import { names } from "./names.js";
import { resigningCost } from "./questions.js";

/** @param {View} view @returns {Card[]} */
export function resignation(view) {
  if (!view.resignation) return droppedResignation(view);
  const { seat: asker, points } = view.resignation, id = "resign";
  const values = { name: occupant(view, isMine(view, asker) ? partnerSeat(view) ?? asker : asker) };
  /** @type {(label: string) => Choice} */
  const decline = (label) => [label, "decline", { what: "resign" }];
  if (isMine(view, asker)) {
    const text = points
      ? plural(
        "You have asked {name} to offer {count} point.",
        "You have asked {name} to offer {count} points.",
        points,
        values,
      )
      : say("You have asked {name} to resign.", values);
    return [{ id, text, choices: [decline(say("Withdraw"))] }];
  }
  const costly = view.series.match_to !== null || (view.forfeit?.[view.seats[asker].team] ?? 1) > 1;
  const text = points
    ? plural(
      "{name} would like to offer to resign, for {count} point.",
      "{name} would like to offer to resign, for {count} points.",
      points,
      values,
    )
    : say("{name} would like to resign.", values) + (costly ? ` ${resigningCost(view)}` : "");
  /** @type {Choice} */
  const consent = points ? [say("Agree"), "resign", { points }] : [say("Resign too"), "resign"];
  return [{ id, text, choices: [consent, decline(say("Play on"))], asks: true }];
}

/** @param {View} view @returns {Card[]} */
function droppedResignation(view) {
  const dropped = view.dropped_resignation, partner = partnerSeat(view);
  if (!dropped || !partner) return [];
  const name = occupant(view, partner), asked = isMine(view, dropped.seat);
  const text = {
    declined: asked && say("{name} would rather play on.", { name }),
    withdrawn: !asked && say("{name} no longer wants to resign.", { name }),
    lapsed: say("Your team has played on, so the request to resign has lapsed."),
  }[dropped.how];
  return text ? [{ id: "dropped", text }] : [];
}

/** @param {View} view @returns {Card[]} */
export function concession(view) {
  const { concession: offer, declined_concession: declined, you } = view, id = "concession";
  if (!isSeated(view) || isRemoved(view) || view.playout?.agreed) return [];
  if (declined?.team === you.team) {
    const text = plural(
      "The offer of {count} point was not accepted, so the game goes on.",
      "The offer of {count} points was not accepted, so the game goes on.",
      declined.points,
    );
    return [{ id: "declined-concession", text }];
  }
  if (!offer) return [];
  /** @type {(label: string) => Choice} */
  const decline = (label) => [label, "decline", { what: "concession" }];
  if (offer.team === you.team) {
    const text = plural(
      "Your side offers to resign, for {count} point. Play goes on until that is accepted.",
      "Your side offers to resign, for {count} points. Play goes on until that is accepted.",
      offer.points,
    );
    return [{ id, text, choices: [decline(say("Withdraw"))] }];
  }
  const accepter = view.acceptance?.seat ?? null;
  if (accepter && isMine(view, accepter)) {
    const text = say("Waiting for {name} to agree to accept.", { name: occupant(view, partnerSeat(view) ?? accepter) });
    return [{ id, text, choices: [decline(say("Play on"))] }];
  }
  const text = [offerWords(view, offer), accepter && say("{name} would accept.", { name: occupant(view, accepter) })];
  /** @type {Choice[]} */
  const choices = [[say("Accept"), "accept", { points: offer.points }], decline(say("Play on"))];
  return [{ id, text: text.filter(Boolean).join(" "), choices, asks: true }];
}

/** For the side that must answer, with what it would give up. @param {View} view @param {Concession} offer */
function offerWords(view, { team, points }) {
  const losers = seatsOf(view, team), full = view.forfeit?.[team] ?? points;
  const values = { names: names(view, losers), points: plural("{count} point", "{count} points", points) };
  const offer = plural(
    "{names} offers to resign, for {points}.",
    "{names} offer to resign, for {points}.",
    losers.length,
    values,
  );
  if (winsMatch(view, otherTeam(view, team), points)) return `${offer} ${say("That wins you the match.")}`;
  return points < full ? `${offer} ${say("Playing on could bring up to {full}.", { full })}` : offer;
}
