// The first three places.

/** @import { Tournament } from "./view.js" */
import { html } from "../lib/dom.js";
import { plural } from "../lib/words.js";
import { figure, names } from "./words.js";

const MOST_ON_A_STEP = 4;

/** Those who are level share a step, so a later step can be empty. @param {Tournament} tournament */
export function podium(tournament) {
  return [1, 2, 3].flatMap((place) => {
    const level = tournament.standings.filter(({ rank }) => rank === place);
    if (!level.length) return [];
    const { points } = level[0], more = level.length - MOST_ON_A_STEP;
    const shown = level.slice(0, MOST_ON_A_STEP).map(({ players }) => html("bdi", {}, names(tournament, players)));
    const score = plural("{points} point", "{points} points", points, { points: figure(points) });
    return html(
      "li",
      { "data-place": place, "data-crowded": level.length > 2 },
      html("span", { class: "winners" }, shown, more > 0 && html("span", {}, `+${more}`)),
      html("span", { class: "step" }, html("b", {}, place), " ", html("span", {}, score)),
    );
  });
}
