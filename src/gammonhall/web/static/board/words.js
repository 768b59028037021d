/** Positions and plays in words, for screen readers. */

import { listed, plural, say, sayIn } from "../lib/words.js";
import { consequences, mover, readPlay, readPosition } from "./position.js";
import { hasOwnRow, seatName } from "./seats.js";

/** @typedef {import("./position.js").Checker} Checker */
/** @typedef {import("./position.js").Step} Step */

/** A place as it stands after "from" or "to". @param {string} seat @param {string} place */
export function placeWords(seat, place) {
  if (place === "12" && hasOwnRow(seat)) return say("home");
  return { bar: say("the bar"), 0: say("waiting"), off: say("the tray") }[place] ?? place;
}

/** @param {string} text */
export function describePosition(text) {
  const { checkers, circle } = readPosition(text);
  const seats = [...Map.groupBy(checkers, (it) => it.seat)].map(([seat, own]) => {
    const stacks = [...Map.groupBy(own, (it) => it.place).values()].map(whereabouts);
    return say("{place}: {checkers}.", { place: seatName(seat), checkers: stacks.join(", ") });
  });
  return [...seats, say("It is {seat}'s roll.", { seat: seatName(circle[0]) })].join(" ");
}

/** @param {Checker[]} stack one seat's checkers on one place */
function whereabouts(stack) {
  const [{ seat, place, pinned }, count] = [stack[0], stack.length];
  if (pinned) return plural("{count} pinned on {place}", "{count} pinned on {place}", count, { place });
  if (place === "12" && hasOwnRow(seat)) return say("{count} home", { count });
  return {
    bar: say("{count} on the bar", { count }),
    0: sayIn("checkers", "{count} waiting", { count }),
    off: plural("{count} borne off", "{count} borne off", count),
  }[place] ??
    say("{count} on {place}", { count, place });
}

/** What stands on one place: "1 Pearl pinned, 2 Silver". @param {Checker[]} checkers */
export function describeStack(checkers) {
  const groups = Map.groupBy(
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

/** "24 to 18 and 24 to 20, pinning Pearl on 20". @param {string} before @param {Step[]} steps @param {string} after */
export function describeSteps(before, steps, after, seat = mover(before)) {
  const moves = steps.map(({ from, to }) =>
    to === "off"
      ? say("{from} off", { from })
      : say("{from} to {to}", { from: placeWords(seat, from), to: placeWords(seat, to) })
  );
  return [listed(moves), ...describeEffects(before, after, seat)].join(", ");
}

/** @param {string} before @param {string} after @param {string} seat */
export function describeEffects(before, after, seat) {
  const { pinned, hit, freed } = consequences(readPosition(before).checkers, readPosition(after).checkers, seat);
  return [
    ...pinned.map((it) => say("pinning {seat} on {place}", { seat: seatName(it.seat), place: it.place })),
    ...hit.map((it) => say("hitting {seat} on {place}", { seat: seatName(it.seat), place: it.place })),
    ...freed.map((it) => say("freeing {seat} on {place}", { seat: seatName(it.seat), place: it.place })),
  ];
}

/** @param {string} before @param {string} play @param {string} after */
export function describePlay(before, play, after) {
  const [name, steps] = [seatName(mover(before)), readPlay(play)];
  return steps.length
    ? say("{name} plays {steps}.", { name, steps: describeSteps(before, steps, after) })
    : say("{name} cannot move.", { name });
}
