/** Setting a position up in a game of pins. */

import { teamOf } from "../../board/seats.js";

/** @typedef {import("../../board/drawings.js").Checker} Checker */

/**
 * A checker that is set down pins a lone enemy, and clears a point of several.
 * @param {Checker[]} checkers @param {Checker} checker
 * @param {(checkers: Checker[], checker: Checker) => Checker[]} beside the others on a checker's point
 */
export function pinOrClear(checkers, checker, beside) {
  const there = beside(checkers, checker);
  const enemies = there.filter((it) => teamOf(it.seat) !== teamOf(checker.seat));
  for (const other of there) other.pinned = enemies.length === 1 && enemies.includes(other);
  for (const enemy of enemies.length > 1 ? enemies : []) enemy.place = "off";
  for (const under of checkers) under.pinned &&= beside(checkers, under).length > 0;
}
