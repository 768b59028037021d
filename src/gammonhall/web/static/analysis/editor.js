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
  #onChange;
  /** Where the checker in hand was picked up. @type {import("./setup.js").Spot | null} */
  #held = null;

  /**
   * @param {import("../board/index.js").Board} board
   * @param {(position: string) => void} onChange
   */
  constructor(board, onChange) {
    this.#board = board;
    this.#onChange = onChange;
    board.on("place", (spot) => this.#click(spot));
    find("#tools").addEventListener("change", () => this.#hold(null));
    find("#roller").addEventListener("change", () => this.#change((setup) => setup.giveRollTo(this.#choice("roller"))));
    find("#clear").addEventListener("click", () => this.#change((setup) => setup.clear()));
    document.querySelector("#reverse")?.addEventListener("click", () => this.#change((setup) => setup.reverse()));
  }

  /** @param {boolean} active */
  setActive(active) {
    this.active = active;
    this.#form.hidden = !active;
    this.#hold(null);
    this.#board.setEditing(active);
    assign(find("#edit"), { "aria-pressed": String(active) });
  }

  /** Shows the turn order of the position on the board. */
  refresh() {
    const order = circle(this.#board.position);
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
      const checker = new Setup(this.#board.position).top(spot);
      if (checker) announce(say("{seat} checker picked up.", { seat: seatName(checker.seat) }));
      return this.#hold(checker ? spot : null);
    }
    this.#change((setup) => {
      if (tool !== "move" && tool !== "remove") {
        return setup.add(tool === "add" ? spot.side ?? setup.order[0] : tool, spot.place);
      }
      const checker = setup.top(tool === "move" && held ? held : spot);
      if (checker) setup.move(checker, tool === "move" ? spot.place : setup.reserve);
    });
  }

  /** @param {(setup: Setup) => void} edit */
  #change(edit) {
    const setup = new Setup(this.#board.position);
    edit(setup);
    this.#hold(null);
    this.#onChange(String(setup));
  }

  /** @param {import("./setup.js").Spot | null} spot */
  #hold(spot) {
    this.#held = spot;
    this.#board.light(spot?.place ?? null, spot?.side);
  }
}
