// Questions and notices that wait for the player.

/** @import { Blunder } from "../tutor.js" */
/** @import { View } from "../view.js" */
import { gameOf } from "../../board/games.js";
import { seatName } from "../../board/seats.js";
import { locale, say } from "../../lib/words.js";
import { idleSeat, invitedSeat, iPlay, isMine, isRemoved, isSeated, occupant } from "../view.js";
import { diceText, isYou, names } from "./names.js";
import { concession, resignation } from "./resigning.js";
import { playout, race } from "./shortcuts.js";
import { tutor } from "./tutor.js";

/** A partner who reloads the page is away for a moment, which is not news. */
const SECONDS_BEFORE_NEWS = 3;

/** @typedef {[label: string, order: string, body?: Record<string, unknown>]} Choice */
/** @typedef {{id: string, text: string, wait?: string, choices?: Choice[], asks?: boolean, explained?: Blunder}} Card */
/**
 * @typedef {object} Moment
 * @property {number} elapsed seconds since the view's offers were true
 * @property {Blunder | null} [blunder] what the tutor holds back
 * @property {number | null} [forfeitAt] from when a side that has not come to its tournament's table loses
 * @property {number} shown how many turns the board has shown
 * @property {{id: string} | null} signedOut who was using this device until it was signed out
 */

/** Those that ask something come first. @param {View} view @param {Moment} moment @returns {Card[]} */
export function notices(view, moment) {
  const sources = {
    waiting: [identity, invitation],
    playing: [
      identity,
      tutor,
      resignation,
      takeback,
      pause,
      playout,
      concession,
      absences,
      noShow,
      lostTurns,
      oddPosition,
      race,
      crawford,
      sharing,
    ],
    finished: [],
  }[view.status];
  const cards = sources.flatMap((source) => source(view, moment));
  return [...cards.filter(({ asks }) => asks), ...cards.filter(({ asks }) => !asks)];
}

/** @param {View} view @param {Moment} moment @returns {Card[]} */
function identity(view, { signedOut }) {
  if (isRemoved(view)) return [{ id: "removed", text: say("You were banned, so you can only watch this game.") }];
  if (isSeated(view)) return [];
  const held = Object.keys(view.seats).filter((seat) => view.seats[seat].player && !view.seats[seat].gone);
  /** @type {Choice} */
  const signIn = [say("Sign in"), "sign-in"];
  if (held.some((seat) => view.seats[seat].player?.id === signedOut?.id)) {
    const text = say("This device is signed out, so you can only watch. Sign in to get your seat back.");
    return [{ id: "signed-out", text, choices: [signIn], asks: true }];
  }
  const mayBeBack = held.some((seat) => !view.you.id || !view.presence[seat]);
  if (view.status !== "playing" || !mayBeBack) return [];
  const text = say(
    "Is one of these seats yours? Sign in, or pick “Move to another device” in the menu where you played.",
  );
  return [{ id: "returning", text, choices: [signIn, [say("I am watching"), "dismiss"]] }];
}

/** @param {View} view @returns {Card[]} */
function invitation(view) {
  const seat = invitedSeat(view), host = Object.keys(view.seats).find((seat) => view.seats[seat].host);
  if (!seat) return [];
  const text = host
    ? say("{name} invites you to play {seat}.", { name: occupant(view, host), seat: seatName(seat) })
    : say("You are invited to play {seat}.", { seat: seatName(seat) });
  /** @type {Choice[]} */
  const choices = [[say("Accept"), "join", { seat }], [say("Decline"), "decline", { what: "invitation" }]];
  return [{ id: "invitation", text, choices, asks: true }];
}

/** @param {View} view @returns {Card[]} */
function takeback(view) {
  const { takeback } = view;
  if (!takeback) return [];
  const mine = isMine(view, takeback.seat), asks = takeback.waiting_for.some((seat) => isMine(view, seat));
  const text = mine
    ? say("You ask to take back turn {turn}.", { turn: takeback.turn })
    : say("{name} asks to take back turn {turn}.", { name: occupant(view, takeback.seat), turn: takeback.turn });
  const waiting = say("Waiting for {names}.", { names: names(view, takeback.waiting_for) });
  /** @type {Choice} */
  const decline = [mine ? say("Withdraw") : say("Decline"), "decline", { what: "takeback" }];
  /** @type {Choice[]} */
  const choices = asks ? [[say("Allow"), "takeback"], decline] : mine ? [decline] : [];
  return [{ id: "takeback", text: asks ? text : `${text} ${waiting}`, choices, asks }];
}

/** @param {View} view @returns {Card[]} */
function pause(view) {
  if (!view.pause) return [];
  const { seat, agreed } = view.pause, id = "pause";
  /** @type {(label: string, on: boolean) => Choice[]} */
  const choice = (label, on) => isSeated(view) ? [[label, "pause", { on }]] : [];
  if (agreed) return [{ id, text: say("No clock runs during the pause."), choices: choice(say("Resume"), false) }];
  if (isMine(view, seat)) {
    return [{ id, text: say("You have asked for a pause."), choices: choice(say("Withdraw"), false) }];
  }
  const asks = isSeated(view) && view.seats[seat].team !== view.you.team;
  const choices = asks ? [...choice(say("Pause"), true), ...choice(say("Decline"), false)] : [];
  return [{ id, text: say("{name} asks for a pause.", { name: occupant(view, seat) }), choices, asks }];
}

