// The page's side of one table: the latest view, how old its times are, and the way to send commands.

/** @import { View } from "../view.js" */
/** @import { Link, Message } from "./connection.js" */
import { Problem } from "../../lib/site.js";
import { rollKey } from "../view.js";
import { Connection, socketAddress } from "./connection.js";
import { merged } from "./merge.js";
import { Outbox } from "./outbox.js";
import { Shelf } from "./shelf.js";

/**
 * @typedef {object} Listener
 * @property {(view: View, before: View | null, afresh: boolean) => void} view `afresh` on a new socket
 * @property {() => void} change of the link, the database or the outbox
 * @property {(detail: string) => void} refused a command from before a reload
 */

export class Session {
  /** @type {View | null} */
  #view = null;
  /** When the view's clocks, offers and countdown were true, and its roll arrived live, by `performance.now()`. */
  stamps = { clocks: 0, offers: 0, nextGame: 0, roll: /** @type {number | null} */ (null) };
  /** When the database was found to be down, which stops the clocks. @type {number | null} */
  stalledAt = null;
  /** @type {number | null} */
  #lostAt = null;
  #on;
  #connection;
  #outbox;

  /** @param {string} id @param {Listener} on */
  constructor(id, on) {
    this.id = id;
    this.#on = on;
    const address = socketAddress(`/api/tables/${id}/live`, { steps: "legal", merge_acks: "true" });
    this.#connection = new Connection(() => new WebSocket(address), {
      message: (message) => this.#receive(message),
      link: (link) => {
        this.#lostAt = link === "online" ? null : this.#lostAt ?? performance.now();
        on.change();
      },
    });
    this.#outbox = new Outbox(
      new Shelf(id, "outbox"),
      (command) => this.#connection.send(command),
      (refusal) => refusal && on.refused(refusal.detail),
    );
  }

  start() {
    this.#connection.dial();
    const wake = () => {
      if (!document.hidden) this.#connection.wake();
      this.#on.change();
    };
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    addEventListener("offline", wake);
  }

  get view() {
    if (!this.#view) throw new TypeError("The table has not arrived yet.");
    return this.#view;
  }

  /** @returns {Link} */
  get link() {
    return this.#connection.link;
  }

  /** The seconds for which the player has had this roll or decision, if it arrived live. */
  get thought() {
    return this.stamps.roll === null ? undefined : Math.round(performance.now() - this.stamps.roll) / 1000;
  }

  get hasNetwork() {
    return navigator.onLine !== false;
  }

  /**
   * Since when the clocks stand. Time without a server is given back, but not time in which this device has no network.
   * @returns {number | null}
   */
  get stoppedAt() {
    return this.stalledAt ?? (this.hasNetwork ? this.#lostAt : null);
  }

  /** Somebody may have signed in or out, here or in another tab. @param {string | null} player */
  follow(player) {
    if (this.#view && this.#view.you.id !== player) this.reconnect();
  }

  /** A socket knows only the player, and the name, that it was opened with. */
  reconnect() {
    this.#outbox.close();
    this.#connection.dial();
  }

  /**
   * Resolves once the command is stored, however many connections that takes.
   * @param {string} type @param {Record<string, unknown>} [body]
   * @throws {Problem}
   */
  async send(type, body = {}) {
    const answer = this.#outbox.add(type, body);
    this.#on.change();
    const refusal = await answer;
    if (refusal) throw new Problem(refusal.status, refusal.detail);
  }

  /** For what is not worth sending again. @param {Message} message */
  whisper(message) {
    this.#connection.send(message);
  }

  /** The commands of a type that the server has not yet answered. @param {string} type */
  pending(type) {
    return this.#outbox.commands.filter((command) => command.type === type);
  }

  /** @param {Message} message */
  #receive({ type, ack, ...body }) {
    if (type === "snapshot") {
      this.#take(/** @type {View} */ (body), body, true);
      this.#outbox.open();
    } else if (type === "update") {
      this.#take(merged(this.view, body), body, false);
      if (ack) this.#receive({ type: "ack", command_id: ack });
    } else if (type === "pong") this.#stall(!body.database);
    else {
      if (type === "ack" || body.status === 503) this.#stall(type !== "ack");
      this.#outbox.answered(body.command_id, type === "ack" ? null : { status: body.status, detail: body.detail });
      this.#on.change();
    }
  }

  /** @param {View} view @param {Partial<View>} news @param {boolean} afresh */
  #take(view, news, afresh) {
    const before = this.#view, now = performance.now();
    this.#view = view;
    if ("clocks" in news) this.stamps.clocks = now;
    if ("offers" in news) this.stamps.offers = now;
    if ("next_game" in news) this.stamps.nextGame = now;
    if (!before || rollKey(before) !== rollKey(view) || before.status !== view.status) {
      this.stamps.roll = afresh ? null : now;
    }
    this.#on.view(view, before, afresh);
  }

  /** @param {boolean} stalled */
  #stall(stalled) {
    if (stalled === (this.stalledAt !== null)) return;
    const now = performance.now();
    if (this.stalledAt !== null) this.stamps.clocks += now - Math.max(this.stalledAt, this.stamps.clocks);
    this.stalledAt = stalled ? now : null;
    this.#on.change();
  }
}
