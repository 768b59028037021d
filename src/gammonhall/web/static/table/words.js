// The sentences that say where the game stands.

/** @import { Table } from "./main.js" */
/** @import { Turn, View } from "./view.js" */
import { seatName, teams } from "../board/index.js";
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
  return new Intl.ListFormat("en-GB").format(new Set(seats.map((seat) => occupant(view, seat))));
}

/** The terms of the table, each as a few words. @param {View} view */
export function terms({ time_control, series: { game, match_to }, rated, hints, set_up }) {
  const place = match_to ? `Game ${game} of a match to ${match_to}` : game > 1 && `Game ${game}`;
  return [controlText(time_control), place, rated && "Rated", hints && "Hints on", set_up && "Set-up position"]
    .filter(Boolean);
}

/** @param {View} view @returns {Status} */
export function resultWords(view) {
  const { result } = view;
  if (!result || result.reason === "aborted") return { headline: "The game was called off", hint: "Nobody wins." };
  if (!result.winner) return { headline: "A draw", hint: "No checker can move, and the pips are equal (G15)." };
  const winner = seatName(result.winner), alone = seatsOf(view, result.winner).length === 1;
  const loser = seatName(Object.keys(teams(view.variant)).find((team) => team !== result.winner) ?? "");
  const [yours, theirs] = !alone
    ? ["Your team wins", `${winner} wins`]
    : view.series.match_over
    ? ["You win the match", `${winner} wins the match`]
    : result.points === 1
    ? ["You win 1 point", `${winner} wins 1 point`]
    : [`You win ${result.points} points`, `${winner} wins ${result.points} points`];
  /** @type {Record<string, string>} */
  const reasons = {
    home: alone ? `${winner} brought every checker home.` : `${winner} bore off every checker.`,
    time: `${loser} ran out of time.`,
    resign: `${loser} resigned.`,
    deadlock: `No checker can move, and ${winner} has fewer pips left (G15).`,
    abandoned: `${loser} left the game.`,
  };
  return { headline: myTeams(view).join() === result.winner ? yours : theirs, hint: reasons[result.reason] ?? "" };
}

/** @param {View} view @param {number[]} dice */
export function openingWords(view, dice) {
  const seats = Object.keys(view.seats).map(seatName), [first, second] = dice;
  const outcome = first === second ? "A tie: they roll again." : `${seats[Number(second > first)]} starts.`;
  return { headline: `Opening roll: ${seats[0]} ${first}, ${seats[1]} ${second}`, hint: outcome };
}

/** What is wrong with the connection, if anything. @param {Table["session"]} session */
export function troubleWords(session) {
  /** @type {Record<string, string>} */
  const troubles = {
    offline: session.pending("play").length
      ? "Offline. Your play will be sent later."
      : "You are offline. Reconnecting…",
    crowded: "Offline: too many tabs are open.",
    gone: "This table no longer exists.",
  };
  return troubles[session.link] ?? (session.stalledAt === null ? "" : "The database is down: clocks stopped.");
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
    return { headline, hint: turn.play === "pass" ? "No move: the turn passes." : turn.play };
  }
  const { to_move: mover, roller, dice } = view;
  if (!mover || !roller || !dice) return resultWords(view);
  if (view.pause?.agreed) return { headline: "The game is paused", hint: `It will be ${seatName(mover)}'s turn.` };
  if (view.you.moving) {
    const headline = myRoll({ roller, mover, dice });
    if (hand.sending) return { headline, hint: "Sending your play…" };
    return { headline, hint: movingHint(view, mover, hand), tone: "yours" };
  }
  const headline = theirRoll(view, { roller, mover, dice }), { draft } = hand;
  if (!draft) return { headline, hint: idleHint(view, mover) };
  const invitation = hand.botWaits ? "The bot waits for your suggestion." : "Move their checkers to suggest a play.";
  return { headline, hint: draft.play ? `You suggest ${draft.play}` : invitation, tone: "advice" };
}

/** @param {Roll} roll */
function myRoll({ roller, mover, dice }) {
  return roller === mover
    ? `Your turn: ${seatName(mover)} rolled ${diceText(dice)}`
    : `Your turn: play ${seatName(roller)}'s ${diceText(dice)}`;
}

/** @param {View} view @param {Roll} roll */
function theirRoll(view, { roller, mover, dice }) {
  return roller === mover
    ? `${seatName(mover)}'s turn: ${occupant(view, mover)} rolled ${diceText(dice)}`
    : `${seatName(mover)} plays ${seatName(roller)}'s ${diceText(dice)}`;
}

/** @param {View} view @param {{seat: string | null, play: string, hint: boolean}} advice */
export function adviceWords(view, { seat, play, hint }) {
  return seat && !hint ? `${occupant(view, seat)} suggests ${play}` : `The bot suggests ${play}`;
}

/** @param {View} view @param {string} mover @param {Table["hand"]} hand */
function movingHint(view, mover, { draft, advice }) {
  if (advice && advice.play !== draft?.play && !draft?.complete) return adviceWords(view, advice);
  if (draft?.play) return draft.complete ? "Confirm your play, or undo." : "Play the rest of the roll.";
  if (!isMine(view, mover)) return `You are playing for ${occupant(view, mover)}.`;
  return view.roller === mover ? "Pick a checker, then where it goes." : "Move your own checkers with it.";
}

/** @param {View} view @param {string} mover */
function idleHint(view, mover) {
  if (view.seats[mover].cover) return playedByBot(view, mover) ? "A bot plays for them." : "Their partner plays.";
  if (isMissed(view, mover)) return `${occupant(view, mover)} is away.`;
  return isSeated(view) ? "Wait for your turn." : "You are watching.";
}

/** @param {View} view @param {Turn | undefined} turn @returns {Status} */
function pastStatus(view, turn) {
  const headline = turn ? `${turn.turn}. ${seatName(turn.mover)} ${diceText(turn.dice)}: ${turn.play}` : "The start";
  if (view.you.moving) return { headline, hint: "It is your turn: go back to the game.", tone: "yours" };
  return { headline, hint: view.to_move ? `Now it is ${seatName(view.to_move)}'s turn.` : "The game is over." };
}

/** @param {View} view @returns {Status} */
function waitingStatus(view) {
  const open = Object.values(view.seats).filter(({ player, bot }) => !player && !bot).length;
  const headline = open === 1 ? "Waiting for one more player" : `Waiting for ${open} more players`;
  return { headline, hint: isSeated(view) ? "The game starts when the last seat fills." : "Pick a seat to play." };
}
