// The round's tables, each with its number, its players, their clocks and its board.

/** @import { View } from "../../table/view.js" */
/** @import { Game, Tournament } from "../view.js" */
import { Board, gameOf, teamOf } from "../../board/index.js";
import { assign, find, html } from "../../lib/dom.js";
import { clockText, secondsLeft } from "../../table/clock.js";
import { rebuild, setText } from "../../table/ui/kit.js";
import { side, sidesOf } from "../sides.js";
import { roundInPlay } from "../view.js";
import { gameState } from "../words.js";
import { grid } from "./fit.js";

/**
 * What a spectator saw of a table at the time `at`. `first` is the game's first table.
 * @typedef {Pick<View, "position" | "dice" | "to_move" | "clocks" | "running" | "series" | "turns">
 *   & {number: number, first: string, at: number, cube: {value: number, owner: string | null} | null}} Seen
 */

const MOST_AT_ONCE = 20;
/** In rems. A narrower tile gives its whole width to partners' names. */
const CROWDED_BELOW = 16;
/** With more boards than this, checkers jump: so many gliding at once distract, and a laptop cannot paint them. */
const MOST_GLIDING = 6;

class Tile {
  #felt = html("div", { class: "felt" });
  #verdict = html("p", { class: "verdict" });
  /** By team: its line, with names, the score of a match, and the clock. @type {Map<string, HTMLElement>} */
  #lines;
  /** @type {Board | undefined} */
  #board;
  /** @type {Seen | undefined} */
  #seen;
  #isOver = false;
  #variant;

  /** @param {string} variant @param {Game} game */
  constructor(variant, { id, number }) {
    const line = () => html("div", { class: "team" }, html("div"), html("b", { class: "score" }), html("time"));
    this.#variant = variant;
    this.#lines = new Map(Object.keys(gameOf(variant).teams).map((team) => [team, line()]));
    // The first team is drawn at the bottom.
    const teams = [...this.#lines.values()].reverse();
    const head = html("div", { class: "head" }, html("b", { class: "table-number" }, number), teams);
    this.first = id;
    this.element = html(
      "li",
      { "data-table": number },
      head,
      html("div", { class: "well" }, this.#felt, this.#verdict),
    );
  }

  /** @param {Tournament} tournament @param {Game} game */
  seat(tournament, game) {
    for (const each of sidesOf(tournament, game)) {
      const line = this.#lines.get(each.team);
      if (line) rebuild(find("div", HTMLElement, line), each, () => side(each));
    }
    this.#isOver = !game.current;
    setText(this.#verdict, this.#isOver ? gameState(game) : "");
    assign(this.element, { "data-over": this.#isOver });
  }

  /** @param {Seen} seen @param {boolean} glide */
  show(seen, glide) {
    const { position, dice, to_move, series, cube } = this.#seen = seen, { teams } = gameOf(this.#variant);
    this.#board ??= new Board(this.#felt, { variant: this.#variant, position, diagram: true });
    if (position !== this.#board.position) this.#board.setPosition(position, { glide });
    this.#board.setDice(dice);
    this.#board.setCube(cube && { value: cube.value, owner: cube.owner });
    for (const [team, line] of this.#lines) {
      assign(line, { "data-moving": to_move !== null && teamOf(to_move) === team });
      setText(find(".score", HTMLElement, line), series.match_to ? String(series.score[teams[team][0]] ?? 0) : "");
    }
  }

  /** @param {number} now */
  tick(now) {
    const seen = this.#seen;
    if (!seen?.clocks) return;
    for (const [team, line] of this.#lines) {
      const left = Math.floor(secondsLeft(seen, team, now - seen.at));
      setText(find("time", HTMLElement, line), this.#isOver ? "" : left < 10 ? `0:0${left}` : clockText(left));
    }
  }

  destroy() {
    this.#board?.destroy();
    this.element.remove();
  }
}

export class Boards {
  /** In the order of their numbers. @type {Tile[]} */
  #tiles = [];
  #round = 0;
  #hasPartners = false;
  #list;

  /** @param {HTMLElement} list */
  constructor(list) {
    this.#list = list;
  }

  /** @param {Tournament} tournament */
  seat(tournament) {
    const games = roundInPlay(tournament)?.tables ?? [], round = games.length && tournament.round;
    if (round !== this.#round) {
      for (const tile of this.#tiles) tile.destroy();
      this.#round = round;
      this.#hasPartners = tournament.doubles || Object.values(gameOf(tournament.variant).teams)[0].length > 1;
      this.#tiles = games.map((game) => new Tile(tournament.variant, game));
      this.#list.append(...this.#tiles.map(({ element }) => element));
    }
    games.forEach((game, at) => this.#tiles[at].seat(tournament, game));
  }

  /** @param {Seen[]} changed */
  update(changed) {
    for (const seen of changed) {
      const tile = this.#tiles[seen.number - 1];
      if (tile?.first === seen.first) tile.show(seen, this.#tiles.length <= MOST_GLIDING);
    }
  }

  /** The clocks stand still while the server is away. @param {number} now @param {boolean} online */
  tick(now, online) {
    for (const tile of online ? this.#tiles : []) tile.tick(now);
  }

  layOut() {
    const count = Math.min(this.#tiles.length, MOST_AT_ONCE), { clientWidth, clientHeight, style } = this.#list;
    const { columns, rows, size } = grid(count, clientWidth, clientHeight);
    assign(this.#list, {
      "data-single": !this.#hasPartners,
      "data-crowded": this.#hasPartners && size < CROWDED_BELOW * parseFloat(getComputedStyle(document.body).fontSize),
    });
    for (const [name, value] of Object.entries({ columns, rows, tile: `${Math.floor(size)}px` })) {
      style.setProperty(`--${name}`, String(value));
    }
  }
}
