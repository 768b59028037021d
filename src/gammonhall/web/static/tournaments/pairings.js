// A round's tables.

/** @import { Page } from "./main.js" */
/** @import { Game } from "./view.js" */
import { find, html } from "../lib/dom.js";
import { url } from "../lib/site.js";
import { say } from "../lib/words.js";
import { showRows } from "../pages/pager.js";
import { button, rebuild, setText } from "../table/ui/kit.js";
import { side, sidesOf } from "./sides.js";
import { byeWords, gameState } from "./words.js";

/** @param {Page} page @param {(round: number, game: Game) => void} enterResult */
export function mountPairings(page, enterResult) {
  const choice = find("#round", HTMLSelectElement);

  /** @param {{round: number, game: Game, sides: ReturnType<typeof sidesOf>, own: boolean, editable: boolean}} row */
  function draw({ round, game, sides, own, editable }) {
    const title = html("strong", {}, say("Table {table}", { table: game.number }));
    const table = game.real_board ? null : game.current ?? game.id;
    const label = game.result ? say("Correct") : say("Enter the result");
    return html(
      "li",
      { "data-table": game.number, "data-own": own },
      html(
        "div",
        { class: "row" },
        table ? html("a", { class: "whole", href: url(`/t/${table}`) }, title) : title,
        game.consolation && html("span", { class: "tag" }, say("Consolation")),
        html("span", { class: "fine" }, gameState(game)),
      ),
      editable && button(label, () => enterResult(round, game), "small"),
      html("div", { class: "sides" }, sides.map(side)),
    );
  }

  function render() {
    const { tournament, reader, organising } = page, { rounds, format } = tournament;
    find("#games").hidden = !rounds.length;
    if (!rounds.length) return;
    /** @param {number} round */
    const option = (round) =>
      html("option", { value: round, selected: round === rounds.length }, say("Round {round}", { round }));
    rebuild(choice, rounds.length, () => rounds.map((_, at) => option(at + 1)));
    const round = Number(choice.value), { tables, byes } = rounds[round - 1];
    const editable = organising && (format !== "knockout" || round === rounds.length);
    const rows = tables.map((game) => {
      const own = Object.values(game.seats).includes(reader);
      return { round, game, sides: sidesOf(tournament, game), own, editable };
    });
    showRows(find("#pairings"), rows, draw);
    find("#byes").hidden = !byes.length;
    setText(find("#byes"), byeWords(tournament, byes));
  }

  choice.addEventListener("change", render);
  return render;
}
