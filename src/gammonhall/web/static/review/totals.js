/** Adds up the reviews of a match's games. */

/** @typedef {import("./types.js").Review} Review */

/**
 * In a match, luck becomes a share of it, since a point is worth more at one score than at another.
 * @param {Pick<Review, "seats" | "match_share">[]} reviews
 */
export function matchTotals(reviews) {
  /** @type {Review["seats"]} */
  const totals = {};
  for (const { seats, match_share } of reviews) {
    for (const [seat, own] of Object.entries(seats)) {
      const sum = totals[seat] ??= { decisions: 0, error_rate: 0, loss: 0, luck: 0, doubtful: 0, error: 0, blunder: 0 };
      for (const key of /** @type {const} */ (["decisions", "loss", "doubtful", "error", "blunder"])) {
        sum[key] += own[key];
      }
      sum.luck += own.luck * (match_share ?? 1);
      sum.error_rate = sum.loss / (sum.decisions || 1);
    }
  }
  return totals;
}
