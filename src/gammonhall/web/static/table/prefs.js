// The table's remembered settings, by the name of their field in the menu.

import { mirrored, Setting, speed } from "../lib/settings.js";

/** @param {string} name @param {boolean} on */
const toggle = (name, on) => new Setting(name, on);

export const prefs = {
  confirm: toggle("confirm", false),
  forced: toggle("forced", false),
  rollAtOnce: toggle("roll-at-once", false),
  tutor: toggle("tutor", false),
  sounds: toggle("sounds", true),
  lowTime: toggle("low-time", true),
  title: toggle("title", true),
  turning: toggle("turning", true),
  keys: toggle("keys", true),
  muteTeam: toggle("mute-team", false),
  muteTable: toggle("mute-table", false),
  mirrored,
  speed,
};

/** The pace last chosen, with which a game against bots alone starts. */
export const usualPace = new Setting("pace", /** @type {string} */ ("normal"));
