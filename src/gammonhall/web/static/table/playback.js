// What the board shows. The server may be several turns ahead, and each of them is seen before the next.

/** @import { Board } from "../board/index.js" */
/** @import { Double } from "./doubling.js" */
/** @import { Shelf } from "./net/shelf.js" */
/** @import { Turn, View } from "./view.js" */
import { gameOf } from "../board/games.js";
import { doubleBefore, stageOf, UNSEEN } from "./doubling.js";
import { hasBegun, iPlay, markedPlays, playedByBot, positionAfter, rollerAfter, rollKey } from "./view.js";

/** With more turns than this to show, or a clock about to run, a turn's steps glide together. */
const UNHURRIED = 4;
/** Within the clock's grace, which is 0.8 seconds a turn and 3 in all. */
const HURRIED_LOOK = 700, HURRIED_TOTAL = 2400;
const MOST_SHOWN = 16;
const LOOK = 450, LOOK_AT_PASS = 800, LOOK_AT_OPENING = 1000, REST = 90;
/** As long as the server's pause at the fast pace. */
const FAST_LOOK = 400;
const LOOK_AT_CUBE = 900;

/**
 * @typedef {object} Listener
 * @property {() => void} change
 * @property {(dice: number[]) => void} opening
 * @property {(double: Double, stage: number) => void} double is being offered or answered
 * @property {() => void} roll
 * @property {(turn: Turn, before: string) => void} turn has been shown
 */

export class Playback {
  /** How many turns have been played in the position on the board. */
  count = 0;
  /** "live" shows the server's present, "showing" is on the way there, and "browsing" stays in the past. */
  mode = /** @type {"live" | "showing" | "browsing"} */ ("showing");
  /** The turn being shown. @type {Turn | null} */
  turn = null;
  /** How much has been shown of a double before the next turn. */
  stage = UNSEEN;
  /** The double being shown. @type {Double | null} */
  double = null;
  /** The opening roll being shown. @type {number[] | null} */
  opening = null;
  /** The turn whose dice lie on the board, and since when. */
  #rolled = { turn: 0, at: 0 };
  /** Changes whenever a showing is overtaken by another. */
  #epoch = 0;
  #reached = 0;
  #board;
  #view;
  #seen;
  #on;

  /** @param {Board} board @param {() => View} view @param {Shelf<number>} seen @param {Listener} on */
  constructor(board, view, seen, on) {
    this.#board = board;
    this.#view = view;
    this.#seen = seen;
    this.#on = on;
  }

  /** How many turns the player may be told of: none that the board has yet to show. */
  get known() {
    return Math.min(this.#view().turns.length, this.mode === "browsing" ? Infinity : this.#reached);
  }

  /** @param {View | null} before */
  update(before) {
    const view = this.#view(), played = view.turns.length;
    if (!hasBegun(view)) return;
    if (!before || before.status === "waiting") {
      // Bots may have begun before the page had loaded.
      const fresh = view.status === "playing" && played < Object.keys(view.seats).length;
      const seen = this.#seen.read();
      this.#start(view.result ? played : Math.min(seen ?? (fresh ? 0 : played), played), fresh && seen === null);
    } else if (view.takebacks !== before.takebacks) this.#start(played);
    else if (this.mode === "live" && (rollKey(view) !== rollKey(before) || view.status !== before.status)) this.#show();
  }

  /** Stays on the position after so many turns, or returns to the game at the last. @param {number} count */
  browse(count) {
    const view = this.#view(), played = view.turns.length;
    count = Math.max(0, count);
    if (count >= played) return this.mode === "live" ? undefined : this.#start(played);
    this.#place(count);
    const turn = view.turns[count - 1];
    this.#board.setDice(turn?.dice ?? null, turn?.roller);
    this.#set("browsing");
  }

  /** Shows every turn after so many once more. @param {number} count */
  replay(count) {
    this.#start(count, false, true);
  }

  /** @param {number} count */
  #place(count) {
    this.#epoch++;
    this.#board.skip();
    this.#board.setPosition(positionAfter(this.#view(), count), { glide: this.#rolled.at > 0 });
    this.#rolled = { turn: 0, at: performance.now() };
    this.count = count;
    this.#reached = Math.max(count, this.known);
    this.turn = this.opening = this.double = null;
    const view = this.#view();
    this.stage = count < view.turns.length ? UNSEEN : stageOf(doubleBefore(view, count + 1));
    this.#drawLastMove();
  }

