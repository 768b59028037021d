// This player's say about the cube: their own decision, or a suggestion for their partner's (M6).

/** @import { Session } from "./net/session.js" */
/** @import { Playback } from "./playback.js" */
/** @import { Tutor } from "./tutor.js" */
import { prefs } from "./prefs.js";
import { decisionOf, isMine, isRemoved, maySuggest, rollKey } from "./view.js";

/** @typedef {"roll" | "double" | "take" | "drop"} CubeChoice */
/** @type {Record<"double" | "take", CubeChoice[]>} */
const CHOICES = { double: ["roll", "double"], take: ["take", "drop"] };

export class Chooser {
  /** Whether the next roll waits for the player although they roll at once. */
  held = false;
  #rolledFor = "";
  #session;
  #playback;
  #tutor;
  #report;

  /**
   * @param {Session} session @param {Playback} playback @param {Pick<Tutor, "allows" | "holding">} tutor
   * @param {(work: Promise<unknown>) => void} report
   */
  constructor(session, playback, tutor, report) {
    this.#tutor = tutor;
    this.#session = session;
    this.#playback = playback;
    this.#report = report;
  }

  /** Whether a decision is on its way to the server. */
  get sending() {
    const decision = decisionOf(this.#session.view);
    return decision !== null && CHOICES[decision].some((choice) => this.#session.pending(choice).length > 0);
  }

  /** What the player can decide or suggest now. */
  get choices() {
    const decision = decisionOf(this.#session.view);
    return decision && this.#isAsked && this.#playback.mode === "live" ? CHOICES[decision] : [];
  }

  /** What the partner or a bot suggests for the player's own decision. */
  get advice() {
    const { you, suggestion } = this.#session.view;
    return this.choices.length && you.moving && suggestion?.play ? suggestion : null;
  }

  /** The player's own suggestion. */
  get suggested() {
    const { view } = this.#session, { suggestion } = view;
    const own = suggestion && !suggestion.hint && isMine(view, suggestion.seat) ? suggestion.play : "";
    return this.#session.pending("suggest").at(-1)?.play ?? own;
  }

  /** Rolls at once, without waiting for the board, so that it costs no time on the clock. */
  update() {
    const { view } = this.#session;
    if (decisionOf(view) !== "double" || !view.you.moving || !this.#isAsked || this.#rolledFor === rollKey(view)) {
      return;
    }
    this.#rolledFor = rollKey(view);
    if (prefs.rollAtOnce.get() && !this.held) this.#send("roll", { thought: 0 });
  }

  /** Suggesting the same again takes the suggestion back. @param {CubeChoice} choice */
  async choose(choice) {
    if (!this.choices.includes(choice)) return;
    if (!this.#session.view.you.moving) return this.#send("suggest", { play: choice === this.suggested ? "" : choice });
    if (!await this.#tutor.allows(choice)) return;
    if (CHOICES.double.includes(choice)) this.held = false;
    this.#send(choice, { thought: this.#session.thought });
  }

  /** Has a bot that waits decide for itself. */
  letGo() {
    this.#send("suggest", { play: "", go: true });
  }

  get #isAsked() {
    const { view } = this.#session;
    const busy = this.sending || this.#tutor.holding;
    return !view.pause?.agreed && !isRemoved(view) && !busy && (view.you.moving || maySuggest(view));
  }

  /** @param {string} type @param {Record<string, unknown>} body */
  #send(type, body) {
    const { view } = this.#session;
    this.#report(
      this.#session.send(type, { turn: view.turn, ...body }).catch((error) => {
        // Being overtaken by the partner, or by another tab, is no fault.
        if (rollKey(this.#session.view) === rollKey(view)) throw error;
      }),
    );
  }
}
