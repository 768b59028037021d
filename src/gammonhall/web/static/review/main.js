/** The review page. */

import { showWholeBoard } from "../analysis/sides.js";
import { Board, teamOf } from "../board/index.js";
import { diceCheck } from "../dice/check.js";
import { fill, find, html } from "../lib/dom.js";
import { api, reasonOf } from "../lib/site.js";
import { cubeAt, mistakes } from "./cube.js";
import { spokenNames } from "./game.js";
import { Graph } from "./graph.js";
import { followAnalysis } from "./job.js";
import { showMatch, showScore } from "./match.js";
import { MoveList } from "./moves.js";
import { Puzzles } from "./puzzles.js";
import { bindControl, Replay } from "./replay.js";
import { summary } from "./summary.js";
import { bindTabs } from "./tabs.js";
import { showTurn } from "./turn.js";

/** @param {import("./types.js").Game} game */
function open(game) {
  game.names = spokenNames(game.names);
  /** @type {import("./types.js").Review | null} */
  let review = null;
  const team = game.your_seats.length ? teamOf(game.your_seats[0]) : undefined;
  const board = new Board(find("#board"), { variant: game.variant, position: game.start, team, cube: cubeAt(game, 1) });
  const replay = new Replay(game, board, refresh);
  const moves = new MoveList(game, (turn) => replay.go(turn));
  const graph = new Graph(game, (turn) => replay.go(turn));
  const puzzles = new Puzzles(game, board, replay);

  function refresh() {
    if (replay.suspended) return;
    showTurn(game, board, replay.turn, review);
    if (review) graph.draw(review, board.team);
    graph.select(replay.turn);
    // Last, since the graph's arrival changes the height of the list.
    moves.select(replay.turn);
  }

  bindControl("flip", "f", () => {
    board.flip();
    replay.showSides();
    refresh();
  });
  bindControl("mistake", "n", () => {
    const marked = mistakes(review);
    const next = marked.find(({ turn }) => turn > replay.turn) ?? marked[0];
    if (next && !replay.suspended) replay.go(next.turn);
  });
  if (game.match || game.games.length) showScore(game);
  const updateMatch = game.games.length ? showMatch(game) : null;
  const showTab = () => find("#match-panel").hidden ? moves.select(replay.turn) : updateMatch?.();
  bindTabs(find("#tabs"), showTab);
  fill(find("#dice-panel"), diceCheck(game));
  replay.followAddress();
  showWholeBoard();
  return followAnalysis(game.id, (analysis) => {
    if (!(review = analysis.review)) return;
    moves.annotate(review);
    fill(find("#summary-panel"), summary(game, review, analysis.suggestions));
    puzzles.offer(review);
    find("#mistake", HTMLButtonElement).disabled = !mistakes(review).length;
    refresh();
    showTab();
  });
}

try {
  await open(await api("GET", `/api/reviews/${find("#review").dataset.id}`));
} catch (error) {
  fill(find("#turn"), html("p", { class: "notice danger", role: "alert" }, reasonOf(error)));
}
