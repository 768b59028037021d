// The two teams, one on each side of the board: who sits there, whether they are connected, pips and score.

/** @import { Table } from "../main.js" */
/** @import { View } from "../view.js" */
import { checkerBadge, pips, seatName, teams } from "../../board/index.js";
import { assign, find, html } from "../../lib/dom.js";
import { plural, say } from "../../lib/words.js";
import { ratingText } from "../../pages/names.js";
import { isMissed, otherTeam, positionAfter, seatsOf } from "../view.js";
import { aboutTeam, isYou } from "../words/names.js";
import { rebuild } from "./kit.js";
import { sitterName } from "./names.js";

/** Two seats, their total, a score and a clock leave room for little else. @param {View} view @param {string} seat */
function isTight(view, seat) {
  return Boolean(view.time_control && view.series.match_to) && seatsOf(view, view.seats[seat].team).length > 1;
}

/** @param {Table} table @param {string} seat @param {number} left */
function standing({ session: { view }, ratings }, seat, left) {
  const { cover, gone } = view.seats[seat], rating = ratings.seats[seat];
  if (left === 0 && !view.doubles) return say("finished");
  if (cover && !view.result) return cover === "bot" ? say("bot plays") : say("partner plays");
  if (gone) return say("no longer on the site");
  // There the pips are the side's, and no seat's own.
  if (view.doubles) return isMissed(view, seat) ? say("away") : rating ? ratingText(rating) : "";
  if (isMissed(view, seat)) return `${say("away")} · ${left}`;
  return isTight(view, seat) ? String(left) : plural("{count} pip", "{count} pips", left);
}

/** @param {Table} table @param {string} seat @param {number} left @param {boolean} onTurn */
function seatChip(table, seat, left, onTurn) {
  const { view } = table.session, rating = view.doubles || isTight(view, seat) ? undefined : table.ratings.seats[seat];
  const presence = view.seats[seat].player && (view.presence[seat] ? "connected" : "away");
  const told = presence === "away" ? say("away") : presence && say("connected");
  const missed = isMissed(view, seat), mine = isYou(view, seat), facts = standing(table, seat, left);
  return html(
    "div",
    { class: "seat", "data-seat": seat, "data-on-turn": onTurn, "data-presence": presence, "data-missed": missed },
    html("span", { class: "seat-badge", title: told }, checkerBadge(seat)),
    sitterName(view, seat, rating),
    html(
      "span",
      { class: "seat-facts" },
      html(
        "span",
        { class: facts ? "seat-colour" : null },
        !mine ? seatName(seat) : facts ? say("{seat} (you)", { seat: seatName(seat) }) : say("you"),
        facts && " · ",
      ),
      html("span", { class: "pips" }, facts),
      presence && !missed && html("span", { class: "sr-only" }, `, ${told}`),
    ),
  );
}

/** A team's pips together, and its lead in the race. @param {View} view @param {string} team @param {Record<string, number>} left */
function race(view, team, left) {
  const [ours, theirs] = [team, otherTeam(view, team)].map((side) =>
    teams(view.variant)[side].reduce((sum, seat) => sum + left[seat], 0)
  );
  const lead = theirs - ours, several = seatsOf(view, team).length > 1, ahead = say("{lead} ahead", { lead });
  const title = [say("Pips left: {pips}", { pips: ours }), lead > 0 && ahead].filter(Boolean).join(", ");
  return html(
    "span",
    { class: "race", role: "img", title, "aria-label": title },
    several && html("b", {}, ours),
    lead > 0 && html("span", {}, several ? `▲${lead}` : ahead),
  );
}

/** In a match it leads to the earlier games. @param {Table} table @param {number[]} scores */
function score({ session, orders }, scores) {
  const { match_to } = session.view.series, looks = { class: "score quiet", title: say("Score") };
  const text = [html("span", { class: "sr-only" }, say("Score:"), " "), [...new Set(scores)].join(", ")];
  if (!match_to) return html("span", looks, text);
  const whole = html("span", {}, text, html("small", {}, `/${match_to}`));
  return html("button", { ...looks, type: "button", onclick: () => orders.give("match") }, whole);
}

/** @param {Table} table */
export function mountTeams(table) {
  const { session, board, playback, hand, ratings } = table;
  const sides = { near: find("#near"), far: find("#far") };
  return () => {
    const { view } = session, { series } = view, shown = positionAfter(view, playback.count);
    const left = pips(view.variant, hand.draft && !hand.draft.suggest ? hand.draft.position : shown);
    const onTurn = playback.turn?.mover ?? view.turns[playback.count]?.mover ?? view.to_move;
    for (const team of Object.keys(teams(view.variant))) {
      const side = team === board.team ? sides.near : sides.far, seats = seatsOf(view, team);
      assign(side, {
        "data-team": team,
        "aria-label": aboutTeam(view, team, say("Your side"), say("Your team"), (_, { names }) => names),
      });
      const scores = seats.map((seat) => series.score[seat] ?? 0);
      const scored = series.match_to !== null || series.game > 1;
      const facts = [seats.map((seat) => [view.seats[seat], view.presence[seat]]), view.you.seats, left];
      rebuild(find(".seats", HTMLElement, side), [facts, seats, onTurn, scores, view.status, ratings.seats], () => [
        ...seats.map((seat) => seatChip(table, seat, left[seat], seat === onTurn)),
        race(view, team, left),
        scored && score(table, scores),
      ]);
    }
  };
}
