/**
 * The first time still to come that is whole weeks later, at the same hour on this device's clock.
 * @param {number} at @param {number} now both in Unix time
 */
export function nextWeek(at, now) {
  const first = new Date(1000 * at);
  for (let weeks = 1;; weeks++) {
    // From the first each time, since an hour that a change of clocks skips would shift all that follow.
    const next = new Date(first).setDate(first.getDate() + 7 * weeks) / 1000;
    if (next > now) return next;
  }
}
