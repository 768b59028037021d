/** Positions and plays in words. A `reader` is the team in whose numbers the points are given. */

import { listed, plural, say, sayIn } from "../lib/words.js";
import { groupBy } from "./groups.js";
import { consequences, playedBy, readPlay, readPosition, seenBy } from "./position.js";
import { checkersOf, distanceLeft, seatName, teams } from "./seats.js";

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

/** A play for the eye, which can be typed too: repeated steps are counted, and the places' names translated. @param {string} play */
export function shownPlay(play) {
  const steps = groupBy(play.split(" "), (step) => step.replace("*", "")).values();
  const short = Array.from(steps, ({ 0: first, length }) => length > 1 ? `${first}(${length})` : first).join(" ");
  return short.replaceAll("bar", sayIn("notation", "bar")).replaceAll("off", sayIn("notation", "off"));
}

/** The play with a star on each step that hits. @param {string} variant @param {string} before @param {string} play @param {string} after */
export function starred(variant, before, play, after) {
  const steps = readPlay(play), seat = playedBy(variant, before, steps);
  const [start, end] = [before, after].map((text) => readPosition(variant, text).checkers);
  const hit = new Set(consequences(start, end, seat).hit.map((it) => seenBy(variant, seat, it)));
  return steps.map(({ from, to }) => `${from}/${to}${hit.delete(to) ? "*" : ""}`).join(" ") || play;
}

/** @param {string} variant */
const firstTeam = (variant) => Object.keys(teams(variant))[0];

/** @param {string} variant @param {string} text */
export function describePosition(variant, text, reader = firstTeam(variant)) {
  const { checkers, circle } = readPosition(variant, text);
  const seats = [...groupBy(checkers, (it) => it.seat)].map(([seat, own]) => {
    const stacks = [...groupBy(own, (it) => it.place).values()].map((stack) => whereabouts(variant, stack, reader));
    return say("{place}: {checkers}.", { place: seatName(seat), checkers: stacks.join(", ") });
  });
  return [...seats, say("It is {seat}'s roll.", { seat: seatName(circle[0]) })].join(" ");
}

/** @param {string} variant @param {Checker[]} stack one seat's checkers on one place @param {string} reader */
function whereabouts(variant, stack, reader) {
  const [{ seat, pinned }, place, count] = [stack[0], seenBy(variant, reader, stack[0]), stack.length];
  if (pinned) return plural("{count} pinned on {place}", "{count} pinned on {place}", count, { place });
  if (isHome(variant, seat, stack[0].place)) return say("{count} home", { count });
  return {
    bar: say("{count} on the bar", { count }),
    0: sayIn("checkers", "{count} waiting", { count }),
    off: plural("{count} borne off", "{count} borne off", count),
  }[place] ??
    say("{count} on {place}", { count, place });
}

/** What stands on one place, seat by seat. @param {(Checker & {marked?: boolean})[]} checkers @param {string} [last] names a marked one */
export function describeStack(checkers, last) {
  const groups = groupBy(checkers, ({ seat, pinned }) => `${seat} ${pinned}`);
  const parts = Array.from(groups.values(), ({ 0: { seat, pinned, marked }, length: count }) => {
    const name = { seat: seatName(seat) };
    const words = pinned ? say("1 {seat} pinned", name) : plural("{count} {seat}", "{count} {seat}", count, name);
    return marked ? `${words} (${last})` : words;
  });
  return parts.join(", ") || say("empty");
}

/** @param {string} variant @param {string} before @param {Step[]} steps @param {string} after @param {string} seat */
export function describeSteps(variant, before, steps, after, seat, reader = seat) {
  const moves = steps.map((step) => {
    const [from, to] = [step.from, step.to].map((place) =>
      placeWords(variant, seat, seenBy(variant, reader, { seat, place }))
    );
    return step.to === "off" ? say("{from} off", { from }) : say("{from} to {to}", { from, to });
  });
  return [listed(moves), ...describeEffects(variant, before, after, seat, reader)].join(", ");
}

/** @param {string} variant @param {string} before @param {string} after @param {string} seat */
export function describeEffects(variant, before, after, seat, reader = seat) {
  const [start, end] = [before, after].map((text) => readPosition(variant, text).checkers);
  const { pinned, hit, freed } = consequences(start, end, seat);
  /** @param {Checker} it */
  const named = (it) => ({ seat: seatName(it.seat), place: seenBy(variant, reader, it) });
  return [
    ...pinned.map((it) => say("pinning {seat} on {place}", named(it))),
    ...hit.map((it) => say("hitting {seat} on {place}", named(it))),
    ...freed.map((it) => say("freeing {seat} on {place}", named(it))),
  ];
}

/**
 * @param {string} variant @param {string} before @param {string} play @param {string} after
 * @param {string} [seat] whose turn it was, which a pass does not show
 */
export function describePlay(variant, before, play, after, seat, reader = firstTeam(variant)) {
  const steps = readPlay(play);
  seat = checkersOf(seat ?? playedBy(variant, before, steps));
  const name = seatName(seat);
  return steps.length
    ? say("{name} plays {steps}.", {
      name,
      steps: describeSteps(variant, before, steps, after, seat, reader),
    })
    : say("{name} cannot move.", { name });
}
