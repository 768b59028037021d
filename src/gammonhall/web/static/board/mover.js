/** Moves checkers: picks one up, shows where it can go, and puts it down or says why not. */

import { announce } from "../lib/announce.js";
import { listed, say } from "../lib/words.js";
import { keyOf, placeAt } from "./position.js";
import { whyNotFrom, whyNotTo } from "./refusals.js";
import { teamOf } from "./seats.js";
import { oneTap } from "./settings.js";
import { arrivalsAt, stepFrom } from "./shortcuts.js";
import { describeEffects, placeWords } from "./words.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("./draft.js").Way} Way */
/** @typedef {import("./input.js").Tool} Tool */
/** @typedef {import("./stacks.js").Spot} Spot */
/** @typedef {import("./view.js").View} View */

/** The milliseconds within which a second tap on a checker makes a double tap. */
const DOUBLE_TAP = 400;

/** @implements {Tool} */
export class Mover {
  /** @type {string | null} */
  #selected = null;
  /** The place of a checker that was just tapped but cannot move. @type {string | undefined} */
  #stuck;
  #dragging = false;
  #pickedAt = -Infinity;

  /**
   * @param {View} view
   * @param {Draft} draft
   * @param {object} board
   * @param {(way: Way) => void} board.take
   * @param {(why: Promise<string>, key: string) => unknown} board.refuse
   * @param {import("./overlays.js").Overlays} board.overlays
   * @param {() => void} board.putBack returns a checker that was being carried
   * @param {() => void} board.tapDice
   * @param {() => boolean} board.wipe removes the player's marks, and says whether there were any
   */
  constructor(view, draft, board) {
    this.view = view;
    this.draft = draft;
    this.board = board;
    this.seat = draft.graph.seat;
    this.variant = view.variant;
    this.#hint(null);
  }

  /** @param {string} key @param {boolean} [_secondary] @param {number} [time] */
  tap(key, _secondary, time) {
    const [selected, stuck, source] = [this.#selected, this.#stuck, this.#source(key)];
    const stack = this.view.stacks.get(key) ?? [];
    this.#stuck = selected || source ? undefined : stack.find((it) => it.seat === this.seat)?.place;
    if (
      source && time !== undefined && (selected ? key === selected && time - this.#pickedAt < DOUBLE_TAP : oneTap.get())
    ) {
      const lead = this.view.scene.dice.find((die) => !die.used && !die.idle);
      return this.board.take(stepFrom(this.draft, source, lead?.value));
    }
    if (key === selected) return void this.release();
    if (selected && (this.#waysFrom(selected).has(key) || !source)) return this.#move(selected, key);
    if (source) {
      this.#pickedAt = time ?? -Infinity;
      this.#hint(this.#selected = key);
      const goals = [...this.#waysFrom(key).values()].map(([way]) =>
        placeWords(this.variant, this.seat, way[way.length - 1].to)
      );
      announce(say("Can go to {goals}.", { goals: listed(goals, "disjunction") }));
    } else if (stuck && !stack.some((it) => teamOf(it.seat) === teamOf(this.seat))) {
      // The player goes on to where they wanted it, and should not lose the rule for that.
      this.board.refuse(whyNotFrom(this.variant, this.draft, this.#key(stuck)), key);
    } else if (stack.length || !this.board.wipe()) {
      const ways = this.#arrivals(key);
      if (ways.length) this.#choose(ways);
      else this.board.refuse(whyNotFrom(this.variant, this.draft, key), key);
    }
  }

  tapDice() {
    this.board.tapDice();
  }

  /** @param {string} from @param {string | null} over @param {Spot} spot */
  drag(from, over, spot) {
    const piece = this.view.stacks.get(from)?.findLast((it) => it.seat === this.seat);
    if (!piece || !this.#source(from)) return;
    if (!this.#dragging || over !== this.view.scene.hints.over) this.#hint(from, over);
    this.#dragging = true;
    this.view.checkers.carry(piece, spot);
  }

  /** @param {string} from @param {string} to */
  drop(from, to) {
    if (!this.#source(from)) return this.tap(from);
    this.#selected = null;
    this.#move(from, to);
  }

  abandon() {
    if (this.#dragging) this.board.putBack();
    this.#dragging = false;
    this.#hint(this.#selected);
  }

  /** @param {string | null} key */
  hover(key) {
    if (key !== this.view.scene.hints.over) this.#hint(this.#selected, key);
  }

  release() {
    const held = this.#selected !== null;
    this.#selected = null;
    this.abandon();
    return held;
  }

  /** @param {string} from @param {string} to */
  #move(from, to) {
    const ways = this.#waysFrom(from).get(to) ?? [];
    if (ways.length) return this.#choose(ways);
    this.abandon();
    this.board.refuse(whyNotTo(this.variant, this.draft, this.#source(from) ?? from, to), to);
  }

  /** @param {string | null} key */
  #arrivals(key) {
    const target = placeAt(this.variant, this.seat, key);
    return target ? arrivalsAt(this.variant, this.draft, target) : [];
  }

  /** @param {Way[]} ways */
  #choose(ways) {
    if (ways.length === 1) return this.board.take(ways[0]);
    this.abandon();
    const answers = ways.map((way) => ({ label: this.#describe(way), choose: () => this.board.take(way) }));
    this.board.overlays.ask(say("Which way?"), answers);
  }

  /** @param {Way} way */
  #describe(way) {
    const stops = way.slice(0, -1).map((step) => step.to);
    const end = this.draft.graph.nodes[way[way.length - 1].node].position;
    const effects = describeEffects(this.variant, this.draft.node.position, end, this.seat);
    return [say("Via {stops}", { stops: listed(stops) }), ...effects].join(", ");
  }

  /** @param {string} place */
  #key(place) {
    return keyOf(this.variant, { seat: this.seat, place });
  }

  /** The place's name in the graph, if a checker can move from it. @param {string | null} key */
  #source(key) {
    return this.draft.sources.find((source) => this.#key(source) === key);
  }

  /** @param {string | null} key */
  #waysFrom(key) {
    const source = this.#source(key);
    return new Map(Array.from(source ? this.draft.ways(source) : [], ([to, ways]) => [this.#key(to), ways]));
  }

  /** @param {string | null} selected @param {string | null} over */
  #hint(selected, over = null) {
    const ways = this.#waysFrom(selected ?? over);
    const targets = new Map(Array.from(ways, ([key, [way]]) => [key, way.map((step) => step.die)]));
    const movable = this.draft.sources.map((source) => this.#key(source));
    const [preview] = selected ? [] : this.#arrivals(over);
    this.view.show({ hints: { seat: this.seat, movable, selected, targets, preview, over } });
  }
}
