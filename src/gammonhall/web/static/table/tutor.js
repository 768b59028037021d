// Against bots, the tutor looks at each play and cube decision before it is sent, and holds a blunder back.

/** @import { Explained } from "../analysis/why.js" */
/** @import { Session } from "./net/session.js" */
import { api, Problem } from "../lib/site.js";
import { say } from "../lib/words.js";
import { prefs } from "./prefs.js";
import { rollKey } from "./view.js";

/** @typedef {Explained & {play: string, loss: number, best: string}} Blunder */

/** Milliseconds after which a play goes unchecked. */
const PATIENCE = 20_000, PATIENCE_ON_THE_CLOCK = 3000;

export class Tutor {
  /** What is held back, until the player has chosen. @type {Blunder | null} */
  blunder = null;
  /** @type {{key: string, settle(send: boolean): void} | null} */
  #held = null;
  #session;
  #on;

  /** @param {Session} session @param {{change(): void, trouble(text: string): void}} on */
  constructor(session, on) {
    this.#session = session;
    this.#on = on;
  }

  /** Whether something is being looked at, or held back. */
  get holding() {
    return this.#held !== null;
  }

  /** Resolves to whether it should be sent. @param {string} play or a cube decision @returns {Promise<boolean>} */
  allows(play) {
    const { view } = this.#session;
    if (!view.against_bots || !prefs.tutor.get()) return Promise.resolve(true);
    return new Promise((settle) => {
      this.#held = { key: rollKey(view), settle };
      this.#on.change();
      this.#ask(play);
    });
  }

  /** @param {boolean} send */
  release(send) {
    this.#held?.settle(send);
    this.#held = this.blunder = null;
    this.#on.change();
  }

  /** The turn may pass meanwhile: on another device, by a takeback or by the clock. */
  update() {
    const { view } = this.#session;
    if (this.#held && (!view.you.moving || rollKey(view) !== this.#held.key)) this.release(false);
  }

  /** @param {string} play */
  async #ask(play) {
    const { id, turn, running, time_control } = this.#session.view, held = this.#held;
    const patience = running && !time_control?.days ? PATIENCE_ON_THE_CLOCK : PATIENCE;
    const giveUp = () => {
      if (held !== this.#held) return;
      this.#on.trouble(say("The tutor did not answer, so that goes unchecked."));
      this.release(true);
    };
    const timer = setTimeout(giveUp, patience);
    try {
      const answer = await api("POST", `/api/tables/${id}/tutor`, { turn, play });
      if (held !== this.#held) return;
      if (!answer.blunder) return this.release(true);
      this.blunder = { ...answer.blunder, play: answer.play };
      this.#on.change();
    } catch (error) {
      // What is wrong with the play itself is told when it is sent.
      if (!(error instanceof Problem && [409, 422].includes(error.status))) giveUp();
      else if (held === this.#held) this.release(true);
    } finally {
      clearTimeout(timer);
    }
  }
}
