/** The review page. */

import { MARKS } from "../analysis/figures.js";
import { Board, checkerBadge, teamOf } from "../board/index.js";
import { diceCheck } from "../dice/check.js";
import { fill, find, html } from "../lib/dom.js";
import { api, reasonOf } from "../lib/site.js";
import { playerName } from "./game.js";
import { Graph } from "./graph.js";
import { followAnalysis } from "./job.js";
import { MoveList } from "./moves.js";
import { Puzzles, worstTurns } from "./puzzles.js";
import { bindControl, Replay } from "./replay.js";
import { summary } from "./summary.js";
import { bindTabs } from "./tabs.js";
import { showTurn } from "./turn.js";

/** @param {import("./types.js").Game} game */
function open(game) {
  /** @type {import("./types.js").Review | null} */
  let review = null;
  const team = game.your_seats.length ? teamOf(game.your_seats[0]) : undefined;
  const board = new Board(find("#board"), { variant: game.variant, position: game.start, team });
  const replay = new Replay(game, board, refresh);
  const moves = new MoveList(game, (turn) => replay.go(turn));
  const graph = new Graph(game, (turn) => replay.go(turn));
  const puzzles = new Puzzles(game, board, replay);

  function refresh() {
    if (replay.suspended) return;
    showTurn(game, board, replay.turn, review);
    moves.select(replay.turn);
    if (review) graph.draw(review, board.team);
    graph.select(replay.turn);
  }

  /** One button for the player's own seats, or for a visitor one for each seat. @param {import("./types.js").Review} found */
  function puzzleButtons(found) {
    const groups = game.your_seats.length ? [game.your_seats] : Object.keys(found.seats).map((seat) => [seat]);
    return groups.map((seats) => {
      const turns = worstTurns(found, seats), mark = turns[0]?.mark;
      if (!mark) return null;
      const kind = mark === "doubtful" ? "doubtful play" : MARKS[mark].one.toLowerCase();
      const count = `${turns.length} ${kind}${turns.length > 1 ? "s" : ""}`;
      const start = () => puzzles.start(turns);
      return game.your_seats.length
        ? html("button", { type: "button", class: "primary", onclick: start }, `Try again: your ${count}`)
        : html(
          "button",
          { type: "button", class: "small", onclick: start, title: playerName(game, seats[0]) },
          checkerBadge(seats[0]),
          `Try again: ${count}`,
        );
    });
  }

  bindControl("flip", "f", () => {
    board.flip();
    replay.showSides();
    refresh();
  });
  bindControl("mistake", "n", () => {
    const marked = review?.turns.filter(({ mark }) => mark) ?? [];
    const next = marked.find(({ turn }) => turn > replay.turn) ?? marked[0];
    if (next && !replay.suspended) replay.go(next.turn);
  });
  bindTabs(find("#tabs"), () => moves.select(replay.turn));
  fill(find("#dice-panel"), diceCheck(game));
  replay.followAddress();
  return followAnalysis(game.id, (analysis) => {
    if (!(review = analysis.review)) return;
    moves.annotate(review);
    fill(find("#summary-panel"), summary(game, review, analysis.suggestions));
    fill(find("#retry"), puzzleButtons(review));
    find("#mistake", HTMLButtonElement).disabled = !review.turns.some(({ mark }) => mark);
    refresh();
  });
}

try {
  await open(await api("GET", `/api/reviews/${find("#review").dataset.id}`));
} catch (error) {
  fill(find("#turn"), html("p", { class: "notice danger", role: "alert" }, reasonOf(error)));
}
