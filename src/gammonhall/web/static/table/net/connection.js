// Keeps one live socket open for as long as the page is, and knows within five seconds when it is not.

import { api, url } from "../../lib/site.js";

/** The server beats every two seconds, so a healthy line needs no ping. */
const QUIET_BEFORE_PING = 2250;
const PING_PATIENCE = 2500;
const SILENCE_BEFORE_REDIAL = 3000;
const DIAL_PATIENCE = 10000;
const BLIP = 700;
const RETRY_DELAYS = [100, 400, 1000, 2000];
const CROWDED_DELAY = 5000;
const NO_TABLE = 4404, UNKNOWN_TOKEN = 4401, TOO_MANY_SOCKETS = 4429;

/** @typedef {"connecting" | "online" | "offline" | "blocked" | "crowded" | "gone"} Link */
/** @typedef {{type: string} & Record<string, any>} Message */

/** @param {string} path @param {Record<string, string>} [query] */
export function socketAddress(path, query = {}) {
  const address = new URL(url(path, { ...query, beat: "true" }), location.href);
  address.protocol = address.protocol.replace("http", "ws");
  return address;
}

export class Connection {
  /** @type {Link} */
  link = "connecting";
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #hasOpened = false;
  #siteAnswers = false;
  #clockGap = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #watch;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #blip;

  /**
   * @param {() => WebSocket} open
   * @param {{message(message: Message): void, link(link: Link): void}} on
   * @param {() => Promise<unknown>} probe an ordinary request, which fails if the site is away
   */
  constructor(open, on, probe = () => api("GET", "/healthz")) {
    this.probe = probe;
    this.open = open;
    this.on = on;
  }

  /** Starts afresh, which also brings a new snapshot and presents the current cookie. */
  dial() {
    this.#hangUp();
    this.#clockGap = Date.now() - performance.now();
    const socket = this.#socket = this.open();
    socket.onopen = () => this.#hasOpened = true;
    socket.onmessage = (event) => this.#heard(JSON.parse(event.data));
    socket.onclose = (event) => this.#closed(event.code);
    this.#after(DIAL_PATIENCE, () => this.#closed(0));
    this.#doubt(PING_PATIENCE);
  }

  /** For a page that comes back to life: it should not sit out a delay before it knows where it stands. */
  wake() {
    if (this.link === "gone") return;
    if (this.link !== "online" || this.#slept()) this.dial();
    else if (this.#socket?.readyState === WebSocket.OPEN) this.#ping();
  }

  /** @param {Message} message */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /** @param {Message} message */
  #heard(message) {
    this.#failures = 0;
    this.#hasOpened = true;
    clearTimeout(this.#blip);
    this.#blip = undefined;
    this.#after(QUIET_BEFORE_PING, () => this.#slept() ? this.dial() : this.#ping());
    this.#set("online");
    this.on.message(message);
    if (this.#slept()) this.dial();
  }

  #ping() {
    this.send({ type: "ping" });
    this.#after(PING_PATIENCE, () => {
      this.#set("offline");
      // A slow line may yet answer, and dialling again would only make it slower.
      this.#after(SILENCE_BEFORE_REDIAL, () => this.dial());
    });
  }

  /** The monotonic clock can stand still while a device sleeps, which would leave the game's clocks behind. */
  #slept() {
    return Math.abs(Date.now() - performance.now() - this.#clockGap) > 1000;
  }

  /** @param {number} code */
  #closed(code) {
    this.#hangUp();
    if (code === NO_TABLE) return this.#set("gone");
    if (code === TOO_MANY_SOCKETS || code === UNKNOWN_TOKEN) {
      this.#set(code === TOO_MANY_SOCKETS ? "crowded" : "offline");
      return this.#after(CROWDED_DELAY, () => this.dial());
    }
    if (this.#hasOpened) this.#doubt(BLIP);
    else this.#diagnose();
    const delay = RETRY_DELAYS[Math.min(this.#failures++, RETRY_DELAYS.length - 1)];
    // The jitter spreads out the crowd that a restarted server meets.
    this.#after(delay * (0.5 + Math.random()), () => this.dial());
  }

  /** A browser does not say why a handshake failed. If the site answered before it and does after, it was the socket. */
  async #diagnose() {
    const answered = this.#siteAnswers;
    this.#siteAnswers = await this.probe().then(() => true, () => false);
    if (this.#hasOpened) return;
    if (!this.#siteAnswers) this.#set("offline");
    else if (answered) this.#set("blocked");
  }

  /**
   * A connection that is back at once is not worth alarming anybody.
   * @param {number} delay
   */
  #doubt(delay) {
    this.#blip ??= setTimeout(() => ["connecting", "online"].includes(this.link) && this.#set("offline"), delay);
  }

  #hangUp() {
    clearTimeout(this.#watch);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  /**
   * @param {number} delay
   * @param {() => void} then
   */
  #after(delay, then) {
    clearTimeout(this.#watch);
    this.#watch = setTimeout(then, delay);
  }

  /** @param {Link} link */
  #set(link) {
    if (link === this.link) return;
    this.link = link;
    this.on.link(link);
  }
}
