/** Steps through a game. A turn is shown as its player saw it: the position before the play, with the dice. */

import { showSides } from "../analysis/sides.js";
import { describePlay } from "../board/index.js";
import { announce } from "../lib/announce.js";
import { assign, find } from "../lib/dom.js";
import { shortcut } from "../lib/keys.js";
import { say } from "../lib/words.js";
import { cubeAt, cubeDecisions } from "./cube.js";
import { playerName, positionAt, resultText } from "./game.js";

const AUTOPLAY_PAUSE = 900;

export class Replay {
  /** From 1; one past the last turn for the final position. */
  turn = 1;
  /** While something else has the board, the buttons and keys rest. */
  suspended = false;
  #game;
  #board;
  #onShow;
  #playing = false;
  /** Grows with every jump, so that an animation can tell that it has been overtaken. */
  #jumps = 0;

  /**
   * @param {import("./types.js").Game} game
   * @param {import("../board/index.js").Board} board
   * @param {() => void} onShow
   */
  constructor(game, board, onShow) {
    this.#game = game;
    this.#board = board;
    this.#onShow = onShow;
    this.end = game.turns.length + 1;
    /** @type {[string, string, () => unknown][]} */
    const controls = [
      ["first", "Home", () => this.go(1)],
      ["previous", "ArrowLeft", () => this.go(this.turn - 1)],
      ["next", "ArrowRight", () => this.go(this.turn + 1)],
      ["last", "End", () => this.go(this.end)],
      ["autoplay", "p", () => this.#playing ? this.go(this.turn) : this.#autoplay()],
    ];
    for (const [id, key, act] of controls) bindControl(id, key, () => this.suspended || act());
    addEventListener("hashchange", () => this.suspended || this.followAddress());
  }

  followAddress() {
    this.go(location.hash === "#end" ? this.end : Number(/^#(\d+)$/.exec(location.hash)?.[1] ?? this.turn));
  }

  /** @param {number} turn */
  go(turn) {
    this.#setPlaying(false);
    this.#show(turn);
    const played = this.#game.turns[this.turn - 1];
    const doubled = cubeDecisions(this.#game, this.turn, null).map(({ words }) => `${words} `).join("");
    if (!played) return announce(doubled + resultText(this.#game));
    const words = played.why_no_play ??
      describePlay(
        this.#game.variant,
        positionAt(this.#game, this.turn),
        played.play,
        played.position,
        played.mover,
        played.mover,
      );
    announce(
      doubled + say("Turn {turn}. {name} rolls {dice}. {words}", {
        turn: this.turn,
        name: playerName(this.#game, played.roller),
        dice: played.dice.join("-"),
        words,
      }),
    );
  }

  showSides() {
    const { variant, names, turns, match } = this.#game;
    const roller = turns[this.turn - 1]?.roller ?? null;
    showSides({ variant, names, match, roller, position: positionAt(this.#game, this.turn), near: this.#board.team });
  }

  /** @param {number} turn */
  #show(turn) {
    this.#jumps++;
    this.turn = Math.min(Math.max(turn, 1), this.end);
    const played = this.#game.turns[this.turn - 1];
    this.#board.setPosition(positionAt(this.#game, this.turn), { glide: true });
    this.#board.setDice(played?.dice ?? null, played?.roller);
    this.#board.setCube(cubeAt(this.#game, this.turn));
    this.showSides();
    for (const id of ["#first", "#previous"]) assign(find(id), { "aria-disabled": String(this.turn === 1) });
    for (const id of ["#next", "#last"]) assign(find(id), { "aria-disabled": String(!played) });
    this.#onShow();
    // Safari throws once the address is changed too often, as it is while an arrow key is held down.
    const jumps = this.#jumps;
    setTimeout(() => jumps === this.#jumps && history.replaceState(null, "", `#${played ? this.turn : "end"}`), 150);
  }

  async #autoplay() {
    if (this.turn === this.end) this.#show(1);
    this.#setPlaying(true);
    while (this.turn < this.end) {
      const jumps = this.#jumps;
      const { play, position } = this.#game.turns[this.turn - 1];
      await this.#board.pause(AUTOPLAY_PAUSE);
      if (jumps === this.#jumps) await this.#board.animate(play, position);
      if (jumps !== this.#jumps) return;
      this.#show(this.turn + 1);
    }
    this.#setPlaying(false);
  }

  /** @param {boolean} playing */
  #setPlaying(playing) {
    this.#playing = playing;
    assign(find("#autoplay"), { "aria-pressed": String(playing) });
  }
}

/**
 * A button, and the key that does the same wherever the focus has no use for it.
 * @param {string} id
 * @param {string} key
 * @param {() => unknown} act
 */
export function bindControl(id, key, act) {
  assign(find(`#${id}`), { onclick: act, "aria-keyshortcuts": key });
  addEventListener("keydown", (event) => {
    if (shortcut(event) !== key || event.defaultPrevented) return;
    event.preventDefault();
    act();
  });
}
