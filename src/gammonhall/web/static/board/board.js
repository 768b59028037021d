/** A board's state, and the methods by which a page changes it. index.js describes them. */

import { mirrored } from "../lib/settings.js";
import { diceOf, leaving, spending } from "./dice.js";
import { Draft } from "./draft.js";
import { Events } from "./events.js";
import { showExhibit } from "./exhibit.js";
import { standalone } from "./export.js";
import { Input } from "./input.js";
import { moving, paced, Waits } from "./motion.js";
import { effectOf, playedBy, readPlay, readPosition, sameBoard, stepped, writePlay } from "./position.js";
import { distanceLeft, teamOf, teams } from "./seats.js";
import { View } from "./view.js";
import { describePosition } from "./words.js";

/** @typedef {import("./cube.js").CubeState} CubeState */
/** @typedef {import("./marks.js").Mark} Mark */

const [GLIDE, TUMBLE, SWAP] = [300, 420, 160];

export class Board {
  #events = new Events();
  #waits = new Waits();
  #view;
  #input;
  #position;
  #diagram;
  #stopMirroring;
  /** As they lie before any unsent step. @type {import("./dice.js").Die[]} */
  #dice = [];
  /** @type {import("./view.js").Scene["plays"]} */
  #plays = {};
  /** Stands for the play being animated, which stops when it finds itself replaced. @type {object | null} */
  #animation = null;
  /** @type {import("./exhibit.js").Exhibit | null} */
  #exhibit = null;

  /**
   * @param {Element} element
   * @param {{variant: string, position: string, team?: string | null, cube?: CubeState | null, diagram?: boolean}} options
   */
  constructor(element, { variant, position, team, cube = null, diagram = false }) {
    this.variant = variant;
    this.#position = position;
    this.#diagram = diagram;
    const outlook = { variant, team: team ?? Object.keys(teams(variant))[0], mirrored: !diagram && mirrored.get() };
    this.#view = new View(element, outlook, diagram);
    this.#input = new Input(this.#view, this.#events, (glide) => this.#draw(glide), () => this.#swapDice());
    this.#stopMirroring = mirrored.watch((mirrored) => diagram || this.#view.turn({ mirrored }));
    if (!diagram) this.#input.listen();
    this.setPosition(position);
    this.setCube(cube);
  }

  get position() {
    return this.#position;
  }

  get team() {
    return this.#view.outlook.team;
  }

  get reader() {
    return this.#view.outlook.reader ?? this.team;
  }

  get draft() {
    return this.#input.draft?.state ?? null;
  }

  get marks() {
    return this.#input.pen.marks;
  }

  /**
   * @template {keyof import("./events.js").Details} K
   * @param {K} name
   * @param {(detail: import("./events.js").Details[K]) => unknown} listener
   */
  on(name, listener) {
    return this.#events.on(name, listener);
  }

  /** @param {string} position */
  setPosition(position, { glide = false } = {}) {
    this.#begin(position, null);
    this.#draw(glide ? moving(GLIDE) : 0);
  }

