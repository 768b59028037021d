// The sentences that say where the game stands.

/** @import { Table } from "./main.js" */
/** @import { Turn, View } from "./view.js" */
import { seatName, teams } from "../board/index.js";
import { listed, plural, say } from "../lib/words.js";
import { controlText } from "./clock.js";
import { iPlay, isMine, isMissed, isSeated, myTeams, occupant, playedByBot, seatsOf } from "./view.js";

/** @typedef {{headline: string, hint: string, tone?: "yours" | "advice" | "trouble"}} Status */
/** @typedef {Pick<Turn, "roller" | "mover" | "dice">} Roll */

/** @param {number[]} dice */
export function diceText(dice) {
  return dice.join("-");
}

/** The occupants of these seats, as "Ada, Bo and Cy". @param {View} view @param {string[]} seats */
export function names(view, seats) {
  return listed(new Set(seats.map((seat) => occupant(view, seat))));
}

/** The terms of the table, each as a few words. @param {View} view */
export function terms({ time_control, series: { game, match_to }, rated, hints, set_up }) {
  const place = match_to
    ? say("Game {game} of a match to {match_to}", { game, match_to })
    : game > 1 && say("Game {game}", { game });
  return [
    controlText(time_control),
    place,
    rated && say("Rated"),
    hints && say("Hints on"),
    set_up && say("Set-up position"),
  ]
    .filter(Boolean);
}

/** @param {View} view @returns {Status} */
export function resultWords(view) {
  const { result } = view;
  if (!result || result.reason === "aborted") {
    return { headline: say("The game was called off"), hint: say("Nobody wins.") };
  }
  if (!result.winner) {
    return { headline: say("A draw"), hint: say("No checker can move, and the pips are equal (G15).") };
  }
  const winner = seatName(result.winner), alone = seatsOf(view, result.winner).length === 1;
  const loser = seatName(Object.keys(teams(view.variant)).find((team) => team !== result.winner) ?? "");
  const [yours, theirs] = !alone
    ? [say("Your team wins"), say("{winner} wins", { winner })]
    : view.series.match_over
    ? [say("You win the match"), say("{winner} wins the match", { winner })]
    : [
      plural("You win {count} point", "You win {count} points", result.points),
      plural("{winner} wins {count} point", "{winner} wins {count} points", result.points, { winner }),
    ];
  /** @type {Record<string, string>} */
  const reasons = {
    home: alone
      ? say("{winner} brought every checker home.", { winner })
      : say("{winner} bore off every checker.", { winner }),
    time: say("{loser} ran out of time.", { loser }),
    resign: say("{loser} resigned.", { loser }),
    deadlock: say("No checker can move, and {winner} has fewer pips left (G15).", { winner }),
    abandoned: say("{loser} left the game.", { loser }),
  };
  return { headline: myTeams(view).join() === result.winner ? yours : theirs, hint: reasons[result.reason] ?? "" };
}

/** @param {View} view @param {number[]} dice */
export function openingWords(view, dice) {
  const seats = Object.keys(view.seats).map(seatName), [first, second] = dice;
  const outcome = first === second
    ? say("A tie: they roll again.")
    : say("{seat} starts.", { seat: seats[Number(second > first)] });
  return {
    headline: say("Opening roll: {white} {first}, {black} {second}", {
      white: seats[0],
      first,
      black: seats[1],
      second,
    }),
    hint: outcome,
  };
}

/** What is wrong with the connection, if anything. @param {Table["session"]} session */
export function troubleWords(session) {
  /** @type {Record<string, string>} */
  const troubles = {
    offline: session.pending("play").length
      ? say("Offline. Your play will be sent later.")
      : say("You are offline. Reconnecting…"),
    crowded: say("Offline: too many tabs are open."),
    gone: say("This table no longer exists."),
  };
  return troubles[session.link] ?? (session.stalledAt === null ? "" : say("The database is down: clocks stopped."));
}

/** Whose turn it is and what to do. @param {Table} table @returns {Status} */
export function status(table) {
  const words = gameStatus(table), trouble = troubleWords(table.session);
  return trouble ? { ...words, hint: trouble, tone: "trouble" } : words;
}

