/** The card about the turn on show, and its arrows. */

import { MARKS, NO_LOSS, shortPlay, signed } from "../analysis/figures.js";
import { playsTable } from "../analysis/plays.js";
import { whyList } from "../analysis/why.js";
import { diceBadge, seatName } from "../board/index.js";
import { fill, find, html } from "../lib/dom.js";
import { url } from "../lib/site.js";
import { say } from "../lib/words.js";
import { cubeCard } from "./cube.js";
import { isNotable, judgedTurn, playerName, positionAt, resultText, spokenComment, teamNames } from "./game.js";

/** @typedef {import("./types.js").JudgedTurn} JudgedTurn */

/**
 * @param {import("./types.js").Game} game
 * @param {import("../board/index.js").Board} board
 * @param {number} turn
 * @param {import("./types.js").Review | null} review
 */
export function showTurn(game, board, turn, review) {
  const played = game.turns[turn - 1], judged = judgedTurn(review, turn);
  const position = positionAt(game, turn);
  const { cube, cube_before, doubling } = played ?? game.at_the_end, { match } = game;
  // A double is what there is to study; its roll would be played with another cube.
  const held = doubling.length ? cube_before : cube;
  find("#explore", HTMLAnchorElement).href = url("/analysis", {
    variant: game.variant,
    position,
    ...played && !doubling.length && { dice: played.dice.join("") },
    ...held && { cube: String(held.value), ...held.owner && { owner: held.owner } },
    ...match && { match_to: String(match.to), score: teamNames(game).map((team) => match.score[team]).join("-") },
    ...match?.crawford && { crawford: "true" },
  });
  board.exhibit(null);
  for (const layer of /** @type {const} */ (["mistake", "best"])) board.setArrows(layer, null);
  find("#board").toggleAttribute("data-mistaken", Boolean(judged?.mark));
  if (!played) {
    return void fill(
      find("#turn"),
      html("h2", {}, resultText(game)),
      game.why_points && html("p", {}, game.why_points),
      cubeCard(game, board, turn, review),
    );
  }

  /** @param {import("./types.js").Candidate} [candidate] */
  const draw = (candidate) => {
    const same = candidate?.position === played.position;
    board.setArrows("mistake", same && candidate.rank === 1 ? null : played.play, played.mover);
    board.setArrows("best", same && candidate.rank > 1 ? null : candidate?.play ?? null, played.mover);
  };
  draw(played.automatic ? undefined : judged?.plays[0]);
  fill(
    find("#turn"),
    html(
      "h2",
      {},
      html("span", { class: "muted" }, `${turn}.`),
      diceBadge(played.dice, played.roller),
      html("bdi", {}, playerName(game, played.mover)),
      judged && luckTag(judged.luck, isNotable(game, judged)),
    ),
    cubeCard(game, board, turn, review),
    html(
      "p",
      { class: "verdict" },
      played.mover !== played.roller && `${say("With {seat}’s roll.", { seat: seatName(played.roller) })} `,
      played.why_no_play ??
        (played.automatic
          ? say("{made} was played automatically.", { made: shortPlay(played.play) })
          : verdict(played.play, judged)),
    ),
    judged && whyList(board, judged),
    played.comments.map((comment) => html("p", { class: "muted" }, spokenComment(game, comment))),
    judged && judged.choices > 1 && !played.automatic &&
      playsTable(judged.plays, { played: played.position, onChoose: draw }),
  );
}

/** @param {number} luck @param {boolean} notable */
function luckTag(luck, notable) {
  const points = signed(luck, 2);
  const text = !notable
    ? say("Luck {points}", { points })
    : luck > 0
    ? say("Lucky {points}", { points })
    : say("Unlucky {points}", { points });
  return html("span", { class: "tag", title: say("Against the average roll, in points") }, text);
}

/** @param {string} play @param {JudgedTurn} [judged] */
function verdict(play, judged) {
  const made = shortPlay(play);
  if (!judged) return say("Played {made}.", { made });
  if (judged.choices === 1) return say("{made} was forced.", { made });
  if (judged.loss < NO_LOSS) return say("{made} is best.", { made });
  if (!judged.mark) return say("{made} is close to the best.", { made });
  const mark = html("strong", { "data-mark": judged.mark }, `${MARKS[judged.mark].one}.`);
  return [mark, " ", say("Best was {best}.", { best: shortPlay(judged.best) })];
}
