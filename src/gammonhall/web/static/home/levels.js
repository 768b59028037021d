import { Setting } from "../lib/settings.js";
import { say } from "../lib/words.js";

/** The bots' pace as the player last chose it, for their next table too. */
export const pace = new Setting("pace", "normal");

/** The bots' levels, from 1 up. */
export const LEVELS = [
  say("Bot 1: Beginner"),
  say("Bot 2: Casual"),
  say("Bot 3: Steady"),
  say("Bot 4: Strong"),
  say("Bot 5: Master"),
];

/** The one-click game offers the tutor until the player has answered. */
export const tutorOffer = new Setting("tutor-offer", /** @type {"none" | "open" | "answered"} */ ("none"));