/** @param {Table} table @returns {Status} */
function gameStatus({ session: { view }, playback, hand }) {
  if (view.status === "waiting") return waitingStatus(view);
  if (playback.mode === "browsing") return pastStatus(view, view.turns[playback.count - 1]);
  if (playback.opening) return openingWords(view, playback.opening);
  if (playback.turn) {
    const { turn } = playback, mine = iPlay(view, turn.mover);
    const headline = mine ? myRoll(turn) : theirRoll(view, turn);
    return { headline, hint: turn.play === "pass" ? say("No move: the turn passes.") : turn.play };
  }
  const { to_move: mover, roller, dice } = view;
  if (!mover || !roller || !dice) return resultWords(view);
  if (view.pause?.agreed) {
    return { headline: say("The game is paused"), hint: say("It will be {seat}'s turn.", { seat: seatName(mover) }) };
  }
  if (view.you.moving) {
    const headline = myRoll({ roller, mover, dice });
    if (hand.sending) return { headline, hint: say("Sending your play…") };
    return { headline, hint: movingHint(view, mover, hand), tone: "yours" };
  }
  const headline = theirRoll(view, { roller, mover, dice }), { draft } = hand;
  if (!draft) return { headline, hint: idleHint(view, mover) };
  const invitation = hand.botWaits
    ? say("The bot waits for your suggestion.")
    : say("Move their checkers to suggest a play.");
  return { headline, hint: draft.play ? say("You suggest {play}", { play: draft.play }) : invitation, tone: "advice" };
}

/** @param {Roll} roll */
function myRoll({ roller, mover, dice }) {
  return roller === mover
    ? say("Your turn: {seat} rolled {dice}", { seat: seatName(mover), dice: diceText(dice) })
    : say("Your turn: play {seat}'s {dice}", { seat: seatName(roller), dice: diceText(dice) });
}

/** @param {View} view @param {Roll} roll */
function theirRoll(view, { roller, mover, dice }) {
  return roller === mover
    ? say("{seat}'s turn: {name} rolled {dice}", {
      seat: seatName(mover),
      name: occupant(view, mover),
      dice: diceText(dice),
    })
    : say("{seat} plays {roller}'s {dice}", { seat: seatName(mover), roller: seatName(roller), dice: diceText(dice) });
}

/** @param {View} view @param {{seat: string | null, play: string, hint: boolean}} advice */
export function adviceWords(view, { seat, play, hint }) {
  return seat && !hint
    ? say("{name} suggests {play}", { name: occupant(view, seat), play })
    : say("The bot suggests {play}", { play });
}

/** @param {View} view @param {string} mover @param {Table["hand"]} hand */
function movingHint(view, mover, { draft, advice }) {
  if (advice && advice.play !== draft?.play && !draft?.complete) return adviceWords(view, advice);
  if (draft?.play) return draft.complete ? say("Confirm your play, or undo.") : say("Play the rest of the roll.");
  if (!isMine(view, mover)) return say("You are playing for {name}.", { name: occupant(view, mover) });
  return view.roller === mover ? say("Pick a checker, then where it goes.") : say("Move your own checkers with it.");
}

/** @param {View} view @param {string} mover */
function idleHint(view, mover) {
  if (view.seats[mover].cover) {
    return playedByBot(view, mover) ? say("A bot plays for them.") : say("Their partner plays.");
  }
  if (isMissed(view, mover)) return say("{name} is away.", { name: occupant(view, mover) });
  return isSeated(view) ? say("Wait for your turn.") : say("You are watching.");
}

/** @param {View} view @param {Turn | undefined} turn @returns {Status} */
function pastStatus(view, turn) {
  const headline = turn
    ? say("{turn}. {seat} {dice}: {play}", {
      turn: turn.turn,
      seat: seatName(turn.mover),
      dice: diceText(turn.dice),
      play: turn.play === "pass" ? say("pass") : turn.play,
    })
    : say("The start");
  if (view.you.moving) return { headline, hint: say("It is your turn: go back to the game."), tone: "yours" };
  return {
    headline,
    hint: view.to_move ? say("Now it is {seat}'s turn.", { seat: seatName(view.to_move) }) : say("The game is over."),
  };
}

/** @param {View} view @returns {Status} */
function waitingStatus(view) {
  const open = Object.values(view.seats).filter(({ player, bot }) => !player && !bot).length;
  const headline = plural("Waiting for one more player", "Waiting for {count} more players", open);
  return {
    headline,
    hint: isSeated(view) ? say("The game starts when the last seat fills.") : say("Pick a seat to play."),
  };
}