  /** @param {number} count */
  #start(count, withOpening = false, again = false) {
    this.#place(count);
    this.#show(withOpening, again);
  }

  async #show(withOpening = false, again = false) {
    const epoch = ++this.#epoch, board = this.#board;
    const current = () => epoch === this.#epoch;
    this.#set("showing");
    for (const dice of withOpening ? this.#view().opening_rolls : []) {
      this.opening = dice;
      this.#on.opening(dice);
      this.#on.change();
      await board.rollOpening(dice);
      if (current()) await board.pause(LOOK_AT_OPENING);
      if (!current()) return;
    }
    if (this.opening && gameOf(this.#view().variant).plays_opening_roll) {
      // B1: they are the first roll, so they move to the starter's side without a tumble.
      board.setDice([...this.opening].sort().reverse(), rollerAfter(this.#view(), 0));
      this.#rolled = { turn: 1, at: performance.now() };
    }
    this.opening = null;
    let behind = 0;
    while (current()) {
      const view = this.#view(), left = view.turns.length - this.count;
      const most = view.playout?.agreed ? 0 : MOST_SHOWN;
      if (left > most) return this.#start(view.turns.length - most);
      behind = Math.max(behind, left);
      const double = doubleBefore(view, this.count + 1);
      if (double && this.stage < stageOf(double)) await this.#showDouble(double, current);
      else if (left > 0) await this.#showTurn(view.turns[this.count], current, again ? 0 : behind);
      else return this.#arrive(view);
    }
  }

  /** The offer, or else its answer. @param {Double} double @param {() => boolean} current */
  async #showDouble(double, current) {
    this.turn = null;
    this.double = double;
    this.#board.setDice(null);
    this.#on.double(double, ++this.stage);
    this.#on.change();
    await this.#board.pause(this.#view().running ? HURRIED_LOOK : LOOK_AT_CUBE);
    if (current()) this.double = null;
  }

  /** Whether the players have asked for this seat's plays to be quick. @param {View} view @param {string | null} seat */
  #isFast(view, seat) {
    return view.pace === "fast" && (playedByBot(view, seat) || (view.race && view.autoplay.includes(seat ?? "")));
  }

  /** @param {Turn} turn @param {() => boolean} current @param {number} behind */
  async #showTurn(turn, current, behind) {
    const board = this.#board, view = this.#view(), before = positionAfter(view, this.count);
    // The bots do not wait for the player's own play to be shown.
    const fast = behind > 0 && (this.#isFast(view, turn.mover) || (view.pace === "fast" && iPlay(view, turn.mover)));
    const hurried = fast || behind > (view.running && view.you.moving ? 1 : UNHURRIED);
    this.turn = turn;
    this.#on.change();
    if (this.#rolled.turn !== turn.turn) await this.#roll(turn.turn, turn.dice, turn.roller, hurried);
    const calm = turn.play === "pass" ? LOOK_AT_PASS : LOOK;
    const look = hurried ? Math.min(fast ? FAST_LOOK : HURRIED_LOOK, HURRIED_TOTAL / behind) : calm;
    const remaining = look - (performance.now() - this.#rolled.at);
    if (current() && remaining > 0) await board.pause(remaining);
    if (!current()) return;
    if (hurried) board.setPosition(turn.position, { glide: true });
    else await board.animate(turn.play, turn.position);
    if (!current()) return;
    this.#reached = Math.max(this.#reached, ++this.count);
    this.stage = UNSEEN;
    this.#drawLastMove();
    this.#on.turn(turn, before);
    if (!hurried) await board.pause(REST);
  }

  /** @param {number} turn @param {number[]} dice @param {string} roller @param {boolean} hurried */
  async #roll(turn, dice, roller, hurried) {
    this.#rolled = { turn, at: performance.now() };
    if (!this.#view().playout?.agreed) this.#on.roll();
    if (hurried) this.#board.setDice(dice, roller);
    else await this.#board.roll(dice, roller);
  }

  /** @param {View} view */
  #arrive(view) {
    if (view.result) {
      const last = view.result.reason === "drop" ? null : view.turns.at(-1);
      this.#board.setPosition(view.position);
      this.#board.setDice(last?.dice ?? null, last?.roller, { spent: true });
    } else if (!view.dice) this.#board.setDice(null);
    else if (view.roller && this.#rolled.turn !== view.turn) {
      // Not awaited: a quick player can pick a checker up while the dice settle.
      this.#roll(view.turn, view.dice, view.roller, Boolean(view.playout?.agreed) || this.#isFast(view, view.to_move));
    }
    this.turn = null;
    this.#seen.write(this.count);
    this.#set("live");
  }

  /** S8. A pass moves nothing, so the arrows of the play before it stay. */
  #drawLastMove() {
    const plays = markedPlays(this.#view(), this.count), last = plays.pop();
    this.#board.setEarlier(plays.map(({ play, mover }) => ({ play, seat: mover })));
    this.#board.setArrows("last", last?.play ?? null, last?.mover);
  }

  /** @param {Playback["mode"]} mode */
  #set(mode) {
    this.mode = mode;
    this.#on.change();
  }
}
