// Questions and notices that wait for the player: requests, absent players, and C11.

/** @import { Table } from "../main.js" */
import { announce } from "../../lib/announce.js";
import { find, html } from "../../lib/dom.js";
import { say } from "../../lib/words.js";
import { sound } from "../alerts.js";
import { isMine, isSeated, occupant } from "../view.js";
import { names } from "../words.js";
import { button, rebuild, report, setText } from "./kit.js";

/** A partner who reloads the page is away for a moment, which is not news. */
const SECONDS_BEFORE_NEWS = 3;

/** @typedef {[label: string, command: string, body?: Record<string, unknown>]} Choice */
/** @typedef {{id: string, text: string, wait?: string, choices?: Choice[], asks?: boolean}} Card */

/** @param {Table} table @returns {Card[]} */
function requestCards({ session: { view } }) {
  const { resignation, takeback } = view;
  /** @type {Card[]} */
  const cards = [];
  if (resignation) {
    /** @type {(label: string) => Choice} */
    const decline = (label) => [label, "decline", { what: "resign" }];
    cards.push(
      isMine(view, resignation.seat)
        ? { id: "resign", text: say("You have asked your partner to resign."), choices: [decline(say("Withdraw"))] }
        : {
          id: "resign",
          text: say("{name} would like to resign.", { name: occupant(view, resignation.seat) }),
          choices: [[say("Agree and resign"), "resign"], decline(say("Play on"))],
          asks: true,
        },
    );
  }
  if (takeback) {
    const mine = isMine(view, takeback.seat), asks = takeback.waiting_for.some((seat) => isMine(view, seat));
    const text = mine
      ? say("You ask to take back turn {turn}.", { turn: takeback.turn })
      : say("{name} asks to take back turn {turn}.", { name: occupant(view, takeback.seat), turn: takeback.turn });
    const waiting = say("Waiting for {names}.", { names: names(view, takeback.waiting_for) });
    /** @type {Choice} */
    const decline = [mine ? say("Withdraw") : say("Decline"), "decline", { what: "takeback" }];
    /** @type {Choice[]} */
    const choices = asks ? [[say("Allow"), "takeback"], decline] : mine ? [decline] : [];
    cards.push({ id: "takeback", text: asks ? text : `${text} ${waiting}`, choices, asks });
  }
  return cards;
}

/** @param {Table} table @returns {Card[]} */
function pauseCards({ session: { view } }) {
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

/** @param {Table} table @returns {Card[]} */
function absenceCards({ session: { view, stamps } }) {
  const { cover, abandon, abort } = view.offers, elapsed = (performance.now() - stamps.offers) / 1000;
  const onTurn = view.to_move ? occupant(view, view.to_move) : "";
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
    const name = occupant(view, seat), by = view.seats[seat].cover;
    /** @type {Choice[]} */
    const choices = [];
    if (by !== "partner") choices.push([say("Play their turns"), "cover", { seat, by: "me" }]);
    if (by !== "bot" && !view.rated) choices.push([say("Let a bot play"), "cover", { seat, by: "bot" }]);
    const text = !by
      ? say("{name} is away.", { name })
      : by === "bot"
      ? say("A bot plays until {name} is back.", { name })
      : say("You play until {name} is back.", { name });
    offer(
      { id: "cover", text, choices, asks: !by },
      seconds,
      (left) => say("You can take over in {left}\u00a0s.", { left }),
    );
  }
  if (abort !== null && abort <= elapsed) {
    cards.push({
      id: "abort",
      text: say("{name} has made no first play.", { name: onTurn }),
      choices: [[say("Call the game off"), "abort"]],
    });
  } else if (abandon !== null) {
    const card = { id: "abandon", text: say("{name} has left.", { name: onTurn }), asks: true };
    offer(
      { ...card, choices: [[say("Claim the win"), "abandon"]] },
      abandon,
      (left) => say("You can claim the win in {left}\u00a0s.", { left }),
    );
  }
  return cards;
}

/** @param {Table} table @returns {Card[]} */
function noticeCards({ session: { view }, playback }) {
  return view.notice && playback.mode !== "browsing" ? [{ id: "notice", text: view.notice }] : [];
}

/** @param {Table} table */
export function mountCards(table) {
  const { session } = table, element = find("#cards");
  /** @type {string[]} */
  let told = [];

  /** @param {Card} card */
  const build = ({ id, text, wait, choices = [], asks }) =>
    html(
      "div",
      { class: asks ? "notice warn" : "notice", "data-card": id },
      html("p", {}, text, wait !== undefined && html("span", { class: "wait" })),
      choices.map(([label, command, body], at) =>
        button(label, () => report(session.send(command, body)), asks && !at ? "small primary" : "small")
      ),
    );

  return () => {
    const playing = session.view.status === "playing";
    const cards = playing ? [requestCards, pauseCards, absenceCards, noticeCards].flatMap((of) => of(table)) : [];
    rebuild(element, cards.map((card) => ({ ...card, wait: Boolean(card.wait) })), () => cards.map(build));
    cards.forEach(({ text, wait, asks }, at) => {
      const countdown = element.children[at].querySelector(".wait");
      if (countdown) setText(countdown, ` ${wait}`);
      if (told.includes(text)) return;
      announce(countdown ? `${text} ${wait}` : text);
      if (asks) sound("message");
    });
    told = cards.map(({ text }) => text);
  };
}
