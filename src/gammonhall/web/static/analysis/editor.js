/** The tools for setting a position up by hand. */

import { circle, seatName } from "../board/index.js";
import { announce } from "../lib/announce.js";
import { assign, fill, find } from "../lib/dom.js";
import { say } from "../lib/words.js";
import { Setup } from "./setup.js";

export class Editor {
  active = false;
  #form = find("#editor", HTMLFormElement);
  #board;
  #variant;
  #onChange;
  /** Where the checker in hand was picked up. @type {import("./setup.js").Spot | null} */
  #held = null;
  /** The position before each edit. @type {string[]} */
  #earlier = [];

  /**
   * @param {import("../board/index.js").Board} board
   * @param {string} variant
   * @param {(position: string) => void} onChange
   */
  constructor(board, variant, onChange) {
    this.#variant = variant;
    this.#board = board;
    this.#onChange = onChange;
    board.on("place", (spot) => this.#click(spot));
    board.on("carry", ({ from, to }) => this.#carry(from, to.place));
    find("#tools").addEventListener("change", () => this.#hold(null));
    find("#roller").addEventListener("change", () => this.#change((setup) => setup.giveRollTo(this.#choice("roller"))));
    find("#clear").addEventListener("click", () => this.#change((setup) => setup.clear()));
    document.querySelector("#reverse")?.addEventListener("click", () => this.#change((setup) => setup.reverse()));
  }

  /** @param {boolean} active */
  setActive(active) {
    this.active = active;
    this.#earlier = [];
    this.#form.hidden = !active;
    this.#hold(null);
    this.#board.setEditing(active);
    assign(find("#edit"), { "aria-pressed": String(active) });
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  undo() {
    this.#hold(null);
    this.#onChange(this.#earlier.pop() ?? this.#board.position);
  }

  /** Notes the position on the board, so that its replacement can be taken back. */
  remember() {
    this.#hold(null);
    this.#earlier.push(this.#board.position);
  }

  /** Puts the checker in hand back, and says whether there was one. */
  release() {
    const held = this.#held;
    this.#hold(null);
    return held !== null;
  }

  /** Shows the turn order of the position on the board. */
  refresh() {
    const order = circle(this.#variant, this.#board.position);
    find(`[name="roller"][value="${order[0]}"]`, HTMLInputElement).checked = true;
    const shown = document.querySelector("#circle");
    if (shown) fill(shown, order.map(seatName).join(", "));
  }

  /** @param {string} name */
  #choice(name) {
    return String(new FormData(this.#form).get(name));
  }

  /** @param {import("./setup.js").Spot & {secondary: boolean}} spot */
  #click(spot) {
    const tool = spot.secondary ? "remove" : this.#choice("tool"), held = this.#held;
    if (tool === "move" && !held) {
      const checker = new Setup(this.#variant, this.#board.position).top(spot);
      if (checker) announce(say("{seat} checker picked up.", { seat: seatName(checker.seat) }));
      return this.#hold(checker ? spot : null);
    }
    if (tool === "move" && held) return this.#carry(held, spot.place);
    if (tool === "remove") return this.#carry(spot);
    this.#change((setup) => setup.add(tool === "add" ? spot.side ?? setup.order[0] : tool, spot.place));
  }

  /** @param {import("./setup.js").Spot} from @param {string} [place] by default, out of play */
  #carry(from, place) {
    this.#change((setup) => {
      const checker = setup.top(from);
      if (checker) setup.move(checker, place ?? setup.reserve);
    });
  }

  /** @param {(setup: Setup) => void} edit */
  #change(edit) {
    const setup = new Setup(this.#variant, this.#board.position);
    edit(setup);
    if (String(setup) === this.#board.position) return this.#hold(null);
    this.remember();
    this.#onChange(String(setup));
  }

  /** @param {import("./setup.js").Spot | null} spot */
  #hold(spot) {
    this.#held = spot;
    this.#board.light(spot?.place ?? null, spot?.side);
  }
}
