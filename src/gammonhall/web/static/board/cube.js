/** The doubling cube: where it lies, what it says, and the button that it becomes when the player has a choice. */

import { assign, svg } from "../lib/dom.js";
import { say, sayIn } from "../lib/words.js";
import { clamp, CUBE } from "./layout.js";
import { seatsInWords } from "./seats.js";

/** @typedef {"double" | "take" | "drop"} Choice */
/**
 * @typedef {object} CubeState
 * @property {number} value what the game is worth now, which a double changes only once it is taken
 * @property {string | null} [owner] a team; none in the middle
 * @property {string | null} [offeredTo] the team that must answer a double
 * @property {boolean} [crawford] whether it rests for this game
 * @property {Choice[]} [choices] what the player may do with it now
 */

/** @param {CubeState} cube */
export function describeCube({ value, owner, offeredTo, crawford }) {
  if (crawford) return say("Crawford game: no doubling.");
  if (offeredTo) {
    return say("The cube is offered to {team} at {value}.", { team: seatsInWords(offeredTo), value: 2 * value });
  }
  if (owner) return say("The cube is at {value}, and belongs to {team}.", { team: seatsInWords(owner), value });
  return say("The cube is in the middle at {value}.", { value });
}

/** @param {CubeState} cube @param {Choice} choice */
export function choiceWords({ value }, choice) {
  return {
    double: say("Double to {value}", { value: 2 * value }),
    take: say("Take, and play for {value}", { value: 2 * value }),
    drop: say("Drop, and lose {value}", { value }),
  }[choice];
}

/**
 * @param {CubeState} cube @param {import("./layout.js").Layout} layout @param {string} team the viewer's
 * @returns {{x: number, y: number, size: number}}
 */
export function cubeSpot({ owner, offeredTo }, { cubeRests, fields, height, band }, team) {
  if (!offeredTo) return { ...cubeRests[!owner ? 1 : owner === team ? 2 : 0], size: CUBE };
  const field = fields[Number(offeredTo === team)];
  return { x: field.x + field.width / 2, y: height / 2, size: clamp(band, 140, 170) };
}

export class Cube {
  #value = svg("text", { dy: "0.35em" });
  #title = svg("title");
  element = svg(
    "g",
    { class: "cube", display: "none" },
    this.#title,
    // A finger's target is larger than the cube.
    svg("rect", { class: "reach", x: -85, y: -85, width: 170, height: 170 }),
    svg("rect", { class: "shadow", x: -50, y: -45, width: 102, height: 102, rx: 17 }),
    svg("rect", { class: "cue", x: -57, y: -57, width: 114, height: 114, rx: 21 }),
    svg("rect", { class: "body", x: -49, y: -49, width: 98, height: 98, rx: 15 }),
    svg("rect", { class: "turning", x: -41, y: -41, width: 82, height: 82, rx: 9 }),
    this.#value,
  );

  /**
   * @param {CubeState | null} cube
   * @param {import("./layout.js").Layout} layout
   * @param {string} team the viewer's
   * @param {number} glide in milliseconds
   */
  show(cube, layout, team, glide) {
    const { element } = this;
    if (!cube) return void assign(element, { display: "none" });
    const { x, y, size } = cubeSpot(cube, layout, team);
    const [value, usable] = [cube.offeredTo ? 2 * cube.value : cube.value, Boolean(cube.choices?.length)];
    const from = glide && !element.hasAttribute("display") && getComputedStyle(element).transform;
    const words = describeCube(cube);
    this.#value.textContent = cube.crawford ? sayIn("Crawford, on the cube", "Cr") : String(value);
    this.#title.textContent = words;
    assign(element, {
      display: false,
      transform: `translate(${x} ${y}) scale(${size / 100})`,
      role: usable ? "button" : "img",
      tabindex: usable && 0,
      "aria-label": [words, ...(cube.choices ?? []).map((choice) => `${choiceWords(cube, choice)}?`)].join(" "),
      "data-value": value,
      "data-owner": cube.owner,
      "data-offered-to": cube.offeredTo,
      "data-crawford": Boolean(cube.crawford),
    });
    const to = `translate(${x}px, ${y}px) scale(${size / 100})`;
    if (from) element.animate({ transform: [from, to] }, { duration: glide, easing: "ease-in-out" });
  }

  /** @param {() => void} pressed */
  listen(pressed) {
    const { element } = this;
    const usable = () => element.hasAttribute("tabindex");
    // The places under it must not take the press, nor the board swallow its click.
    for (const name of ["pointerdown", "touchend"]) {
      element.addEventListener(name, (event) => usable() && event.stopPropagation());
    }
    element.addEventListener("click", () => usable() && pressed());
    element.addEventListener("keydown", (event) => {
      if (!usable() || !["Enter", " "].includes(event.key)) return;
      event.preventDefault();
      event.stopPropagation();
      pressed();
    });
  }
}
