/** The checkers on screen. Each keeps its element, so that a change of position is seen as movement. */

import { assign, fill, svg } from "../lib/dom.js";
import { disc } from "./figures.js";
import { CHECKER } from "./layout.js";
import { numeralOf } from "./seats.js";
import { thickness } from "./stacks.js";

/** @typedef {import("./stacks.js").Piece} Piece */
/** @typedef {import("./stacks.js").Spot} Spot */
/** @typedef {{element: SVGGElement, piece: Piece, at: Spot, glide?: Animation}} Sprite */

export class Checkers {
  element = svg("g", { "aria-hidden": "true" });
  counts = svg("g", { "aria-hidden": "true" });
  /** Holds the checker in the player's hand, above everything else. */
  hand = svg("g", { "aria-hidden": "true" });
  /** In the order of their stacks, from the bottom. @type {Sprite[]} */
  #sprites = [];
  /** @type {Sprite | undefined} */
  #held;

  /** @param {string} sheen */
  constructor(sheen) {
    this.sheen = sheen;
  }

  /**
   * @param {Map<string, Piece[]>} stacks
   * @param {import("./layout.js").Layout} layout
   * @param {number} duration of the glide
   */
  show(stacks, layout, duration) {
    const pieces = [...stacks.values()].flat();
    const spare = new Set(this.#sprites);
    /** @param {Piece} piece @param {boolean} inPlace */
    const claim = (piece, inPlace) => {
      const found = [...spare].find((it) => it.piece.seat === piece.seat && (!inPlace || it.piece.key === piece.key));
      if (found) spare.delete(found);
      return found;
    };
    this.#held = undefined;
    this.#sprites = pieces.map((piece) => claim(piece, true)).map((stayer, index) => {
      const piece = pieces[index];
      const sprite = stayer ?? claim(piece, false) ?? this.#create(piece);
      if (!stayer || sprite.element.parentNode !== this.element) this.element.append(sprite.element);
      if (piece.pinned && !(stayer && sprite.piece.pinned)) this.element.prepend(sprite.element);
      sprite.piece = piece;
      const [place, under] = [layout.places.get(piece.key), pieces[index - 1]];
      assign(sprite.element, {
        "data-at": piece.place,
        "data-pinned": piece.pinned,
        "data-pinning": under?.pinned && under.key === piece.key,
        "data-marked": piece.marked,
        "data-piled": piece.piled,
      });
      sprite.element.style.setProperty("--grows", String(place?.grows));
      if (place?.name === "off") {
        const height = thickness(place) - 3;
        assign(sprite.element.children[0], { y: -height / 2, height });
      }
      move(sprite, piece, duration);
      return sprite;
    });
    for (const { element } of spare) element.remove();
    fill(this.counts, [...layout.places.values()].flatMap((place) => counts(place, stacks.get(place.key) ?? [])));
  }

  /** Carries a seat's top checker from a place, until the next `show`. @param {Piece} piece @param {Spot} spot */
  carry(piece, spot) {
    this.#held ??= this.#sprites.findLast((it) => it.piece.seat === piece.seat && it.piece.key === piece.key);
    if (!this.#held) return;
    if (this.#held.element.parentNode !== this.hand) this.hand.append(this.#held.element);
    move(this.#held, spot, 0);
  }

  /** Ends every glide. */
  land() {
    for (const { glide } of this.#sprites) glide?.finish();
  }

  /** @param {Piece} piece @returns {Sprite} */
  #create(piece) {
    const element = svg(
      "g",
      { class: "checker", "data-seat": piece.seat, transform: `translate(${piece.x} ${piece.y})` },
      svg("rect", { class: "edge-on", x: -43, width: 86, rx: 7 }),
      svg("circle", { class: "shadow", cy: 4, r: 47 }),
      disc(piece.seat, this.sheen),
      svg("path", { class: "emblem", d: "M0-27l20 27l-20 27l-20-27z" }),
      svg("circle", { class: "pin", r: 43.5 }),
    );
    return { element, piece, at: piece };
  }
}

/**
 * The element is at its goal at once; the glide is only how it is seen to get there.
 * @param {Sprite} sprite @param {Spot} to @param {number} duration
 */
function move(sprite, { x, y }, duration) {
  const { element, at, glide } = sprite;
  if (at.x === x && at.y === y) return;
  const from = glide?.playState === "running" ? getComputedStyle(element).transform : `translate(${at.x}px, ${at.y}px)`;
  glide?.cancel();
  sprite.at = { x, y };
  element.setAttribute("transform", `translate(${x} ${y})`);
  element.classList.toggle("gliding", duration > 0 && (at.x !== x || element.dataset.at !== "off"));
  if (!duration) return;
  const frames = { transform: [from, `translate(${x}px, ${y}px)`] };
  sprite.glide = element.animate(frames, { duration, easing: "cubic-bezier(0.3, 0, 0.2, 1)" });
  sprite.glide.onfinish = () => element.classList.remove("gliding");
}

/** @param {import("./layout.js").Place} place @param {Piece[]} stack */
function counts({ name, x, base, grows, length }, stack) {
  if (name === "off" && stack.length) {
    return [svg("text", { class: "number tally", x, y: base + grows * (length - 24), dy: "0.35em" }, stack.length)];
  }
  return stack.filter((piece) => piece.count).map(({ seat, count, y }) => {
    if (!numeralOf(seat)) {
      const figure = [svg("circle", { r: 33 }), svg("text", { dy: "0.35em" }, count)];
      return svg("g", { class: "count on-top", "data-seat": seat, transform: `translate(${x} ${y})` }, figure);
    }
    // Where the pile's first checker meets the next, it is as far from both numerals as it can be.
    const [first] = stack.filter((piece) => piece.seat === seat);
    return svg(
      "g",
      { class: "count", "data-seat": seat, transform: `translate(${x} ${first.y + grows * CHECKER / 2})` },
      svg("rect", { x: -32, y: -19, width: 64, height: 38, rx: 19 }),
      svg("text", { dy: "0.35em" }, `×${count}`),
    );
  });
}
