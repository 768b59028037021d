// The waiting room in words.

/** @import { Seat, View } from "../view.js" */
/** @import { Status } from "./status.js" */
import { seatName } from "../../board/seats.js";
import { listed, plural, say } from "../../lib/words.js";
import { nameOf } from "../../pages/names.js";
import { invitedSeat, isMine, isSeated } from "../view.js";
import { names } from "./names.js";

/** @param {View} view @returns {Status} */
export function waitingStatus(view) {
  const empty = Object.values(view.seats).filter(({ player, bot }) => !player && !bot);
  const invited = empty.flatMap(({ reserved }) => reserved ? [nameOf(reserved)] : []);
  if (!empty.length) {
    const away = Object.keys(view.presence).filter((seat) => !view.presence[seat]);
    const headline = away.length
      ? say("Waiting for {names} to come back", { names: names(view, away) })
      : say("The game is about to start");
    return { headline, hint: say("A seat whose page stays closed is freed.") };
  }
  if (invitedSeat(view)) {
    return { headline: say("You are invited"), hint: say("A seat is kept for you."), tone: "yours" };
  }
  const headline = invited.length === empty.length
    ? say("Waiting for {names} to accept", { names: listed(invited) })
    : plural("Waiting for one more player", "Waiting for {count} more players", empty.length);
  const vacancies = empty.flatMap(({ vacated }) => vacated ?? []);
  const mine = !isSeated(view) && vacancies.find(({ player }) => player.id === view.you.id)?.why;
  if (mine === "host") return { headline, hint: say("The host has freed your seat."), tone: "yours" };
  if (mine === "away") return { headline, hint: say("Your page was closed, so your seat was freed."), tone: "yours" };
  const refusal = vacancies.find(({ why }) => why === "declined");
  if (refusal && view.you.host) return { headline, hint: vacancyWords(refusal), tone: "yours" };
  if (isSeated(view) || view.you.host) return { headline, hint: say("The game starts when the last seat fills.") };
  return {
    headline,
    hint: invited.length === empty.length
      ? say("Every seat is spoken for, but you can watch.")
      : say("Pick a seat to play."),
  };
}

/** The small print under a seat's name. @param {View} view @param {string} seat */
export function seatNotes(view, seat) {
  const { player, host, reserved, vacated } = view.seats[seat];
  return [
    seatName(seat),
    isMine(view, seat) && say("you"),
    host && say("host"),
    player && !view.presence[seat] && say("away"),
    reserved && say("invitation sent"),
    !reserved && vacated && vacated.player.id !== view.you.id && vacancyWords(vacated),
  ].filter(Boolean).join(" · ");
}

/** @param {NonNullable<Seat["vacated"]>} vacancy */
function vacancyWords({ player, why }) {
  const name = nameOf(player);
  if (why === "declined") return say("{name} declined the invitation.", { name });
  if (why === "away") return say("{name} had closed the page.", { name });
  return why === "host" ? "" : say("{name} has left.", { name });
}
