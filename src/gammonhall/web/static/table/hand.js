// The steps that this player builds on the board: a play on their own turn, a suggestion on their partner's (T4).

/** @import { Board, DraftState } from "../board/index.js" */
/** @import { Session } from "./net/session.js" */
/** @import { Playback } from "./playback.js" */
/** @import { Tutor } from "./tutor.js" */
import { forcedPlay } from "../board/index.js";
import { unfolded } from "../board/unfold.js";
import { say } from "../lib/words.js";
import { Shelf } from "./net/shelf.js";
import { prefs } from "./prefs.js";
import { report } from "./ui/kit.js";
import { decisionOf, isMine, isRemoved, maySuggest, playedByBot, rollKey } from "./view.js";

const LOOK_AT_FORCED = 600;

export class Hand {
  /** The roll and the role for which the board has its offer. @type {string | null} */
  #offered = null;
  /** Steps that are put back on the board must not be sent as if the player had just made them. */
  #restoring = false;
  /** The player's own suggestion as the server last had it. */
  #suggested = "";
  #forcedFor = "";
  #locked = false;
  #drawing = false;
  /** @type {Shelf<{key: string, play: string}>} */
  #unsent;
  #board;
  #session;
  #playback;
  #tutor;

  /** @param {Board} board @param {Session} session @param {Playback} playback @param {Tutor} tutor */
  constructor(board, session, playback, tutor) {
    this.#tutor = tutor;
    this.#board = board;
    this.#session = session;
    this.#playback = playback;
    this.#unsent = new Shelf(session.id, "steps");
    board.on("change", (draft) => this.#restoring || this.#changed(draft));
    board.on("confirm", ({ suggest }) => (!suggest || this.botWaits) && this.confirm());
  }

  /** The play for this turn that is on its way to the server. */
  get sending() {
    return this.#session.pending("play").find(({ turn }) => turn === this.#session.view.turn) ?? null;
  }

  /** The steps so far, while the player can change them. */
  get draft() {
    return this.#offered && !this.#isFixed ? this.#board.draft : null;
  }

  /** What the partner or a bot suggests for the player's own turn. */
  get advice() {
    const { view } = this.#session;
    return this.draft && view.you.moving && view.suggestion?.turn === view.turn ? view.suggestion : null;
  }

  /** Whether a bot partner is on turn and waits for this player's word. */
  get botWaits() {
    const { view } = this.#session;
    return maySuggest(view) && playedByBot(view, view.to_move);
  }

  /** Whether the pencil is on, so that taps draw in place of moving. */
  get drawing() {
    return this.#drawing;
  }

  set drawing(on) {
    this.#board.setDrawing(this.#drawing = on);
  }

  get #isFixed() {
    return this.sending !== null || this.#tutor.holding;
  }

  /** Brings the board's offer into line with the view. */
  sync() {
    const { view } = this.#session, board = this.#board, live = this.#playback.mode === "live";
    const suggest = maySuggest(view), rolled = view.steps && !decisionOf(view);
    const key = live && rolled && !view.pause?.agreed && !isRemoved(view) && (view.you.moving || suggest)
      ? `${rollKey(view)} ${suggest}`
      : null;
    if (key !== this.#offered) {
      this.#offered = key;
      if (key && view.steps) {
        board.offer(unfolded(view.variant, view.steps), { suggest });
        const unsent = this.#unsent.read();
        this.#suggested = "";
        this.#locked = false;
        this.#restore(this.sending?.play ?? (unsent?.key === key ? unsent.play : ""));
      } else if (live) board.withdraw();
    }
    if (key && suggest) this.#followOwnSuggestion();
    // A typed play is put on the board, where the tutor's words can point at it.
    if (key && this.#tutor.blunder) this.#restore(this.#tutor.blunder.play);
    if (key && this.#locked !== this.#isFixed) board.lock(this.#locked = !this.#locked);
    if (key && !suggest) this.#playForced(key);
  }

  /** Sends the steps on the board. */
  confirm() {
    const draft = this.draft;
    if (draft?.suggest) report(this.#suggest(draft.play, true));
    else if (draft?.complete) {
      report(
        this.#play(draft.play).catch((error) => {
          if (this.draft?.complete && !this.draft.suggest) this.#board.clear();
          throw error;
        }),
      );
    }
  }

  adopt() {
    if (this.advice) this.#board.setSteps(this.advice.play);
  }

  /** The server reads what was typed, since it alone knows the rules. @param {string} text */
  async type(text) {
    const { you } = this.#session.view;
    if (this.#isFixed) throw new Error(say("Your play is already on its way."));
    if (!you.moving && !you.suggesting) throw new Error(say("It is not your turn."));
    this.#playback.browse(Infinity);
    await (you.moving ? this.#play(text) : this.#suggest(text, false));
  }

  /** @param {DraftState} draft */
  #changed(draft) {
    if (!this.#offered) return;
    this.#unsent.write({ key: this.#offered, play: draft.play });
    // A bot plays a whole suggestion at once, so that is held back like a play (S6).
    const held = draft.complete && prefs.confirm.get() && (!draft.suggest || this.botWaits);
    if (held) return;
    if (draft.suggest) report(this.#suggest(draft.play, false));
    else if (draft.complete) this.confirm();
  }

  /** @param {string} play */
  async #play(play) {
    const offered = this.#offered;
    if (await this.#tutor.allows(play)) return this.#send(play);
    if (offered !== this.#offered || this.#tutor.holding) return;
    this.#board.lock(this.#locked = false);
    this.#board.clear();
  }

  /** @param {string} play */
  #send(play) {
    const { view: { turn, position }, thought } = this.#session;
    return this.#session.send("play", { turn, play, position, thought });
  }

  /** @param {string} play @param {boolean} go */
  async #suggest(play, go) {
    const { turn } = this.#session.view;
    try {
      await this.#session.send("suggest", { turn, play, go });
    } catch (error) {
      // Being overtaken by the partner's play is no fault.
      if (this.#session.view.turn === turn) throw error;
    }
  }

  /** The suggestion may have been typed, or made in another tab. */
  #followOwnSuggestion() {
    const { view } = this.#session;
    const play = view.suggestion && isMine(view, view.suggestion.seat) && !view.suggestion.hint
      ? view.suggestion.play
      : "";
    if (play === this.#suggested || this.#session.pending("suggest").length) return;
    this.#suggested = play;
    if (!this.#board.draft?.complete || !this.botWaits) this.#restore(play);
  }

  /** @param {string} play */
  #restore(play) {
    if (play === this.#board.draft?.play) return;
    this.#restoring = true;
    this.#board.setSteps(play);
    this.#restoring = false;
  }

  /** @param {string} key */
  async #playForced(key) {
    const { variant, steps } = this.#session.view;
    if (!prefs.forced.get() || !steps || this.#forcedFor === key) return;
    this.#forcedFor = key;
    const play = forcedPlay(unfolded(variant, steps));
    if (!play) return;
    await this.#board.pause(LOOK_AT_FORCED);
    if (this.#offered === key && this.draft?.play === "") report(this.#send(play));
  }
}
