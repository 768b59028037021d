// How a game ended, and what that is worth.

/** @import { View } from "../view.js" */
import { gameOf } from "../../board/games.js";
import { seatName } from "../../board/seats.js";
import { plural, say } from "../../lib/words.js";
import { nameOf } from "../../pages/names.js";
import { hasBegun, noShow, occupant, otherTeam, seatsOf, soleTeam } from "../view.js";
import { aboutTeam, isYou, names } from "./names.js";

/** @param {View} view @returns {{headline: string, reason: string, worth: string}} */
export function resultWords(view) {
  const { result } = view, absent = noShow(view);
  if (absent) return forfeited(view, absent);
  if (!result || result.reason === "aborted") {
    return hasBegun(view)
      ? {
        headline: say("The game was called off"),
        reason: calledOff(view),
        worth: view.event ? "" : say("Nobody wins."),
      }
      : { headline: say("The table is closed"), reason: calledOff(view), worth: "" };
  }
  if (!result.winner) {
    const reason = result.reason === "mother"
      ? say("Both mother checkers are pinned on their starting points.")
      : say("Neither side can move any more.");
    return { headline: say("A draw"), reason, worth: view.series.match_to ? say("The score stays as it was.") : "" };
  }
  const playedOut = view.playout?.agreed ? say("The end was played out.") : "";
  return {
    headline: outcome(view, result.winner),
    reason: reason(view, result.winner, result.reason),
    worth: `${worth(view, result.points, result.reason)} ${playedOut}`.trim(),
  };
}

/** The table is only closed, but its tournament counts a win. @param {View} view @param {string} absent */
function forfeited(view, absent) {
  const lost = soleTeam(view) === absent;
  const headline = aboutTeam(
    view,
    lost ? absent : otherTeam(view, absent),
    lost ? say("You lose by forfeit") : say("You win by forfeit"),
    lost ? say("Your team loses by forfeit") : say("Your team wins by forfeit"),
    (count, values) => plural("{names} wins by forfeit", "{names} win by forfeit", count, values),
  );
  const people = seatsOf(view, absent).filter((seat) => view.seats[seat].player);
  const reason = lost ? say("You did not come to the table in time.") : plural(
    "{names} did not come to the table in time.",
    "{names} did not come to the table in time.",
    people.length,
    { names: names(view, people) },
  );
  return { headline, reason, worth: "" };
}

/** @param {View} view @param {number} points @param {string} how */
function worth(view, points, how) {
  const value = view.cube?.value ?? 1, why = view.ending?.why;
  if (value > 1 && how !== "drop") {
    const multiplied = say("With the cube at {value}, that makes {points} points.", { value, points });
    return why ? `${why} ${multiplied}` : multiplied;
  }
  const counted = points > 1 || view.with_cube || gameOf(view.variant).most_points > 1;
  return why ?? (counted ? plural("It is worth {count} point.", "It is worth {count} points.", points) : "");
}

/** A match's finished games, each with the score after it, the viewer's team first. @param {View} view */
export function matchGames(view) {
  const first = view.you.team ?? Object.values(view.seats)[0].team, score = [0, 0];
  const games = view.result ? [...view.earlier_games, { id: view.id, ...view.result }] : view.earlier_games;
  return games.map(({ id, winner, points, reason }) => {
    score[Number(winner !== first)] += points;
    const won = winner && `${names(view, seatsOf(view, winner))} +${points}`;
    const unwon = reason === "aborted" ? say("Nobody wins.") : say("A draw");
    const text = !won ? unwon : reason === "drop" ? `${won} (${say("dropped")})` : won;
    return { id, text, score: score.join("–") };
  });
}

/** The result in one piece of text. @param {View} view */
export function resultText(view) {
  const { headline, reason, worth } = resultWords(view);
  return `${headline}. ${reason} ${worth}`.trim();
}

/** @param {View} view @param {string} winner */
function outcome(view, winner) {
  const loser = otherTeam(view, winner), lost = soleTeam(view) === loser;
  if (view.series.match_over) {
    return aboutTeam(
      view,
      lost ? loser : winner,
      lost ? say("You lose the match") : say("You win the match"),
      lost ? say("Your team loses the match") : say("Your team wins the match"),
      (count, values) => plural("{names} wins the match", "{names} win the match", count, values),
    );
  }
  return aboutTeam(
    view,
    lost ? loser : winner,
    lost ? say("You lose") : say("You win"),
    lost ? say("Your team loses") : say("Your team wins"),
    (count, values) => plural("{names} wins", "{names} win", count, values),
  );
}

/** @param {View} view @param {string} winner @param {string} how */
function reason(view, winner, how) {
  const loser = otherTeam(view, winner), absent = view.ending?.seat;
  if (how === "abandoned" && absent) {
    return isYou(view, absent)
      ? say("You were away for too long, and the win was claimed.")
      : say("{name} left the game.", { name: occupant(view, absent) });
  }
  const dropper = how === "drop" && view.ending?.by;
  if (dropper) {
    return isYou(view, dropper)
      ? say("You dropped the double.")
      : say("{name} dropped the double.", { name: occupant(view, dropper) });
  }
  switch (how) {
    case "time":
      return aboutTeam(
        view,
        loser,
        say("You ran out of time."),
        say("Your team ran out of time."),
        (count, values) => plural("{names} ran out of time.", "{names} ran out of time.", count, values),
      );
    case "resign":
      return aboutTeam(
        view,
        loser,
        say("You resigned."),
        say("Your team resigned."),
        (count, values) => plural("{names} resigned.", "{names} resigned.", count, values),
      );
    case "abandoned":
      return aboutTeam(
        view,
        loser,
        say("You left the game."),
        say("Your team left the game."),
        (count, values) => plural("{names} left the game.", "{names} left the game.", count, values),
      );
    case "mother":
      return soleTeam(view) === loser
        ? say("Your mother checker, the last on your starting point, is pinned.")
        : say("{seat}'s mother checker, the last on its starting point, is pinned.", { seat: seatName(loser) });
    case "deadlock":
      return say("No checker can move, so the side with fewer pips left wins.");
  }
  return "off" in gameOf(view.variant).courses[winner]
    ? aboutTeam(
      view,
      winner,
      say("You bore off every checker."),
      say("Your team bore off every checker."),
      (count, values) => plural("{names} bore off every checker.", "{names} bore off every checker.", count, values),
    )
    : aboutTeam(
      view,
      winner,
      say("You brought every checker home."),
      say("Your team brought every checker home."),
      (count, values) =>
        plural("{names} brought every checker home.", "{names} brought every checker home.", count, values),
    );
}

/** @param {View} view */
function calledOff(view) {
  const { cause, by = null, seat = null } = view.ending ?? {};
  if (cause === "host") {
    const host = Object.values(view.seats).find(({ host }) => host)?.player;
    if (view.you.host) return say("You closed it.");
    return host ? say("{name} closed it.", { name: nameOf(host) }) : say("The host closed it.");
  }
  if (cause === "no_play" && by && seat) {
    const values = { by: occupant(view, by), name: occupant(view, seat) };
    if (isYou(view, by)) return say("You called it off, as {name} had made no first play.", values);
    if (isYou(view, seat)) return say("{by} called it off, as you had made no first play.", values);
    return say("{by} called it off, as {name} had made no first play.", values);
  }
  return {
    idle: say("Nothing had happened here for too long."),
    organiser: say("The organiser closed this table. The result is on the tournament's page."),
    operator: say("The site's operator closed it."),
    removed: say("A player was banned or deleted their account."),
  }[cause ?? ""] ?? "";
}