/** @param {View} view @param {Moment} moment @returns {Card[]} */
function absences(view, { elapsed }) {
  const { cover, abandon, abort } = view.offers, idle = idleSeat(view);
  if (isRemoved(view) || !view.to_move || !idle) return [];
  /** @param {string} seat @param {(values: {name: string}) => string} otherwise */
  const about = (seat, otherwise) => {
    const values = { name: occupant(view, seat) };
    return view.seats[seat].gone
      ? say("{name} is no longer on the site, and will not come back.", values)
      : otherwise(values);
  };
  /** @type {Card[]} */
  const cards = [];
  /** @param {Card} card @param {number} seconds @param {(seconds: number) => string} meanwhile */
  const offer = (card, seconds, meanwhile) => {
    if (seconds <= elapsed) cards.push(card);
    else if (elapsed > SECONDS_BEFORE_NEWS && !view.time_control?.days) {
      cards.push({ id: card.id, text: card.text, wait: meanwhile(Math.ceil(seconds - elapsed)) });
    }
  };
  for (const [seat, seconds] of Object.entries(cover)) {
    offer(coverCard(view, seat), seconds, (left) => say("You can take over in {left}\u00a0s.", { left }));
  }
  if (abort !== null && abort <= elapsed) {
    const text = about(idle, (values) => say("{name} has made no first play.", values));
    cards.push({ id: "abort", text, choices: [[say("Call the game off"), "abort"]] });
  } else if (abandon !== null) {
    const card = { id: "abandon", text: about(view.to_move, (values) => say("{name} has left.", values)), asks: true };
    offer(
      { ...card, choices: [[say("Claim the win"), "abandon"]] },
      abandon,
      (left) => say("You can claim the win in {left}\u00a0s.", { left }),
    );
  }
  return cards;
}

/** @param {View} view @param {string} seat @returns {Card} */
function coverCard(view, seat) {
  const name = occupant(view, seat), { cover: by, gone } = view.seats[seat];
  /** @type {Choice[]} */
  const choices = [];
  if (by !== "partner") choices.push([say("Play their turns"), "cover", { seat, by: "me" }]);
  if (by !== "bot" && !view.rated && gameOf(view.variant).has_engine) {
    choices.push([say("Let a bot play"), "cover", { seat, by: "bot" }]);
  }
  const text = {
    none: gone
      ? say("{name} is no longer on the site, and will not come back.", { name })
      : say("{name} is away.", { name }),
    bot: gone
      ? say("{name} is no longer on the site: a bot plays.", { name })
      : say("A bot plays until {name} is back.", { name }),
    partner: gone
      ? say("{name} is no longer on the site: you play for both.", { name })
      : say("You play until {name} is back.", { name }),
  }[by ?? "none"];
  return { id: "cover", text, choices, asks: !by };
}

/** The rule that cost a player their turn stays until they have moved again. @param {View} view @param {Moment} moment @returns {Card[]} */
function lostTurns(view, { shown }) {
  const turns = view.turns.slice(0, shown);
  return Object.keys(view.seats).filter((seat) => iPlay(view, seat)).flatMap((seat) => {
    const last = turns.findLast(({ mover }) => mover === seat);
    if (!last?.blocked) return [];
    const values = { dice: diceText(last.dice), name: occupant(view, seat) };
    const lost = isYou(view, seat)
      ? say("You lost your turn with {dice}.", values)
      : say("{name} lost a turn with {dice}.", values);
    return [{ id: "lost-turn", text: `${lost} ${last.blocked}` }];
  });
}

/** @param {View} view @returns {Card[]} */
function oddPosition({ notice }) {
  return notice ? [{ id: "notice", text: notice }] : [];
}

/** @param {View} view @returns {Card[]} */
function crawford({ series, with_cube, turns, seats }) {
  const isNews = with_cube && series.crawford && turns.length < Object.keys(seats).length;
  return isNews ? [{ id: "crawford", text: say("Crawford game: a side needs one point, so nobody may double.") }] : [];
}

/** @param {View} view @returns {Card[]} */
function sharing(view) {
  const { seats } = view.you,
    unnamed = (/** @type {string} */ seat) => occupant(view, seat).startsWith(view.seats[seat].player?.name ?? "");
  if (seats.length < 2 || view.turns.length >= seats.length || !seats.every(unnamed)) return [];
  return [{ id: "sharing", text: say("Sharing this device?"), choices: [[say("Name the players"), "names"]] }];
}

/** @param {View} view @param {Moment} moment @returns {Card[]} */
function noShow({ seats, presence, to_move, turns, you }, { forfeitAt }) {
  const team = to_move && seats[to_move].team;
  const awaited = Object.keys(presence).filter((seat) => seats[seat].team === team);
  const hasPlayed = turns.some(({ mover, play }) => awaited.includes(mover) && play !== "pass");
  if (!forfeitAt || !you.team || !awaited.length || hasPlayed || awaited.some((seat) => presence[seat])) return [];
  const time = new Date(forfeitAt * 1000).toLocaleTimeString(locale, { timeStyle: "short" });
  return [{ id: "no-show", text: say("If the other side has not come by {time}, you win by forfeit.", { time }) }];
}
