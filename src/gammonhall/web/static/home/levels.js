import { say } from "../lib/words.js";

/** The bots' levels, from 1 up. */
export const LEVELS = [
  say("Bot 1: Beginner"),
  say("Bot 2: Casual"),
  say("Bot 3: Steady"),
  say("Bot 4: Strong"),
  say("Bot 5: Master"),
];
