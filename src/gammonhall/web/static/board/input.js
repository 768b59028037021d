/** The player's side of the board: the offered roll, the steps made so far, and what a tap means just now. */

import { announce } from "../lib/announce.js";
import { listed, say } from "../lib/words.js";
import { choiceWords, describeCube } from "./cube.js";
import { leaving } from "./dice.js";
import { listenToKeyboard } from "./keyboard.js";
import { Pen } from "./marks.js";
import { moving } from "./motion.js";
import { Mover } from "./mover.js";
import { Overlays } from "./overlays.js";
import { listenToPointer } from "./pointer.js";
import { effectOf, readPosition } from "./position.js";
import { describeSteps } from "./words.js";

/** @typedef {import("./stacks.js").Spot} Spot */
/**
 * Places are named by their keys, and null is off the board.
 * @typedef {object} Tool
 * @property {(key: string, secondary: boolean, time?: number) => void} tap only a pointer's has a time
 * @property {() => void} [tapDice]
 * @property {(from: string, over: string | null, spot: Spot) => void} [drag]
 * @property {(from: string, to: string) => void} [drop] on another place than it came from
 * @property {() => void} [abandon] ends a drag as if it had not begun
 * @property {(key: string | null) => void} [hover]
 * @property {() => boolean} [release] lets go of what is selected, and says whether anything was
 */

/** @typedef {"locked" | "editing" | "drawing"} Mode */

const GLIDE = 200;

/** @param {string} key */
function spotOf(key) {
  const [place, side = null] = key.split(":");
  return { place, side };
}

export class Input {
  /** @type {import("./draft.js").Draft | null} */
  draft = null;
  #modes = { locked: false, editing: false, drawing: false };
  /** @type {Tool} */
  #idle = {
    tap: (key) => void (this.pen.wipe() || this.events.emit("idle", spotOf(key))),
    drop: (from) => this.events.emit("idle", spotOf(from)),
  };
  #tool = this.#idle;
  /** @type {Tool} */
  #editor = {
    tap: (key, secondary) => this.events.emit("place", { ...spotOf(key), secondary }),
    drag: (from, _, spot) => {
      const piece = this.view.stacks.get(from)?.at(-1);
      if (piece) this.view.checkers.carry(piece, spot);
    },
    drop: (from, to) => {
      this.events.emit("carry", { from: spotOf(from), to: spotOf(to) });
      this.redraw(moving(GLIDE));
    },
    abandon: () => this.redraw(moving(GLIDE)),
  };

  /**
   * @param {import("./view.js").View} view
   * @param {import("./events.js").Events} events
   * @param {(glide: number) => void} redraw shows the draft's position
   * @param {() => void} swapDice
   */
  constructor(view, events, redraw, swapDice) {
    this.view = view;
    this.events = events;
    this.redraw = redraw;
    this.swapDice = swapDice;
    this.overlays = new Overlays(view.element);
    this.pen = new Pen(view, (marks) => events.emit("marks", marks));
  }

  listen() {
    /** @param {boolean} secondary */
    const toolFor = (secondary) => secondary && this.#tool !== this.#editor ? this.pen : this.#tool;
    const touched = () => this.overlays.close();
    listenToPointer(this.view, toolFor, touched);
    listenToKeyboard(this.view, toolFor, touched, () => this.#tool instanceof Mover && this.undo());
    this.view.cube.listen(() => this.#askAboutCube());
  }

  /** A double cannot be taken back, so a stray tap must not make one. */
  #askAboutCube() {
    const { cube } = this.view.scene;
    if (!cube?.choices) return;
    const answers = cube.choices.map((choice) => ({
      label: choiceWords(cube, choice),
      choose: () => this.events.emit("cube", { choice }),
    }));
    this.overlays.ask(describeCube(cube), answers);
  }

  /** @param {import("./draft.js").Draft | null} draft */
  begin(draft) {
    this.draft = draft;
    this.#modes.locked = false;
    this.#equip();
  }

  /** Setting a mode as it already is leaves a checker in the player's hand. @param {Mode} mode @param {boolean} on */
  setMode(mode, on) {
    if (this.#modes[mode] === on) return;
    this.#modes[mode] = on;
    this.#tool.abandon?.();
    this.#equip();
  }

  #equip() {
    const { locked, editing, drawing } = this.#modes;
    const draft = locked ? null : this.draft;
    this.overlays.close();
    this.pen.release();
    this.view.show({ hints: {} });
    const input = editing ? "edit" : drawing ? "draw" : !draft ? "none" : draft.suggest ? "suggest" : "play";
    this.view.element.dataset.input = input;
    this.#tool = editing ? this.#editor : drawing ? this.pen : draft ? this.#mover(draft) : this.#idle;
  }

  /** The dice, with those that the steps have spent dimmed. @param {import("./dice.js").Die[]} dice */
  dim(dice) {
    return this.draft?.steps.length ? leaving(dice, this.draft.node.dice) : dice;
  }

  undo() {
    if (!this.draft?.undo()) return false;
    announce(say("Move taken back."));
    this.#changed(this.draft, "undo");
    return true;
  }

  /** @param {string} play @param {"set" | "clear"} cause */
  setSteps(play, cause) {
    if (!this.draft?.set(play)) return false;
    this.#changed(this.draft, cause);
    return true;
  }

  /** @param {import("./draft.js").Draft} draft */
  #mover(draft) {
    return new Mover(this.view, draft, {
      overlays: this.overlays,
      take: (way) => this.#take(draft, way),
      putBack: () => this.redraw(moving(GLIDE)),
      tapDice: () => draft.state.complete ? this.events.emit("confirm", draft.state) : this.swapDice(),
      wipe: () => this.pen.wipe(),
      refuse: (why, key) => this.#refuse(why, key),
    });
  }

  /** @param {Promise<string>} why @param {string} key */
  async #refuse(why, key) {
    const { closings } = this.overlays;
    const reason = await why.catch(() => say("The rules do not allow that move."));
    // The player may have gone on while the server was asked.
    if (this.overlays.closings !== closings) return;
    this.overlays.tell(reason, this.view.layout.places.get(key)?.near ?? false);
    this.events.emit("refuse", { reason });
  }

  /** @param {import("./draft.js").Draft} draft @param {import("./draft.js").Way} way */
  #take(draft, way) {
    const [{ variant }, { seat }, before] = [this.view, draft.graph, draft.node.position];
    draft.take(way);
    const { position: after, dice, steps } = draft.node;
    const [from, to] = [way[0].from, way[way.length - 1].to];
    const [start, end] = [before, after].map((text) => readPosition(variant, text).checkers);
    const effect = effectOf(variant, start, end, seat, to);
    announce(`${describeSteps(variant, before, way, after, seat)}.`);
    if (steps.length) announce(say("Left to play: {dice}.", { dice: listed(dice) }));
    this.events.emit("step", { seat, from, to, effect });
    this.#changed(draft, "step");
  }

  /** @param {import("./draft.js").Draft} draft @param {import("./events.js").Change["cause"]} cause */
  #changed(draft, cause) {
    this.#equip();
    this.redraw(moving(GLIDE));
    const change = { ...draft.state, cause };
    this.events.emit("change", change);
    // A listener may have withdrawn the offer, or changed the steps again.
    if (change.complete && this.draft === draft && draft.state.play === change.play) {
      this.events.emit("complete", change);
    }
  }
}
