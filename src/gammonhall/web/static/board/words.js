/** Positions and plays in words, for screen readers. */

import { listed, plural, say, sayIn } from "../lib/words.js";
import { groupBy } from "./groups.js";
import { consequences, playedBy, readPlay, readPosition } from "./position.js";
import { distanceLeft, seatName } from "./seats.js";

/** @typedef {import("./position.js").Checker} Checker */
/** @typedef {import("./position.js").Step} Step */

/** Whether the course ends there, on the board. @param {string} variant @param {string} seat @param {string} place */
function isHome(variant, seat, place) {
  return place !== "off" && distanceLeft(variant, seat, place) === 0;
}

/** A place as it stands after "from" or "to". @param {string} variant @param {string} seat @param {string} place */
export function placeWords(variant, seat, place) {
  if (isHome(variant, seat, place)) return say("home");
  return { bar: say("the bar"), 0: say("waiting"), off: say("the tray") }[place] ?? place;
}

/** @param {string} variant @param {string} text */
export function describePosition(variant, text) {
  const { checkers, circle } = readPosition(variant, text);
  const seats = [...groupBy(checkers, (it) => it.seat)].map(([seat, own]) => {
    const stacks = [...groupBy(own, (it) => it.place).values()].map((stack) => whereabouts(variant, stack));
    return say("{place}: {checkers}.", { place: seatName(seat), checkers: stacks.join(", ") });
  });
  return [...seats, say("It is {seat}'s roll.", { seat: seatName(circle[0]) })].join(" ");
}

/** @param {string} variant @param {Checker[]} stack one seat's checkers on one place */
function whereabouts(variant, stack) {
  const [{ seat, place, pinned }, count] = [stack[0], stack.length];
  if (pinned) return plural("{count} pinned on {place}", "{count} pinned on {place}", count, { place });
  if (isHome(variant, seat, place)) return say("{count} home", { count });
  return {
    bar: say("{count} on the bar", { count }),
    0: sayIn("checkers", "{count} waiting", { count }),
    off: plural("{count} borne off", "{count} borne off", count),
  }[place] ??
    say("{count} on {place}", { count, place });
}

/** What stands on one place, seat by seat. @param {Checker[]} checkers */
export function describeStack(checkers) {
  const groups = groupBy(
    checkers,
    ({ seat, pinned }) => `${seat} ${pinned}`,
  );
  const parts = Array.from(
    groups.values(),
    ({ 0: { seat, pinned }, length: count }) =>
      pinned
        ? say("1 {seat} pinned", { seat: seatName(seat) })
        : plural("{count} {seat}", "{count} {seat}", count, { seat: seatName(seat) }),
  );
  return parts.join(", ") || say("empty");
}

/** @param {string} variant @param {string} before @param {Step[]} steps @param {string} after @param {string} seat */
export function describeSteps(variant, before, steps, after, seat) {
  const moves = steps.map(({ from, to }) =>
    to === "off"
      ? say("{from} off", { from })
      : say("{from} to {to}", { from: placeWords(variant, seat, from), to: placeWords(variant, seat, to) })
  );
  return [listed(moves), ...describeEffects(variant, before, after, seat)].join(", ");
}

/** @param {string} variant @param {string} before @param {string} after @param {string} seat */
export function describeEffects(variant, before, after, seat) {
  const [start, end] = [before, after].map((text) => readPosition(variant, text).checkers);
  const { pinned, hit, freed } = consequences(start, end, seat);
  return [
    ...pinned.map((it) => say("pinning {seat} on {place}", { seat: seatName(it.seat), place: it.place })),
    ...hit.map((it) => say("hitting {seat} on {place}", { seat: seatName(it.seat), place: it.place })),
    ...freed.map((it) => say("freeing {seat} on {place}", { seat: seatName(it.seat), place: it.place })),
  ];
}

/**
 * @param {string} variant @param {string} before @param {string} play @param {string} after
 * @param {string} [seat] whose turn it was, which a pass does not show
 */
export function describePlay(variant, before, play, after, seat) {
  const steps = readPlay(play);
  seat ??= playedBy(variant, before, steps);
  const name = seatName(seat);
  return steps.length
    ? say("{name} plays {steps}.", { name, steps: describeSteps(variant, before, steps, after, seat) })
    : say("{name} cannot move.", { name });
}
