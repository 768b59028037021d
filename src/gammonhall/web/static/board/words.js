/** Positions and plays in words, for screen readers. */

import { consequences, mover, readPlay, readPosition } from "./position.js";
import { hasOwnRow, seatName } from "./seats.js";

/** @typedef {import("./position.js").Checker} Checker */
/** @typedef {import("./position.js").Step} Step */

/** "a, b and c". @param {(string | number)[]} items @param {"conjunction" | "disjunction"} type */
export function listed(items, type = "conjunction") {
  return new Intl.ListFormat("en-GB", { type }).format(items.map(String));
}

/** A place as it stands after "from" or "to". @param {string} seat @param {string} place */
export function placeWords(seat, place) {
  if (place === "12" && hasOwnRow(seat)) return "home";
  return { bar: "the bar", 0: "waiting", off: "the tray" }[place] ?? place;
}

/** @param {string} text */
export function describePosition(text) {
  const { checkers, circle } = readPosition(text);
  const seats = [...Map.groupBy(checkers, (it) => it.seat)].map(([seat, own]) => {
    const stacks = [...Map.groupBy(own, (it) => it.place).values()].map(whereabouts);
    return `${seatName(seat)}: ${stacks.join(", ")}.`;
  });
  return `${seats.join(" ")} It is ${seatName(circle[0])}'s roll.`;
}

/** @param {Checker[]} stack one seat's checkers on one place */
function whereabouts(stack) {
  const [{ seat, place, pinned }, count] = [stack[0], stack.length];
  if (pinned) return `${count} pinned on ${place}`;
  if (place === "12" && hasOwnRow(seat)) return `${count} home`;
  return { bar: `${count} on the bar`, 0: `${count} waiting`, off: `${count} borne off` }[place] ??
    `${count} on ${place}`;
}

/** What stands on one place: "1 Pearl pinned, 2 Silver". @param {Checker[]} checkers */
export function describeStack(checkers) {
  const groups = Map.groupBy(checkers, ({ seat, pinned }) => pinned ? `${seatName(seat)} pinned` : seatName(seat));
  return Array.from(groups, ([name, group]) => `${group.length} ${name}`).join(", ") || "empty";
}

/** "24 to 18 and 24 to 20, pinning Pearl on 20". @param {string} before @param {Step[]} steps @param {string} after */
export function describeSteps(before, steps, after, seat = mover(before)) {
  const moves = steps.map(({ from, to }) =>
    to === "off" ? `${from} off` : `${placeWords(seat, from)} to ${placeWords(seat, to)}`
  );
  return [listed(moves), ...describeEffects(before, after, seat)].join(", ");
}

/** @param {string} before @param {string} after @param {string} seat */
export function describeEffects(before, after, seat) {
  const { pinned, hit, freed } = consequences(readPosition(before).checkers, readPosition(after).checkers, seat);
  return [
    ...pinned.map((it) => `pinning ${seatName(it.seat)} on ${it.place}`),
    ...hit.map((it) => `hitting ${seatName(it.seat)} on ${it.place}`),
    ...freed.map((it) => `freeing ${seatName(it.seat)} on ${it.place}`),
  ];
}

/** @param {string} before @param {string} play @param {string} after */
export function describePlay(before, play, after) {
  const [name, steps] = [seatName(mover(before)), readPlay(play)];
  return steps.length ? `${name} plays ${describeSteps(before, steps, after)}.` : `${name} cannot move.`;
}
