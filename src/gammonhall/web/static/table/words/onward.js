// What can follow a finished game: the next one of a match, a rematch, or a bot in place of somebody who has left.

/** @import { View } from "../view.js" */
/** @import { Choice } from "./notices.js" */
import { gameOf } from "../../board/games.js";
import { plural, say } from "../../lib/words.js";
import { isMine, isSeated, noShow } from "../view.js";
import { names } from "./names.js";

const STAND_IN_LEVEL = 3;

/** @param {View} view */
function people(view) {
  return Object.keys(view.seats).filter((seat) => view.seats[seat].player);
}

/** Swapping needs partners, and seats that can change hands. @param {View} view */
function canSwap(view) {
  const ids = people(view).map((seat) => view.seats[seat].player?.id);
  const hasPartners = Object.keys(view.seats).length > 2;
  return hasPartners && ids.length > 1 && new Set(ids).size === ids.length;
}

/** Programs and players of slow games are not expected to be connected. @param {View} view @param {string} seat */
function hasLeft(view, seat) {
  const { gone, player } = view.seats[seat];
  return gone ||
    !(view.presence[seat] || player?.bot || view.time_control?.days || view.rematch?.agreed.includes(seat));
}

/**
 * The first choice is the main one.
 * @param {View} view @param {number | null} seconds until a match goes on by itself
 * @returns {{note: string, choices: Choice[]}}
 */
export function onward(view, seconds) {
  if (view.next) return { note: "", choices: [[say("Go to the next game"), "next"]] };
  if (view.next_game && !view.rematch?.bot) return betweenGames(view, view.next_game.held_by, seconds);
  if (view.event) {
    const note = noShow(view) === view.you.team
      ? say("You are out of the tournament. Its page says whether you can come back.")
      : say("This was a tournament game. If you play another round, it opens here by itself.");
    return { note: isSeated(view) ? note : "", choices: [[say("Back to the tournament"), "event"]] };
  }
  if (!isSeated(view) && (people(view).length || !view.you.host)) return { note: "", choices: [] };
  const left = leavers(view), { note: offer, choices } = amongThePresent(view, left);
  const stopped = view.series.match_to !== null && !view.series.match_over && view.result?.reason !== "aborted";
  const note = offer || (stopped ? say("The match stops here.") : "");
  if (!left.length || view.rematch?.bot) return { note, choices };
  return { note: `${absence(view, left)} ${note}`.trim(), choices: [...standIn(view, left), ...choices] };
}

/** @param {View} view */
function leavers(view) {
  return people(view).filter((seat) => !isMine(view, seat) && hasLeft(view, seat));
}

/** @param {View} view @param {string[]} left */
function absence(view, left) {
  return plural("{names} has left the table.", "{names} have left the table.", left.length, {
    names: names(view, left),
  });
}

/** @param {View} view @param {string[]} left @returns {Choice[]} */
function standIn(view, left) {
  const level = Object.values(view.seats).find(({ bot }) => bot)?.bot ?? STAND_IN_LEVEL;
  return left.length && gameOf(view.variant).has_engine && !view.event && !(view.rated && view.next_game)
    ? [[plural("Play on with a bot", "Play on with bots", left.length), "rematch", { bot: `bot:${level}` }]]
    : [];
}

/** @param {View} view @param {string[]} holders @param {number | null} seconds @returns {ReturnType<typeof onward>} */
function betweenGames(view, holders, seconds) {
  const holding = holders.some((seat) => isMine(view, seat)), left = leavers(view);
  const note = [
    left.length > 0 && absence(view, left),
    holding
      ? say("The next game waits for you.")
      : holders.length > 0 && say("Waiting for {names}.", { names: names(view, holders) }),
    seconds !== null && say("The next game starts in {seconds} s.", { seconds }),
  ].filter(Boolean).join(" ");
  /** @type {Choice[]} */
  const choices = [];
  if (!isSeated(view)) return { note, choices };
  if (!view.rematch?.agreed.some((seat) => isMine(view, seat))) choices.push([say("Next game"), "rematch"]);
  if (!holding) choices.push([say("Wait"), "decline", { what: "rematch" }]);
  return { note, choices: [...choices, ...standIn(view, left)] };
}

/** @param {View} view @param {string[]} left @returns {ReturnType<typeof onward>} */
function amongThePresent(view, left) {
  const { rematch } = view;
  /** @type {(label: string) => Choice} */
  const decline = (label) => [label, "decline", { what: "rematch" }];
  if (rematch?.agreed.some((seat) => isMine(view, seat))) {
    const missing = people(view).filter((seat) =>
      !rematch.agreed.includes(seat) && !(rematch.bot && left.includes(seat))
    );
    return {
      note: say("Waiting for {names}.", { names: names(view, missing) }),
      choices: [decline(say("Withdraw"))],
    };
  }
  const count = rematch?.agreed.length ?? 0, values = { names: names(view, rematch?.agreed ?? []) };
  if (!rematch) {
    /** @type {Choice[]} */
    const swap = canSwap(view) && !left.length ? [[say("Swap partners"), "rematch", { swap: true }]] : [];
    return { note: "", choices: [[say("Rematch"), "rematch"], ...swap] };
  }
  const note = rematch.bot
    ? plural(
      "{names} would like a rematch, with bots for those who have left.",
      "{names} would like a rematch, with bots for those who have left.",
      count,
      values,
    )
    : rematch.swap
    ? plural(
      "{names} would like a rematch with partners swapped.",
      "{names} would like a rematch with partners swapped.",
      count,
      values,
    )
    : plural("{names} would like a rematch.", "{names} would like a rematch.", count, values);
  const terms = { swap: rematch.swap, bot: rematch.bot ? `bot:${rematch.bot}` : undefined };
  return { note, choices: [[say("Accept"), "rematch", terms], decline(say("Decline"))] };
}
