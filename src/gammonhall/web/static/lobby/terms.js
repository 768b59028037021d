// Comparing the terms of seeks.

/** @import { Terms } from "../pages/types.js" */

/** Only the terms, of a seek, a pool or an invitation. @param {Terms} terms */
export function plainTerms({ variant, clock, rated, match_to, cube, doubles }) {
  return { variant, clock, rated, match_to, cube, doubles };
}

/** @param {Terms} terms */
function key({ variant, clock, rated, match_to, cube, doubles }) {
  return [variant, rated, match_to, Boolean(cube), Boolean(doubles), clock?.days, clock?.initial, clock?.increment]
    .join();
}

/** @param {Terms} one @param {Terms} other */
export function sameTerms(one, other) {
  return key(one) === key(other);
}