  /** @param {string} play @param {string} after */
  async animate(play, after) {
    const { variant } = this;
    const [before, draft, steps] = [this.#position, this.#input.draft, readPlay(play)];
    const made = draft && !draft.suggest ? draft : null;
    const continues = made && writePlay(steps.slice(0, made.steps.length)) === made.state.play;
    const shown = made && (continues || sameBoard(made.node.position, after)) ? made : null;
    const [seat, end] = [playedBy(variant, before, steps), readPosition(variant, after).checkers];
    let { checkers } = readPosition(variant, shown?.node.position ?? before);
    let dice = shown ? this.#input.dim(this.#dice) : this.#dice;

    this.#begin(after, null);
    this.#dice = leaving(this.#dice, []);
    const animation = this.#animation = {};
    this.#view.element.toggleAttribute("data-busy", true);
    this.#view.show({ checkers });
    for (const step of shown && !continues ? [] : steps.slice(shown?.steps.length)) {
      const [previous, duration] = [checkers, moving(GLIDE)];
      checkers = stepped(variant, checkers, seat, step, end);
      dice = spending(dice, distanceLeft(variant, seat, step.from) - distanceLeft(variant, seat, step.to));
      this.#view.show({ checkers, dice }, duration);
      await this.#waits.wait(duration);
      if (this.#animation !== animation) return;
      this.#events.emit("step", { seat, ...step, effect: effectOf(variant, previous, checkers, seat, step.to) });
    }
    if (this.#animation === animation) this.#draw(moving(GLIDE));
  }

  /** @param {number[] | null} dice @param {string | null} [seat] */
  setDice(dice, seat, { spent = false } = {}) {
    const rolled = dice ? diceOf(this.variant, dice, seat ?? readPosition(this.variant, this.#position).circle[0]) : [];
    this.#dice = spent ? leaving(rolled, []) : rolled;
    this.#view.show({ dice: this.#input.dim(this.#dice) });
  }

  /** @param {number[]} dice @param {string | null} [seat] */
  roll(dice, seat) {
    this.setDice(dice, seat);
    return this.#tumble();
  }

  /** @param {number[]} dice one for each team */
  rollOpening(dice) {
    const seats = Object.values(teams(this.variant)).map(([seat]) => seat);
    this.#dice = dice.map((value, index) => ({ value, seat: seats[index], idle: false, used: false }));
    this.#view.show({ dice: this.#dice });
    return this.#tumble();
  }

  /** @param {CubeState | null} cube */
  setCube(cube) {
    const shown = this.#view.scene.cube;
    if (JSON.stringify(cube) === JSON.stringify(shown)) return;
    if (shown?.choices?.length) this.#input.overlays.close();
    this.#view.show({ cube }, moving(GLIDE));
  }

  /** @param {number} milliseconds */
  pause(milliseconds) {
    return this.#waits.wait(paced(milliseconds));
  }

  skip() {
    if (this.#animation) this.#draw(0);
    this.#waits.skip();
    this.#view.checkers.land();
    this.#view.dice.land();
  }

  /** @param {string} team */
  setTeam(team) {
    if (team !== this.team) this.#view.turn({ team });
  }

  flip() {
    this.setTeam(Object.keys(teams(this.variant)).find((team) => team !== this.team) ?? this.team);
  }

  /** @param {import("./arrows.js").Layer} layer @param {string | null} play @param {string | null} [seat] */
  setArrows(layer, play, seat) {
    const steps = readPlay(play ?? "");
    this.#plays[layer] = play ? { seat: seat ?? playedBy(this.variant, this.#position, steps), steps } : undefined;
    this.#view.show({ plays: this.#arrows() });
    this.#number();
  }

  /** @param {{play: string, seat: string}[]} plays */
  setEarlier(plays) {
    this.#view.show({ earlier: plays.map(({ play, seat }) => ({ seat, steps: readPlay(play) })) });
  }

  /** @param {string | null} place @param {string | null} [side] */
  light(place, side) {
    this.#view.show({ lit: place ? [side ? `${place}:${side}` : place] : [] });
  }

  /** @param {import("./exhibit.js").Exhibit | null} exhibit */
  exhibit(exhibit) {
    if (exhibit === this.#exhibit) return;
    showExhibit(this.#view, this.#exhibit = exhibit);
    this.#number();
    this.#draw(moving(SWAP));
  }

  /** @param {import("./draft.js").Graph} graph */
  offer(graph, { suggest = false } = {}) {
    this.#begin(graph.nodes[0].position, new Draft(graph, suggest));
    this.#dice = this.#dice.map((die) => ({ ...die, used: false }));
    this.#draw(moving(GLIDE));
  }

  withdraw() {
    if (this.#input.draft) this.setPosition(this.#position, { glide: true });
  }

  undo() {
    this.#input.undo();
  }

  clear() {
    if (this.draft?.play) this.#input.setSteps("", "clear");
  }

  /** @param {string} play */
  setSteps(play) {
    return this.#input.setSteps(play, "set");
  }

  /** @param {boolean} locked */
  lock(locked) {
    this.#input.setMode("locked", locked);
  }

  /** @param {boolean} editing */
  setEditing(editing) {
    this.#input.setMode("editing", editing);
  }

  /** @param {boolean} drawing */
  setDrawing(drawing) {
    this.#input.setMode("drawing", drawing);
  }

  /** @param {Mark[]} marks */
  setMarks(marks) {
    this.#input.pen.set(marks);
  }

  /** @param {Mark[]} marks */
  setPartnerMarks(marks) {
    this.#view.show({ partner: marks });
  }

  /** @param {string} text */
  tell(text) {
    this.#input.overlays.tell(text, true);
  }

  focus() {
    this.#view.places.stops()[0]?.focus({ preventScroll: true });
  }

  toSVG() {
    this.skip();
    return standalone(this.#view, describePosition(this.variant, this.draft?.position ?? this.#position, this.reader));
  }

  destroy() {
    this.skip();
    this.#stopMirroring();
    this.#view.destroy();
  }

  /** @param {string} position @param {Draft | null} draft */
  #begin(position, draft) {
    this.#position = position;
    if (this.#exhibit) showExhibit(this.#view, this.#exhibit = null);
    this.#input.begin(draft);
    this.#number();
  }

  /** A play that is being made or judged is written in its mover's numbers, so the board shows those. */
  #number() {
    const seat = this.#input.draft?.graph.seat ?? (this.#plays.mistake ?? this.#plays.best)?.seat;
    this.#view.numberFor(this.#exhibit?.reader ?? (seat && teamOf(seat)));
  }

  #swapDice() {
    if (new Set(this.#input.draft?.node.dice).size < 2) return;
    this.#dice.reverse();
    this.#view.show({ dice: this.#input.dim(this.#dice) });
    this.#view.dice.swap(moving(SWAP));
  }

  #tumble() {
    const duration = moving(TUMBLE);
    this.#view.dice.tumble(duration);
    return this.#waits.wait(duration);
  }

  #arrows() {
    const { draft } = this.#input;
    const own = draft?.suggest && draft.steps.length ? { seat: draft.graph.seat, steps: draft.steps } : null;
    return own ? { ...this.#plays, suggestion: own } : this.#plays;
  }

  /** Shows the position with its unsent steps, which ends any animation. @param {number} glide */
  #draw(glide) {
    const position = this.#exhibit?.position ?? this.#input.draft?.node.position ?? this.#position;
    const [{ checkers }, { checkers: settled }] = [position, this.#position].map((text) =>
      readPosition(this.variant, text)
    );
    this.#animation = null;
    this.#view.element.removeAttribute("data-busy");
    this.#view.element.dataset.position = position;
    if (this.#diagram) this.#view.svg.setAttribute("aria-label", describePosition(this.variant, position, this.reader));
    this.#view.show({ checkers, settled, dice: this.#input.dim(this.#dice), plays: this.#arrows() }, glide);
  }
}
