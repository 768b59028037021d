// One channel's messages. The number of a point in them lights it up on the board.

/** @import { Table } from "../main.js" */
/** @import { Channel, ChatMessage } from "../view.js" */
import { checkerBadge, keyOf } from "../../board/index.js";
import { find, html } from "../../lib/dom.js";
import { say } from "../../lib/words.js";
import { nameOf } from "../../pages/names.js";
import { occupant } from "../view.js";
import { rebuild } from "./kit.js";

const LIT_BY_A_TAP = 2500;
const EMPTY = {
  team: say("Only your partner can read this."),
  table: say("Everybody here can read this."),
};

/** @param {Table} table @param {(message: ChatMessage) => void} complain */
export function chatLog({ session, board }, complain) {
  const log = find("#chat-log");
  const points = new Set([...find("#board").querySelectorAll("[data-place]")].map((p) => p.getAttribute("data-place")));
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  let shown = "";

  /** @param {string | null} point */
  function light(point) {
    clearTimeout(timer);
    board.light(point);
  }

  /** @param {string} point @param {string | null} seat of the speaker, whose numbers are meant */
  const pointer = (point, seat) =>
    html("span", {
      class: "point",
      onpointerenter: () => light(keyOf(board.variant, { seat: seat ?? board.reader, place: point }).split(":")[0]),
      onpointerleave(/** @type {PointerEvent} */ { pointerType }) {
        timer = setTimeout(() => light(null), pointerType === "mouse" ? 0 : LIT_BY_A_TAP);
      },
    }, point);

  /** @param {ChatMessage} message */
  const words = ({ text, seat }) =>
    text.split(/\b([1-9]\d?)\b/).map((part, at) => at % 2 && points.has(part) ? pointer(part, seat) : part);

  /** @param {ChatMessage} message */
  function line(message) {
    const { player, seat } = message, { seats, you: { id } } = session.view;
    const name = seat && seats[seat].player?.id === player.id ? occupant(session.view, seat) : nameOf(player);
    const label = say("Report or block {name}", { name });
    const options = { type: "button", class: "quiet", "aria-label": label, title: label };
    return html(
      "p",
      { class: "message" },
      id && player.id !== id && html("button", { ...options, onclick: () => complain(message) }),
      seat && checkerBadge(seat),
      html("bdi", { class: "speaker" }, name),
      player.bot && [" ", html("small", { class: "tag" }, say("BOT"))],
      !seat && html("span", { class: "muted" }, ` ${say("(watching)")}`),
      " ",
      html("bdi", { class: "said" }, words(message)),
    );
  }

  /** @param {Channel} channel @param {ChatMessage[]} messages @param {boolean} muted */
  return (channel, messages, muted) => {
    const sending = session.pending("chat").filter((command) => command.channel === channel).map(({ text }) => text);
    const atEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 24;
    const note = muted ? say("This chat is muted.") : !messages.length && !sending.length && EMPTY[channel];
    const changed = rebuild(log, [messages.length, messages.at(-1)?.id, sending, note, session.view.seats], () => [
      ...messages.map(line),
      ...sending.map((text) => html("p", { class: "muted" }, say("Sending: {text}", { text }))),
      note && html("p", { class: "muted" }, note),
    ]);
    const frame = `${channel} ${log.clientHeight}`;
    if (frame !== shown || (changed && (atEnd || sending.length))) log.scrollTop = log.scrollHeight;
    shown = frame;
  };
}
