/** News for whoever is using this browser. The line follows them as they sign in and out. */

/** @import { News } from "./news_line.js" */
import { me, viewer } from "./identity.js";
import { NewsLine } from "./news_line.js";
import { url } from "./site.js";

/** @type {Set<(news: News) => void>} */
const listeners = new Set();
/** Whom the line is open for. @type {string | undefined} */
let player;
let firstConnection = true;

export const line = new NewsLine(open, { news: heard, refused: askWho });

/** Who was using the browser when the page opened. */
export const arrival = me();

/**
 * Calls `listener` with each message of a type, beginning with those still unread. Every connection ends its unread
 * news with `ready`, so a page that follows a nudge looks again then too. Returns a function that stops this.
 * @param {string} type or "*" for all
 * @param {(news: News) => void} listener
 */
export function onNews(type, listener) {
  /** @param {News} news */
  const filtered = (news) => void ((type === "*" || news.type === type) && listener(news));
  listeners.add(filtered);
  line.unread.forEach(filtered);
  return () => void listeners.delete(filtered);
}

function open() {
  const address = new URL(url("/api/me/live"), location.href);
  address.protocol = address.protocol.replace("http", "ws");
  return new WebSocket(address);
}

/** @param {News} news */
function heard(news) {
  if (news.type === "ready") {
    // The server closes the socket when the player's name, rights or tokens change.
    if (!firstConnection) askWho();
    firstConnection = false;
  }
  for (const listener of listeners) listener(news);
}

function askWho() {
  me().catch(() => {});
}

function follow() {
  const id = viewer.get()?.id;
  if (id === player) return;
  player = id;
  firstConnection = true;
  line.stop();
  if (id) line.dial();
}

arrival.catch(() => {});
follow();
viewer.watch(follow);
document.addEventListener("visibilitychange", () => document.hidden || line.wake());
addEventListener("online", () => line.wake());
