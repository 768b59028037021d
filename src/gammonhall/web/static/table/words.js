// The sentences that say where the game stands.

/** @import { Table } from "./main.js" */
/** @import { View } from "./view.js" */
import { seatName, teams } from "../board/index.js";
import { controlText } from "./clock.js";
import { iPlay, isSeated, myTeams, occupant, playedByBot, seatsOf } from "./view.js";

/** @typedef {{headline: string, hint: string, tone?: "yours" | "advice" | "trouble"}} Status */

/** @param {number} count @param {string} noun */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {number[]} dice */
export function diceText(dice) {
  return dice.join("-");
}

/** @param {string[]} names */
export function listed(names) {
  return new Intl.ListFormat("en-GB").format(new Set(names));
}

/** "Ada (Silver)". @param {View} view @param {string} seat */
export function who(view, seat) {
  return `${occupant(view, seat)} (${seatName(seat)})`;
}

/** The terms of the table, each as a few words. @param {View} view */
export function terms({ time_control, series, rated, hints, set_up }) {
  const game = series.game > 1 || series.match_to ? `Game ${series.game}` : "";
  const match = series.match_to ? `${game} of a match to ${series.match_to}` : game;
  return [controlText(time_control), match, rated && "Rated", hints && "Hints on", set_up && "Set-up position"]
    .filter((term) => typeof term === "string" && term !== "").map(String);
}

/** @param {View} view @returns {Status} */
export function resultWords(view) {
  const { winner, points, reason } = view.result ?? { winner: null, points: 0, reason: "aborted" };
  if (reason === "aborted") return { headline: "The game was called off", hint: "Nobody wins." };
  const jammed = "No checker can move";
  if (!winner) return { headline: "A draw", hint: `${jammed}, and the pips are equal (G15).` };
  const loser = seatName(Object.keys(teams(view.variant)).find((team) => team !== winner) ?? "");
  const mine = myTeams(view), alone = seatsOf(view, winner).length === 1;
  const subject = mine.length === 1 && mine[0] === winner
    ? (alone ? "You win" : "Your team wins")
    : `${seatName(winner)} wins`;
  const stake = view.series.match_over ? " the match" : alone ? ` ${counted(points, "point")}` : "";
  /** @type {Record<string, string>} */
  const reasons = {
    home: `${seatName(winner)} ${alone ? "brought every checker home" : "bore off every checker"}.`,
    time: `${loser} ran out of time.`,
    resign: `${loser} resigned.`,
    deadlock: `${jammed}, and ${seatName(winner)} has fewer pips left (G15).`,
    abandoned: `${loser} left the game.`,
  };
  return { headline: subject + stake, hint: reasons[reason] ?? "" };
}

/** @param {View} view @param {number[]} dice */
export function openingWords(view, dice) {
  const names = Object.keys(view.seats).map(seatName), [first, second] = dice;
  const outcome = first === second ? "A tie: they roll again." : `${names[Number(second > first)]} starts.`;
  return { headline: `Opening roll: ${names[0]} ${first}, ${names[1]} ${second}`, hint: outcome };
}

/** Whose turn it is and what to do. @param {Table} table @returns {Status} */
export function status(table) {
  const { session, hand } = table, words = gameStatus(table);
  const kept = hand.sending ? "Your play will be sent when it is back." : "";
  /** @type {Record<string, string>} */
  const troubles = {
    offline: kept ? `The connection is offline. ${kept}` : "You are offline. Reconnecting…",
    crowded: "You are offline: too many tabs are open. Close one.",
    gone: "This table no longer exists.",
  };
  const stalled = session.stalledAt !== null && "The server's database is down. The clocks stand still.";
  const trouble = troubles[session.link] ?? stalled;
  return trouble ? { ...words, hint: trouble, tone: "trouble" } : words;
}

/** @param {Table} table @returns {Status} */
function gameStatus({ session: { view }, playback, hand }) {
  if (view.status === "waiting") return waitingStatus(view);
  if (!view.start) return resultWords(view);
  if (playback.mode === "browsing") {
    const turn = view.turns[playback.count - 1];
    const past = turn ? `${turn.turn}. ${seatName(turn.mover)}, ${diceText(turn.dice)}: ${turn.play}` : "The start";
    if (view.you.moving) return { headline: past, hint: "It is your turn: go back to the game.", tone: "yours" };
    return { headline: past, hint: view.to_move ? `Now it is ${seatName(view.to_move)}'s turn.` : "" };
  }
  if (playback.opening) return openingWords(view, playback.opening);
  if (playback.turn) {
    const { mover, dice, play } = playback.turn;
    const headline = `${iPlay(view, mover) && view.you.seats.length === 1 ? "You" : who(view, mover)} rolled`;
    return { headline: `${headline} ${diceText(dice)}`, hint: play === "pass" ? "No move: the turn passes." : play };
  }
  if (!view.to_move || !view.roller || !view.dice) return resultWords(view);
  const mover = view.to_move, dice = diceText(view.dice), { draft, advice } = hand;
  const borrowed = view.roller === mover ? "" : ` plays ${seatName(view.roller)}'s roll`;
  if (view.you.moving) {
    const headline = `Your turn: ${seatName(mover)}${borrowed || " rolled"} ${dice}`;
    if (hand.sending) return { headline, hint: "Sending your play…" };
    const adviser = advice && (advice.hint || !advice.seat ? "The bot" : occupant(view, advice.seat));
    const hint = draft?.complete
      ? "Confirm your play, or undo."
      : advice && advice.play !== draft?.play
      ? `${adviser} suggests ${advice.play}${advice.complete ? "" : " …"}`
      : draft?.play
      ? "Play the rest of the roll."
      : view.you.seats.includes(mover)
      ? "Pick a checker, then where it goes."
      : `You are playing for ${occupant(view, mover)}.`;
    return { headline, hint, tone: "yours" };
  }
  const headline = `${who(view, mover)}${borrowed || " to play"} ${dice}`;
  if (hand.botWaits) return { headline, hint: "The bot waits: move its checkers to suggest.", tone: "advice" };
  if (draft?.suggest) {
    const hint = draft.play ? `You suggest ${draft.play}` : "Move their checkers to suggest a play.";
    return { headline, hint, tone: "advice" };
  }
  return { headline, hint: idleHint(view, mover) };
}

/** @param {View} view @param {string} mover */
function idleHint(view, mover) {
  if (view.seats[mover].cover) return `${playedByBot(view, mover) ? "A bot" : "Their partner"} plays for them.`;
  if (view.presence[mover] === false) return `${occupant(view, mover)} is away.`;
  return isSeated(view) ? "Wait for your turn." : "You are watching.";
}

/** @param {View} view @returns {Status} */
function waitingStatus(view) {
  const open = Object.values(view.seats).filter(({ player, bot }) => !player && !bot).length;
  const hint = isSeated(view) ? "The game starts when the last seat fills." : "Pick a seat to play.";
  return { headline: `Waiting for ${counted(open, "more player")}`, hint };
}
