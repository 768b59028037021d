/** The dice on the board: which are shown, which are used, and how they fall. */

import { assign, fill, svg } from "../lib/dom.js";
import { listed, say } from "../lib/words.js";
import { face } from "./figures.js";
import { gameOf } from "./games.js";
import { groupBy } from "./groups.js";
import { seatName, teamOf } from "./seats.js";

/**
 * An `idle` die is one that the game never plays.
 * @typedef {{value: number, seat: string, idle: boolean, used: boolean}} Die
 */

/**
 * A die for each move that the roll gives, and an idle one for each that gives none.
 * @param {string} variant @param {number[]} roll @param {string} seat @returns {Die[]}
 */
export function diceOf(variant, roll, seat) {
  const rolled = [...roll].sort((a, b) => b - a);
  const moves = Array.from(gameOf(variant).moves[rolled.join("")] ?? rolled.join(""), Number);
  return (moves.length > rolled.length ? [...moves] : rolled).map((value) => {
    const at = moves.indexOf(value);
    if (at >= 0) moves.splice(at, 1);
    return { value, seat, idle: at < 0, used: false };
  });
}

/** The dice with all used but those `left`. @param {Die[]} dice @param {number[]} left */
export function leaving(dice, left) {
  const unclaimed = [...left];
  return [...dice].reverse().map((die) => {
    const at = die.idle ? -1 : unclaimed.indexOf(die.value);
    if (at >= 0) unclaimed.splice(at, 1);
    return { ...die, used: at < 0 };
  }).reverse();
}

/** The dice with the smallest that covers a distance used. @param {Die[]} dice @param {number} distance */
export function spending(dice, distance) {
  const fitting = dice.filter((die) => !die.idle && !die.used && die.value >= distance);
  const [spent] = fitting.sort((a, b) => a.value - b.value);
  return dice.map((die) => die === spent ? { ...die, used: true } : die);
}

export class Dice {
  element = svg("g", { class: "dice" });
  #drawn = "";
  /** What a finger may hit. @type {import("./layout.js").Box[]} */
  boxes = [];

  /** @param {Die[]} dice @param {import("./layout.js").Layout} layout @param {string} team the viewer's */
  show(dice, { diceBeds, height }, team) {
    const size = Math.min(diceBeds[0].height, dice.length > 2 ? 118 : Infinity), pitch = size * 1.18;
    const beds = dice.map((die) => diceBeds[Number(teamOf(die.seat) === team)]);
    const middles = beds.map((bed, index) =>
      bed.x + bed.width / 2 + (index - (beds.indexOf(bed) + beds.lastIndexOf(bed)) / 2) * pitch
    );
    this.boxes = middles.map((x) => ({ x: x - pitch / 2, y: (height - pitch) / 2, width: pitch, height: pitch }));
    const spots = middles.map((x) => `translate(${x} ${height / 2}) scale(${size / 100})`);
    const drawn = String([spots, dice.map((die) => die.seat + die.value)]);
    if (drawn !== this.#drawn) fill(this.element, dice.map((die, index) => figure(die, spots[index])));
    this.#drawn = drawn;
    for (const [index, { used, idle }] of dice.entries()) {
      assign(this.element.children[index], { "data-used": used || idle, "data-idle": idle });
    }
    assign(this.element, { role: dice.length > 0 && "img", "aria-label": dice.length > 0 && describe(dice) });
  }

  /** @param {number} duration */
  tumble(duration) {
    if (!duration) return;
    for (const [index, die] of [...this.element.children].entries()) {
      const turn = index % 2 ? 1 : -1;
      die.firstElementChild?.animate([
        {
          transform: `translate(${110 - index * 12}px, ${turn * 46}px) rotate(${250 + index * 40}deg) scale(1.3)`,
          opacity: 0,
        },
        { opacity: 1, offset: 0.2 },
        { transform: `translate(-5px, ${-turn * 4}px) rotate(-9deg) scale(1)`, offset: 0.78 },
        { transform: "translate(0px, 0px) rotate(0deg) scale(1)", opacity: 1 },
      ], { duration, easing: "ease-out" });
    }
  }

  /** Shows two dice arriving from each other's place. @param {number} duration */
  swap(duration) {
    for (const [index, die] of [...this.element.children].entries()) {
      const transform = [`translateX(${index ? -118 : 118}px)`, "translateX(0px)"];
      die.firstElementChild?.animate({ transform }, { duration, easing: "ease-out" });
    }
  }

  land() {
    for (const animation of this.element.getAnimations({ subtree: true })) animation.finish();
  }
}

/** @param {Die} die @param {string} transform */
function figure({ value, seat }, transform) {
  const shadow = svg("rect", { class: "shadow", x: -48, y: -43, width: 98, height: 98, rx: 21 });
  const strike = svg("path", { class: "strike", d: "M-52 52L52-52" });
  const attributes = { class: "die", "data-seat": seat, "data-value": value, transform };
  return svg("g", attributes, svg("g", {}, shadow, face(value), strike));
}

/** @param {Die[]} dice */
function describe(dice) {
  return [...groupBy(dice, (die) => die.seat)].map(([seat, own]) => {
    const values = own.map(({ value, idle, used }) =>
      idle ? say("{value} (not played)", { value }) : used ? say("{value} (used)", { value }) : value
    );
    return say("{seat}'s dice: {values}.", { seat: seatName(seat), values: listed(values) });
  }).join(" ");
}
