/** Changes to a position's text as it is set up by hand. Whether the result can exist is for the server to say. */

// Not from the board's index, which needs a page.
import { circle, readPosition } from "../board/position.js";
import { teamOf } from "../board/seats.js";

/** @typedef {{seat: string, place: string, pinned: boolean}} Checker */
/** @typedef {{place: string, side: string | null}} Spot */

const TEAM_SEATS = ["silver", "bronze", "pearl", "gold"];
const ROW_SEATS = ["white", "black"];

export class Setup {
  /** @param {string} position */
  constructor(position) {
    /** @type {Checker[]} */
    this.checkers = readPosition(position).checkers.map(({ seat, place, pinned }) => ({ seat, place, pinned }));
    this.order = [...circle(position)];
    /** In Tourne-Case each side has a row of its own; in Team Gammon all seats share the points. */
    this.rows = this.order.length === ROW_SEATS.length;
    this.reserve = this.rows ? "0" : "off";
  }

  /** The checker that a hand would pick up there. @param {Spot} spot */
  top({ place, side }) {
    const there = this.checkers.filter((checker) =>
      checker.place === place && (!side || teamOf(checker.seat) === side)
    );
    return there.findLast((checker) => !checker.pinned);
  }

  /** Brings one of the seat's checkers: from the reserve, or else from its tallest stack. @param {string} seat @param {string} place */
  add(seat, place) {
    const own = this.checkers.filter((checker) => checker.seat === seat && checker.place !== place);
    /** @param {Checker} checker */
    const spare = ({ place }) => place === this.reserve ? 99 : own.filter((other) => other.place === place).length;
    const [checker] = own.sort((a, b) => spare(b) - spare(a));
    if (checker) this.move(checker, place);
  }

  /** A lone enemy there is pinned, or in Tourne-Case hit; any other in the way goes to its reserve. @param {Checker} checker @param {string} place */
  move(checker, place) {
    Object.assign(checker, { place, pinned: false });
    const there = this.checkers.filter((other) => other.place === place && other !== checker);
    const enemies = there.filter((other) => teamOf(other.seat) !== teamOf(checker.seat));
    if (this.rows) {
      if (!["bar", "0", "12"].includes(place)) {
        for (const other of there) other.place = enemies.includes(other) ? "bar" : this.reserve;
      }
    } else if (place !== this.reserve) {
      for (const other of there) other.pinned = enemies.length === 1 && enemies.includes(other);
      if (enemies.length > 1) { for (const enemy of enemies) enemy.place = this.reserve; }
    }
    for (const under of this.checkers.filter((other) => other.pinned)) {
      under.pinned = this.checkers.some((other) => other !== under && other.place === under.place);
    }
  }

  clear() {
    for (const checker of this.checkers) Object.assign(checker, { place: this.reserve, pinned: false });
  }

  /** @param {string} seat */
  giveRollTo(seat) {
    this.order.push(...this.order.splice(0, this.order.indexOf(seat)));
  }

  reverse() {
    this.order = [this.order[0], ...this.order.slice(1).reverse()];
  }

  toString() {
    const seats = (this.rows ? ROW_SEATS : TEAM_SEATS).map((seat) => {
      const own = this.checkers.filter((checker) => checker.seat === seat && checker.place !== "off");
      own.sort((a, b) => (Number(a.place) + 1 || 0) - (Number(b.place) + 1 || 0));
      if (this.rows) return own.map(({ place }) => place).join(",");
      return [...new Set(own.map(({ place }) => place))].map((place) => {
        const stack = own.filter((checker) => checker.place === place);
        return stack[0].pinned ? `${place}p` : stack.length > 1 ? `${place}x${stack.length}` : place;
      }).join(",") || "-";
    });
    const letters = this.order.map((seat) => seat[0].toUpperCase());
    return `${seats.join("/")} ${this.rows ? letters[0] : letters.join("")}`;
  }
}
