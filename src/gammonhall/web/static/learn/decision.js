/** One decision about the cube. The page's markup says which choice is right. */

import { circle, teamOf, teams } from "../board/index.js";
import { say } from "../lib/words.js";

export class Decision {
  #stopListening;

  /**
   * @param {import("../board/index.js").Board} board
   * @param {DOMStringMap} data as the `decision` macro writes it
   * @param {{solved: (text: string) => void, failed: (text: string) => void}} verdict
   */
  constructor(board, data, verdict) {
    this.board = board;
    this.data = /** @type {Record<string, string>} */ (data);
    this.verdict = verdict;
    this.onRoll = teamOf(circle(board.variant, this.data.position)[0]) === board.team;
    this.#stopListening = board.on("cube", ({ choice }) => this.choose(choice));
  }

  /** The words for each choice. */
  get choices() {
    return Object.entries(
      this.onRoll ? { roll: say("Roll"), double: say("Double") } : { take: say("Take"), drop: say("Drop") },
    );
  }

  start() {
    const { board, onRoll } = this;
    board.setPosition(this.data.position, { glide: true });
    board.setDice(null);
    board.setCube({ value: 1, offeredTo: onRoll ? null : board.team, choices: onRoll ? ["double"] : ["take", "drop"] });
  }

  stop() {
    this.#stopListening();
  }

  /** @param {string} choice */
  choose(choice) {
    const { board, data: { answer, praise, retry } } = this;
    const other = Object.keys(teams(board.variant)).find((team) => team !== board.team);
    const owner = { double: other, take: board.team }[choice];
    board.setCube({ value: owner ? 2 : 1, owner });
    if (choice === answer) this.verdict.solved(praise);
    else this.verdict.failed(retry);
  }
}
