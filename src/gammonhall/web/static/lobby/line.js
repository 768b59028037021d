// The lobby's socket, and the seek that lives as long as it does.

/** @import { Lobby, Player, Seek, Terms } from "../pages/types.js" */
/** @import { Link } from "../table/net/connection.js" */
import { ring } from "../app/attention.js";
import { ensureGuest, viewer } from "../lib/identity.js";
import { withSeed } from "../lib/seed.js";
import { api, url } from "../lib/site.js";
import { Connection, socketAddress } from "../table/net/connection.js";
import { report } from "../table/ui/kit.js";
import { lobbyOf, patched } from "./state.js";
import { plainTerms, sameTerms } from "./terms.js";

/** Long enough to hear the sound, which some browsers would not allow on the next page. */
const BEFORE_LEAVING = 450;

export class Line {
  #state = {};
  /** What to ask for as soon as there is a new socket. @type {Terms & {partner?: string} | null} */
  #wish = null;
  #fresh = true;
  /** Requests go one at a time, so that the last click is the one that holds. */
  #queue = Promise.resolve();
  /** @type {Seek | null} */
  #seek = null;
  #connection;
  #on;

  /** @param {{lobby(lobby: Lobby): void, link(link: Link): void}} on */
  constructor(on) {
    const address = socketAddress("/api/lobby/live", { differences: "true" });
    const open = () => {
      this.#fresh = true;
      return new WebSocket(address);
    };
    this.#on = on;
    this.#connection = new Connection(open, {
      message: ({ type, ...patch }) => {
        if (type !== "lobby" && type !== "patch") return;
        this.#state = patched(type === "patch" ? this.#state : {}, patch);
        this.#heard(lobbyOf(this.#state));
      },
      link: on.link,
    });
  }

  start() {
    let player = viewer.get()?.id;
    // A socket knows only the identity that it was opened with.
    viewer.watch((now) => {
      if (now?.id === player) return;
      [player, this.#wish] = [now?.id, null];
      this.#connection.dial();
    });
    this.#connection.dial();
    const wake = () => document.hidden || this.#connection.wake();
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    // A page kept for the back button must not go on seeking.
    addEventListener("pagehide", () => this.#wish = null);
  }

  /** @param {Terms} terms @param {Player | null} partner */
  seek(terms, partner) {
    this.#inTurn(async () => {
      await ensureGuest();
      this.#wish = { ...plainTerms(terms), partner: partner?.id };
      if (!this.#fresh) await this.#ask();
    });
  }

  acceptBots() {
    this.#inTurn(() => api("POST", "/api/seek/bots"));
  }

  stop() {
    this.#inTurn(() => {
      this.#wish = null;
      return api("DELETE", "/api/seek");
    });
  }

  async #ask() {
    const wish = this.#wish;
    try {
      if (wish) await withSeed((share) => api("POST", "/api/seek", { ...wish, ...share }));
    } catch (error) {
      this.#wish = null;
      throw error;
    }
  }

  /** @param {() => Promise<unknown>} request */
  #inTurn(request) {
    const done = this.#queue.then(request);
    this.#queue = done.then(() => {}, () => {});
    report(done);
  }

  /** @param {Lobby} lobby */
  #heard(lobby) {
    const { seek } = lobby, before = this.#seek, fresh = this.#fresh, wish = this.#wish;
    [this.#seek, this.#fresh] = [seek, false];
    if (seek?.table) {
      if (seek.table === before?.table) return;
      ring(seek.table);
      setTimeout(() => location.assign(url(`/t/${seek.table}`)), BEFORE_LEAVING);
      return;
    }
    // A seek that has outlived a lost connection keeps its place in the queue.
    const kept = seek && wish && sameTerms(seek, wish) && seek.partner?.id === wish.partner;
    if (fresh && wish && !kept) this.#inTurn(() => this.#ask());
    // It was ended elsewhere, as in another tab.
    if (!fresh && before && !seek) this.#wish = null;
    this.#on.lobby(lobby);
  }
}
