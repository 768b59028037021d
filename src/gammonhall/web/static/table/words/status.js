// The line that says where the game stands, and what to do.

/** @import { Table } from "../main.js" */
/** @import { Turn, View } from "../view.js" */
import { gameOf } from "../../board/games.js";
import { checkersOf, seatName, teams } from "../../board/seats.js";
import { shownPlay } from "../../board/words.js";
import { say } from "../../lib/words.js";
import { controlText } from "../clock.js";
import {
  awaitsHint,
  decisionOf,
  isMine,
  isMissed,
  isRemoved,
  isSeated,
  occupant,
  playedByBot,
  playsItself,
} from "../view.js";
import { decisionStatus, doubleStatus } from "./cube.js";
import { diceText, isYou, whoseTurn } from "./names.js";
import { resultWords } from "./result.js";
import { waitingStatus } from "./room.js";
import { tutorStatus } from "./tutor.js";

/** @typedef {{headline: string, hint: string, tone?: "yours" | "advice" | "trouble"}} Status */
/** @typedef {Pick<Turn, "roller" | "mover" | "dice">} Roll */

/** The terms of the table, each as a few words. @param {View} view */
export function terms({ event, time_control, series, with_cube, rated, hints, set_up }) {
  const { game, match_to, crawford } = series;
  const place = match_to
    ? say("Game {game} of a match to {match_to}", { game, match_to })
    : game > 1 && say("Game {game}", { game });
  const options = [rated && say("Rated"), hints && say("Hints on"), set_up && say("Set-up position")];
  const cube = with_cube && (crawford ? say("Crawford") : say("Cube"));
  return [event && say("Tournament"), controlText(time_control), place, cube, ...options].filter(Boolean);
}

/** @param {View} view @param {number[]} dice */
export function openingWords(view, dice) {
  const seats = Object.values(teams(view.variant)).flat(), starter = seats[Number(dice[1] > dice[0])];
  const rolls = dice.map((die, at) => `${isYou(view, seats[at]) ? say("you") : occupant(view, seats[at])} ${die}`);
  const hint = dice[0] === dice[1] ? say("A tie: the dice are rolled again.") : startWords(view, starter);
  return { headline: say("Opening roll: {rolls}", { rolls: rolls.join(", ") }), hint };
}

/** @param {View} view @param {string} starter */
function startWords(view, starter) {
  const values = { name: occupant(view, starter) }, you = isYou(view, starter);
  if (!gameOf(view.variant).plays_opening_roll) return you ? say("You start.") : say("{name} starts.", values);
  return you ? say("You start, with these two dice.") : say("{name} starts, with these two dice.", values);
}

/** What is wrong with the connection, if anything. @param {Table["session"]} session */
export function troubleWords(session) {
  const lost = session.hasNetwork
    ? say("The server does not answer. Reconnecting…")
    : say("You are offline. Reconnecting…");
  /** @type {Record<string, string>} */
  const troubles = {
    offline: session.pending("play").length ? say("No connection. Your play will be sent when it is back.") : lost,
    blocked: say(
      "The site answers, but its live connection (WebSocket) is blocked. If you host it, your proxy must pass on the Upgrade header; otherwise try another network.",
    ),
    crowded: say("Offline: too many tabs are open."),
    gone: say("This table no longer exists."),
  };
  return troubles[session.link] ?? (session.stalledAt === null ? "" : say("The database is down: clocks stopped."));
}

/** Whose turn it is and what to do. @param {Table} table @returns {Status} */
export function status(table) {
  const plain = gameStatus(table), { tutor } = table;
  const words = tutor.holding && table.playback.mode === "live" ? tutorStatus(plain, tutor.blunder) : plain;
  const trouble = troubleWords(table.session);
  if (trouble) return { ...words, hint: trouble, tone: "trouble" };
  return table.hand.drawing ? { ...words, hint: say("The pencil is on. Switch it off to move checkers.") } : words;
}

/** Why the board takes no move just now; empty if it is about to. @param {Table} table */
export function whyNoMove({ session: { view }, playback }) {
  if (!view.to_move) return say("The game is over.");
  if (!isSeated(view) || isRemoved(view)) return say("You are watching: only the players can move.");
  if (playback.mode === "browsing") return say("This is an earlier turn. Go back to the game to play.");
  if (view.pause?.agreed) return say("The game is paused.");
  if (view.playout?.agreed) return say("The game is being played out.");
  if (view.you.moving && playback.mode === "live" && decisionOf(view)) {
    return decisionOf(view) === "take" ? say("First take or drop the double.") : say("First roll, or double.");
  }
  if (view.you.moving) return "";
  if (playsItself(view) && isMine(view, view.to_move)) return say("The strongest bot plays your race.");
  return say("Not yet: it is {name}'s turn.", { name: occupant(view, view.to_move) });
}

