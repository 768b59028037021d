/** One exercise on the board. The server says what is legal, and the page's markup what is wanted. */

import { circle, describePlay } from "../board/index.js";
import { announce } from "../lib/announce.js";
import { api, reasonOf } from "../lib/site.js";

const BEAT = 700;

export class Exercise {
  #stopped = false;
  #stopListening;

  /**
   * @param {import("../board/index.js").Board} board
   * @param {DOMStringMap} data as the `exercise` macro writes it
   * @param {{solved: (text: string) => void, failed: (text: string) => void}} verdict
   */
  constructor(board, data, verdict) {
    this.board = board;
    this.data = /** @type {Record<string, string>} */ (data);
    this.mode = data.mode;
    this.verdict = verdict;
    this.#stopListening = board.on("complete", (draft) => this.#guarded(() => this.#judge(draft)));
  }

  start() {
    const { board, data: { position, dice, answer } } = this;
    board.setPosition(position, { glide: true });
    this.#guarded(async () => {
      const steps = api("GET", `/api/rules/${board.variant}/steps`, { position, dice });
      const [graph] = await Promise.all([steps, board.roll([...dice].map(Number))]);
      if (this.#stopped) return;
      board.offer(graph, { suggest: this.mode === "suggest" });
      if (this.mode === "adopt") board.setArrows("suggestion", answer);
    });
  }

  stop() {
    this.#stopped = true;
    this.#stopListening();
    this.#clearArrows();
  }

  adopt() {
    this.board.setSteps(this.data.answer);
  }

  showAnswer() {
    this.board.clear();
    this.board.setArrows("best", this.data.answer);
    const { position, answer } = this.data;
    announce(describePlay(this.board.variant, position, answer, position));
  }

  /** @param {import("../board/index.js").DraftState} draft */
  async #judge({ play, position }) {
    const { board, data: { goal, praise, retry, reply } } = this;
    board.lock(true);
    this.#clearArrows();
    if (!new RegExp(goal).test(position)) return this.verdict.failed(retry);
    if (this.mode === "suggest") await board.pause(BEAT);
    if (!this.#stopped) await board.animate(play, position);
    if (reply && !this.#stopped) await this.#rollInVain(reply);
    if (!this.#stopped) this.verdict.solved(praise);
  }

  /** Shows the next seat rolling in vain. @param {string} dice */
  async #rollInVain(dice) {
    const [, next] = circle(this.board.variant, this.data.position);
    await this.board.pause(BEAT);
    if (!this.#stopped) await this.board.roll([...dice].map(Number), next);
    if (!this.#stopped) this.board.setDice([...dice].map(Number), next, { spent: true });
  }

  #clearArrows() {
    this.board.setArrows("best", null);
    this.board.setArrows("suggestion", null);
  }

  /** @param {() => Promise<void>} work */
  async #guarded(work) {
    try {
      await work();
    } catch (error) {
      if (!this.#stopped) this.verdict.failed(reasonOf(error));
    }
  }
}
