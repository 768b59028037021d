// Comparing the terms of seeks.

/** @import { Clock, Terms } from "../hall/types.js" */

/** A clock as a request gives it: the server's answers add the seconds to a slow one. @param {Clock} clock */
function plainClock(clock) {
  return clock && (clock.days ? { days: clock.days } : { initial: clock.initial, increment: clock.increment });
}

/** @param {Terms} terms */
export function plainTerms({ variant, clock, rated }) {
  return { variant, clock: plainClock(clock), rated };
}

/** @param {Terms} one @param {Terms} other */
export function sameTerms(one, other) {
  return JSON.stringify(plainTerms(one)) === JSON.stringify(plainTerms(other));
}
