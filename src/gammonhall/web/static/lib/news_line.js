/** The player's own socket. It is quiet, since every open page has one: it pings only when there is reason to doubt. */

/** @typedef {{type: string, id?: string, text?: string | null} & Record<string, any>} News */

const NO_IDENTITY = 4401;
const RETRY_DELAYS = [100, 500, 1000, 2000, 5000];
const QUIET_BEFORE_PING = 30_000;
const PATIENCE = 10_000;

export class NewsLine {
  /** What has yet to be read or answered, by id, oldest first. @type {Map<string, News>} */
  unread = new Map();
  /** @type {WebSocket | null} */
  #socket = null;
  #wanted = false;
  #failures = 0;
  /** The ids heard on this socket. @type {Set<string>} */
  #confirmed = new Set();
  /** Read here, which the server has yet to confirm: by id, the news's time. @type {Map<string, number | undefined>} */
  #read = new Map();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #open;
  #on;

  /** @param {() => WebSocket} open @param {{news(news: News): void, refused(): void}} on */
  constructor(open, on) {
    this.#open = open;
    this.#on = on;
  }

  /** Starts afresh, with the cookie as it is now. */
  dial() {
    this.#hangUp();
    this.#wanted = true;
    this.#confirmed.clear();
    const socket = this.#socket = this.#open();
    socket.onmessage = (event) => this.#heard(JSON.parse(event.data));
    socket.onclose = ({ code }) => this.#closed(code);
    this.#after(PATIENCE, () => this.dial());
  }

  stop() {
    this.#hangUp();
    this.#wanted = false;
    for (const id of this.unread.keys()) this.#withdraw(id);
  }

  /** For a page that comes back to life, or to the network. */
  wake() {
    if (this.#socket) this.#ping();
    else if (this.#wanted) this.dial();
  }

  /** Has it go from all of the player's pages, unless later news has taken its id meanwhile. @param {string} id */
  markRead(id) {
    const at = this.unread.get(id)?.at ?? this.#read.get(id);
    this.#read.set(id, at);
    this.send({ type: "read", id, at });
    this.#withdraw(id);
  }

  /** @param {object} message lost if the socket is not open */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /** @param {News} news */
  #heard(news) {
    this.#after(QUIET_BEFORE_PING, () => this.#ping());
    const { type, id } = news;
    if (type === "ready") {
      this.#failures = 0;
      for (const known of this.unread.keys()) if (!this.#confirmed.has(known)) this.#withdraw(known);
      for (const read of this.#read.keys()) if (!this.#confirmed.has(read)) this.#read.delete(read);
    } else if (id && type === "withdrawn") {
      this.#read.delete(id);
      return this.#withdraw(id);
    } else if (id) {
      this.#confirmed.add(id);
      if (this.#read.has(id) && this.#read.get(id) === news.at) return this.markRead(id);
      this.#read.delete(id);
      if (JSON.stringify(this.unread.get(id)) === JSON.stringify(news)) return;
      this.unread.set(id, news);
    }
    this.#on.news(news);
  }

  /** @param {string} id */
  #withdraw(id) {
    if (this.unread.delete(id)) this.#on.news({ type: "withdrawn", id });
  }

  #ping() {
    this.send({ type: "ping" });
    this.#after(PATIENCE, () => this.dial());
  }

  /** @param {number} code */
  #closed(code) {
    this.#hangUp();
    const delay = RETRY_DELAYS[Math.min(this.#failures++, RETRY_DELAYS.length - 1)];
    this.#after(delay * (0.5 + Math.random()), () => this.dial());
    if (code === NO_IDENTITY) this.#on.refused();
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  /** @param {number} delay @param {() => void} then */
  #after(delay, then) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, delay);
  }
}
