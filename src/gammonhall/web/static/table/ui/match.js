// The match so far: each game's winner and points, with the way to its review.

/** @import { View } from "../view.js" */
import { fill, find, html } from "../../lib/dom.js";
import { url } from "../../lib/site.js";
import { say } from "../../lib/words.js";
import { matchGames } from "../words/result.js";

/** @param {View} view */
export function openMatch(view) {
  const games = matchGames(view), { match_to, crawford } = view.series;
  find("#match-title").textContent = say("Match to {points}", { points: match_to ?? 0 });
  fill(
    find("#match-games"),
    games.map(({ id, text, score }, at) =>
      html(
        "li",
        {},
        html("a", { href: url(`/t/${id}/review`), target: "_blank" }, say("Game {game}", { game: at + 1 })),
        html("span", {}, text),
        html("b", {}, score),
      )
    ),
  );
  find("#match-crawford").hidden = !(crawford && view.with_cube);
  find("#match", HTMLDialogElement).showModal();
}
