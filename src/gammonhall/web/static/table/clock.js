/** @import { View } from "./view.js" */

import { decimal, plural, say } from "../lib/words.js";

/**
 * A team's seconds, so long after the view's clocks were true.
 * @param {Pick<View, "clocks" | "running">} view @param {string} team @param {number} elapsed seconds
 */
export function secondsLeft({ clocks, running }, team, elapsed) {
  const spent = running?.team === team ? Math.max(0, elapsed - running.grace) : 0;
  return Math.max(0, (clocks?.[team] ?? 0) - spent);
}

/**
 * Where a clock turns red: at a fifth of the base time, but between 5 and 30 seconds unless the game is slow.
 * @param {NonNullable<View["time_control"]>} control
 */
export function lowTime({ initial, days }) {
  return days ? initial / 5 : Math.min(30, Math.max(5, initial / 5));
}

/** "4:07", with tenths under ten seconds, and hours or days where there are any. @param {number} seconds */
export function clockText(seconds) {
  if (seconds < 10) return `0:0${decimal(Math.floor(seconds * 10) / 10, 1)}`;
  const whole = Math.floor(seconds), minutes = Math.floor(whole / 60), hours = Math.floor(minutes / 60);
  const two = (/** @type {number} */ number) => String(number % 60).padStart(2, "0");
  if (hours >= 24) return say("{days}d {hours}h", { days: Math.floor(hours / 24), hours: hours % 24 });
  return hours ? say("{hours}h {minutes}", { hours, minutes: two(minutes) }) : `${minutes}:${two(whole)}`;
}

/** @param {{initial?: number, increment?: number, days?: number | null} | null} control */
export function controlText(control) {
  if (control?.days) return plural("{count} day a turn", "{count} days a turn", control.days);
  if (!control?.initial) return say("No clock");
  const base = control.initial % 60 ? `${control.initial} s` : say("{minutes} min", { minutes: control.initial / 60 });
  return control.increment ? `${base} + ${control.increment} s` : base;
}
