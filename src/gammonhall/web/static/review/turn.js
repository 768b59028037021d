/** The card about the turn on show, and its arrows. */

import { MARKS, NO_LOSS, shortPlay, signed } from "../analysis/figures.js";
import { playsTable } from "../analysis/plays.js";
import { diceBadge, seatName } from "../board/index.js";
import { fill, find, html } from "../lib/dom.js";
import { url } from "../lib/site.js";
import { isNotable, playerName, positionAt, resultText } from "./game.js";

/** @typedef {import("./types.js").JudgedTurn} JudgedTurn */

/**
 * @param {import("./types.js").Game} game
 * @param {import("../board/index.js").Board} board
 * @param {number} turn
 * @param {import("./types.js").Review | null} review
 */
export function showTurn(game, board, turn, review) {
  const played = game.turns[turn - 1], judged = review?.turns[turn - 1];
  const position = positionAt(game, turn);
  find("#explore", HTMLAnchorElement).href = url("/analysis", {
    variant: game.variant,
    position,
    ...played && { dice: played.dice.join("") },
  });
  for (const layer of /** @type {const} */ (["mistake", "best"])) board.setArrows(layer, null);
  find("#board").toggleAttribute("data-mistaken", Boolean(judged?.mark));
  if (!played) return void fill(find("#turn"), html("h2", {}, resultText(game)));

  /** @param {import("./types.js").Candidate} [candidate] */
  const draw = (candidate) => {
    const same = candidate?.position === played.position;
    board.setArrows("mistake", same && candidate.rank === 1 ? null : played.play, played.mover);
    board.setArrows("best", same && candidate.rank > 1 ? null : candidate?.play ?? null, played.mover);
  };
  draw(judged?.plays[0]);
  fill(
    find("#turn"),
    html(
      "h2",
      {},
      html("span", { class: "muted" }, `${turn}.`),
      diceBadge(played.dice, played.roller),
      html("bdi", {}, playerName(game, played.mover)),
      judged && luckTag(judged.luck, isNotable(game, judged.luck)),
    ),
    html(
      "p",
      { class: "verdict" },
      played.mover !== played.roller && `With ${seatName(played.roller)}’s roll. `,
      verdict(played.play, judged),
    ),
    played.comments.map((comment) => html("p", { class: "muted" }, comment)),
    judged && judged.choices > 1 && playsTable(judged.plays, { played: played.position, onChoose: draw }),
  );
}

/** @param {number} luck @param {boolean} notable */
function luckTag(luck, notable) {
  const points = signed(luck, 2);
  const text = !notable ? `Luck ${points}` : luck > 0 ? `Lucky ${points}` : `Unlucky ${points}`;
  return html("span", { class: "tag", title: "Against the average roll, in points" }, text);
}

/** @param {string} play @param {JudgedTurn} [judged] */
function verdict(play, judged) {
  const made = shortPlay(play);
  if (play === "pass") return "No legal move.";
  if (!judged) return `Played ${made}.`;
  if (judged.choices === 1) return `${made} was forced.`;
  if (judged.loss < NO_LOSS) return `${made} is best.`;
  if (!judged.mark) return `${made} is close to the best.`;
  const mark = html("strong", { "data-mark": judged.mark }, `${MARKS[judged.mark].one}.`);
  return [mark, " ", `Best was ${shortPlay(judged.best)}.`];
}
