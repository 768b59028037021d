/** What the engine says of the position on the analysis board: its worth, the ranked plays, and their rollout. */

import { teamOf } from "../board/index.js";
import { assign, fill, find, html } from "../lib/dom.js";
import { reasonOf } from "../lib/site.js";
import { say } from "../lib/words.js";
import { cubeFigures } from "./cube.js";
import { percent, signed } from "./figures.js";
import { playsTable } from "./plays.js";
import { GAMES, rollOut, rolloutTable } from "./rollout.js";
import { teamName } from "./sides.js";

/** @typedef {import("./plays.js").Candidate} Candidate */
/** @typedef {{variant: string, position: string, dice: string, mover: string}} Roll */
/**
 * @typedef {object} Opinion
 * @property {number} equity
 * @property {number} win
 * @property {number | null} match_win
 * @property {import("./cube.js").CubeVerdict | null} cube
 * @property {boolean} exact
 * @property {Candidate[]} plays
 * @property {string | null} why_no_play
 */

const FIRST_SHOWN = 6;

export class Ranking {
  /** @type {Candidate | null} */
  chosen = null;
  #board;
  /** @type {(Roll & Opinion) | null} */
  #shown = null;
  /** The rollout that is running, if any. @type {object | null} */
  #rollout = null;

  /** @param {import("../board/index.js").Board} board */
  constructor(board) {
    this.#board = board;
    find("#roll-out").addEventListener("click", () => this.#rollout ? this.#setRollout(null) : this.#rollOut());
  }

  /** @param {string} note what to say until there is more */
  clear(note) {
    this.#shown = this.chosen = null;
    this.#setRollout(null);
    this.#board.setArrows("best", null);
    find("#play-actions").hidden = true;
    fill(find("#worth"), note);
    fill(find("#cube-verdict"));
    fill(find("#ranked"));
    fill(find("#rollout"));
  }

  /** @param {Roll} roll @param {Opinion} opinion @param {boolean} withCube */
  show(roll, opinion, withCube) {
    this.#shown = { ...roll, ...opinion };
    const team = teamName(roll.variant, teamOf(roll.mover));
    const equity = signed(opinion.equity);
    find("#chance", HTMLMeterElement).value = opinion.win;
    fill(
      find("#worth"),
      html("strong", {}, say("{team}: {chance} to win", { team, chance: percent(opinion.win) })),
      " ",
      html(
        "span",
        { class: "muted" },
        opinion.exact
          ? say("Exact equity {equity} before the roll", { equity })
          : say("Equity {equity} before the roll", { equity }),
        opinion.match_win !== null && ` · ${say("{chance} to win the match", { chance: percent(opinion.match_win) })}`,
      ),
    );
    fill(find("#cube-verdict"), opinion.cube && cubeFigures(opinion.cube));
    find("#play-actions").hidden = !opinion.plays.length;
    // A rollout never doubles.
    find("#roll-out").hidden = opinion.exact || withCube;
    if (opinion.plays.length) this.#list(opinion.plays, FIRST_SHOWN);
    else fill(find("#ranked"), html("p", { class: "muted" }, say("Choose the dice to see the plays.")));
    if (opinion.why_no_play) find("#ranked").prepend(html("p", {}, opinion.why_no_play));
  }

  /** @param {Candidate[]} plays @param {number} most */
  #list(plays, most) {
    const onclick = () => {
      this.#list(plays, plays.length);
      find("#ranked").querySelectorAll("button")[most].focus();
    };
    fill(
      find("#ranked"),
      playsTable(plays.slice(0, most), { onChoose: (play) => this.#choose(play) }),
      most < plays.length &&
        html(
          "button",
          { type: "button", class: "quiet small", onclick },
          say("Show all {count} plays", { count: plays.length }),
        ),
    );
    this.#choose(plays[0]);
  }

  /** @param {Candidate} play */
  #choose(play) {
    this.chosen = play;
    this.#board.setArrows("best", play.play, this.#shown?.mover);
  }

  /** @param {object | null} rollout */
  #setRollout(rollout) {
    this.#rollout = rollout;
    find("#roll-out").textContent = rollout ? say("Stop the rollout") : say("Roll out");
  }

  async #rollOut() {
    if (!this.#shown || !this.chosen) return;
    const own = {}, progress = html("progress", { max: GAMES, "aria-label": say("Rollout") });
    this.#setRollout(own);
    fill(find("#rollout"), progress);
    try {
      const ranked = this.#shown.plays.map(({ play }) => play);
      for await (const { games, estimates } of rollOut(this.#shown, ranked, this.chosen.play)) {
        if (this.#rollout !== own) break;
        fill(
          find("#rollout"),
          html("h2", { class: "further" }, say("Rollout: {games} games for each play", { games })),
          rolloutTable(estimates),
          assign(progress, { value: games }),
        );
      }
    } catch (error) {
      if (this.#rollout === own) find("#rollout").append(html("p", { class: "notice danger" }, reasonOf(error)));
    }
    progress.remove();
    if (this.#rollout === own) this.#setRollout(null);
  }
}
