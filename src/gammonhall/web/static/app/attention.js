// Reaching a player who is looking at another tab or window.

import { Setting } from "../lib/settings.js";
import { playSound, unlockOnTouch } from "../lib/sounds.js";
import { prefs } from "../table/prefs.js";

/** As the server wrote it. By the time that a page reads `document.title`, that may be beckoning. */
export const pageTitle = document.title;

const REMEMBERED = 20;
const BLINK = 1000;
/** Shared by the tabs, so that one of them rings, once. */
const rung = new Setting("rung", /** @type {string[]} */ ([]));
let words = "", ownTitle = "";
/** @type {ReturnType<typeof setInterval> | undefined} */
let blinking;

/** @param {string} about */
export async function ring(about) {
  if (!prefs.sounds.get() || rung.get().includes(about)) return;
  if (await playSound("call")) rung.set([...rung.get(), about].slice(-REMEMBERED));
}

/** While the page is out of sight, its title takes turns with this text. @param {string} text empty to stop */
export function beckon(text) {
  clearInterval(blinking);
  if (words && document.title === words) document.title = ownTitle;
  words = text && document.hidden ? `● ${text}` : "";
  if (!words) return;
  blink();
  blinking = setInterval(blink, BLINK);
}

function blink() {
  if (document.title === words) document.title = ownTitle;
  else [ownTitle, document.title] = [document.title, words];
}

unlockOnTouch();
