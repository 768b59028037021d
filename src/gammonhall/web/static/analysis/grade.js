/** A grade is the bot level whose error rate is nearest: 0 is below level 1, and null too few decisions to tell. */

import { say } from "../lib/words.js";

/** @param {number | null} grade */
export function gradeWords(grade) {
  if (grade === null) return say("too few decisions to grade");
  return grade ? say("like level {grade}", { grade }) : say("below level 1");
}