/** @param {Table} table @returns {Status} */
function gameStatus(table) {
  const { session: { view }, playback, hand } = table;
  if (view.status === "waiting") return waitingStatus(view);
  if (playback.mode === "browsing") return pastStatus(view, view.turns[playback.count - 1]);
  if (playback.opening) return openingWords(view, playback.opening);
  if (playback.double) return doubleStatus(view, playback.double, playback.stage);
  if (playback.turn) return { headline: rollWords(view, playback.turn), hint: playWords(playback.turn) };
  const { to_move: mover, roller, dice } = view;
  if (!mover || !roller) {
    const { headline, reason, worth } = resultWords(view);
    return { headline, hint: `${reason} ${worth}`.trim() };
  }
  if (view.pause?.agreed) return { headline: say("The game is paused"), hint: whoseTurn(view, mover) };
  if (view.playout?.agreed) {
    return { headline: say("Playing it out…"), hint: say("The strongest bot plays both sides.") };
  }
  if (!dice) return decisionStatus(table, mover, absence(view, mover));
  const headline = rollWords(view, { roller, mover, dice }), { draft } = hand;
  if (isRemoved(view)) return { headline, hint: say("You are watching.") };
  if (view.you.moving) {
    if (hand.sending) return { headline, hint: say("Sending your play…") };
    if (awaitsHint(table.session)) return { headline, hint: say("The bot is thinking about a hint…"), tone: "yours" };
    return { headline, hint: movingHint(view, mover, hand), tone: "yours" };
  }
  if (!draft) {
    return {
      headline,
      hint: absence(view, mover) || (isSeated(view) ? say("Wait for your turn.") : say("You are watching.")),
    };
  }
  const invitation = hand.botWaits
    ? say("The bot waits for your suggestion.")
    : view.doubles
    ? say("Move the checkers to suggest a play.")
    : say("Move their checkers to suggest a play.");
  return {
    headline,
    hint: draft.play ? say("You suggest {play}", { play: shownPlay(draft.play) }) : invitation,
    tone: "advice",
  };
}

/** A turn's play, or the rule that left it none. @param {Turn} turn */
export function playWords({ play, blocked }) {
  return play === "pass" ? blocked ?? say("No move: the turn passes.") : shownPlay(play);
}

/** @param {View} view @param {Roll} roll */
function rollWords(view, { roller, mover, dice }) {
  const values = {
    seat: seatName(checkersOf(mover)),
    name: occupant(view, mover),
    roller: occupant(view, roller),
    dice: diceText(dice),
  };
  if (isYou(view, mover)) {
    return roller === mover
      ? say("Your turn: you rolled {dice}", values)
      : say("Your turn: play {roller}'s {dice}", values);
  }
  if (roller === mover) return say("{seat}'s turn: {name} rolled {dice}", values);
  return isYou(view, roller) ? say("{name} plays your {dice}", values) : say("{name} plays {roller}'s {dice}", values);
}

/** @param {View} view @param {{seat: string | null, play: string, hint: boolean}} advice */
export function adviceWords(view, { seat, play, hint }) {
  return seat && !hint
    ? say("{name} suggests {play}", { name: occupant(view, seat), play: shownPlay(play) })
    : say("The bot suggests {play}", { play: shownPlay(play) });
}

/** @param {View} view @param {string} mover @param {Table["hand"]} hand */
function movingHint(view, mover, { draft, advice }) {
  if (advice && advice.play !== draft?.play && !draft?.complete) return adviceWords(view, advice);
  if (draft?.play) return draft.complete ? say("Confirm your play, or undo.") : say("Play the rest of the roll.");
  if (!isMine(view, mover)) return say("You are playing for {name}.", { name: occupant(view, mover) });
  if (view.roller !== mover) return say("Move your own checkers with it.");
  const last = view.turns.at(-1);
  if (last?.play === "pass" && last.mover !== mover) {
    return say("{name} had no move with {dice}.", { name: occupant(view, last.mover), dice: diceText(last.dice) });
  }
  const values = {
    seat: seatName(checkersOf(mover)),
    die: gameOf(view.variant).moves[[...view.dice ?? []].sort().reverse().join("")],
  };
  return values.die?.length === 1
    ? say("This roll is a single move of {die}. Pick a {seat} checker.", values)
    : say("Pick a {seat} checker, then where it goes.", values);
}

/** Why the seat on turn is not playing for itself, if it is not. @param {View} view @param {string} mover */
function absence(view, mover) {
  if (playsItself(view)) {
    return isMine(view, mover) ? say("The strongest bot plays your race.") : say("A bot plays for them.");
  }
  if (view.seats[mover].cover) {
    return playedByBot(view, mover) ? say("A bot plays for them.") : say("Their partner plays.");
  }
  return isMissed(view, mover) ? say("{name} is away.", { name: occupant(view, mover) }) : "";
}

/** @param {View} view @param {Turn | undefined} turn @returns {Status} */
function pastStatus(view, turn) {
  const headline = turn
    ? say("{turn}. {name} {dice}: {play}", {
      turn: turn.turn,
      name: occupant(view, turn.mover),
      dice: diceText(turn.dice),
      play: turn.play === "pass" ? say("no move") : shownPlay(turn.play),
    })
    : say("The start");
  if (view.you.moving) return { headline, hint: say("It is your turn: go back to the game."), tone: "yours" };
  if (turn?.blocked && !view.ending?.why) return { headline, hint: turn.blocked };
  if (view.to_move) return { headline, hint: whoseTurn(view, view.to_move) };
  const result = resultWords(view);
  return { headline, hint: `${result.headline}. ${view.ending?.why ?? result.reason}` };
}
