// The team's chat and the table's (T3), and the tabs that choose between them and the moves.

/** @import { Table } from "../main.js" */
/** @import { Channel, ChatMessage, View } from "../view.js" */
import { announce } from "../../lib/announce.js";
import { assign, find } from "../../lib/dom.js";
import { ensureGuest, signedOut, viewer } from "../../lib/identity.js";
import { plural, say } from "../../lib/words.js";
import { nameOf } from "../../pages/names.js";
import { sound } from "../alerts.js";
import { Shelf } from "../net/shelf.js";
import { prefs } from "../prefs.js";
import { actingSeat, hasOtherPeople, humanPartner, isSeated, occupant, partnerSeat } from "../view.js";
import { chatLog } from "./chat_log.js";
import { civility } from "./civility.js";
import { button, rebuild, report, setText } from "./kit.js";

const PHRASES = {
  team: [say("Your call"), say("Wait a moment"), say("Play safe"), say("Go for it"), say("Nice one")],
  table: [say("Hello"), say("Good luck"), say("Well played"), say("Thanks"), say("Good game")],
};
const MUTES = { team: prefs.muteTeam, table: prefs.muteTable };
/** @type {Channel[]} */
const CHANNELS = ["team", "table"];

/** Why the viewer cannot write, in few enough words for the field; empty if they can. @param {View} view */
function whyBarred(view) {
  const player = viewer.get();
  if (!view.you.id && signedOut.get()) return say("Sign in to write");
  if (player?.banned) return say("You are banned");
  if ((player?.muted_until ?? 0) > Date.now() / 1000) return say("The operator has muted you");
  return view.rated && view.status === "playing" && !isSeated(view) ? say("Players only, until the end") : "";
}

/** @param {Table} table */
export function mountChat(table) {
  const { session, refresh } = table;
  const root = find("#table"), panel = find("#chat"), input = find("#chat-text", HTMLInputElement);
  const tabs = [...find("#tabs").querySelectorAll("button")].filter((tab) => tab.dataset.tab), mute = find("#mute");
  const { hides, complain } = civility(table), showLog = chatLog(table, complain);
  /** @type {Shelf<{team?: string, table?: string}>} */
  const lastRead = new Shelf(session.id, "read");
  /** @type {Shelf<{channel: Channel, moves: boolean, early?: boolean}>} */
  const chosen = new Shelf(session.id, "tab");
  const unsent = { team: "", table: "" };
  /** @type {Channel} */
  let channel = "table";

  /** @param {Channel} from */
  const heard = (from) =>
    session.view.chat.filter((message) =>
      message.channel === from && !hides(message) && (!MUTES[from].get() || message.player.id === session.view.you.id)
    );

  /** @param {ChatMessage} message */
  const isTheirs = (message) => message.player.id !== session.view.you.id;

  const isWaiting = () => root.dataset.status === "waiting";

  /** @param {Channel} channel */
  function turnTo(channel, moves = false) {
    chosen.write({ channel, moves, early: isWaiting() });
    table.panel.uncover();
  }

  /** @param {string} text @param {Channel} to */
  async function post(text, to) {
    if (!session.view.you.id) {
      await ensureGuest();
      session.reconnect();
    }
    await session.send("chat", { channel: to, text, seat: actingSeat(session.view) });
  }

  find("#chat-form").addEventListener("submit", (event) => {
    event.preventDefault();
    const text = input.value.trim(), to = channel;
    if (!text) return;
    input.value = "";
    report(
      post(text, to).catch((error) => {
        if (to === channel) input.value ||= text;
        else unsent[to] ||= text;
        throw error;
      }),
    );
  });
  // Whatever changes at the table, words that were begun for one audience never go to another.
  input.addEventListener(
    "input",
    () => chosen.write({ channel, moves: false, early: isWaiting() || chosen.read()?.early }),
  );
  // In a low panel the phrases are there only while the field has the focus, so a tap on one must not take it.
  find("#phrases").addEventListener("mousedown", (event) => event.preventDefault());
  mute.addEventListener("click", () => {
    MUTES[channel].set(!MUTES[channel].get());
    refresh();
  });
  for (const tab of tabs) {
    tab.addEventListener("click", () => {
      const picked = CHANNELS.find((name) => name === tab.dataset.tab);
      turnTo(picked ?? channel, !picked);
      refresh();
    });
  }

  /** @param {View} view */
  function choose(view) {
    const partner = humanPartner(view) && partnerSeat(view), waiting = isWaiting();
    const hasTeam = partner !== null || view.chat.some((message) => message.channel === "team");
    // Plans are for the partner, so the waiting room's choice lapses as soon as the line begun there is finished.
    if (chosen.read()?.early && !waiting && !input.value) {
      chosen.write({ channel: "team", moves: !hasOtherPeople(view) });
    }
    const choice = chosen.read() ?? { channel: waiting ? "table" : "team", moves: !hasOtherPeople(view) };
    const next = hasTeam ? choice.channel : "table";
    if (next !== channel) [unsent[channel], input.value, channel] = [input.value, unsent[next], next];
    // With nobody to talk to, the moves have all the room until a spectator writes or the player asks for the chat.
    const alone = choice.moves && !waiting && !hasOtherPeople(view) && !view.chat.length;
    assign(root, { "data-panel": choice.moves && !waiting ? "moves" : "chat", "data-alone": alone });
    return { partner, hasTeam };
  }

  function render() {
    const { view } = session, { partner, hasTeam } = choose(view), muted = MUTES[channel].get();
    const { covered } = table.panel,
      visible = panel.offsetHeight > 0 && !covered,
      messages = heard(channel),
      newest = messages.at(-1)?.id;
    if (visible && !document.hidden && lastRead.read()?.[channel] !== newest) {
      lastRead.write({ ...lastRead.read(), [channel]: newest });
    }
    for (const tab of tabs) {
      const name = CHANNELS.find((name) => name === tab.dataset.tab);
      assign(tab, { "aria-pressed": String(name ? visible && name === channel : !visible && !covered) });
      if (!name) continue;
      const all = heard(name), from = all.findIndex(({ id }) => id === lastRead.read()?.[name]) + 1;
      const unread = all.slice(from).filter(isTheirs).length, mark = find(".unread", HTMLElement, tab);
      setText(mark, String(unread));
      assign(mark, { hidden: !unread, "aria-label": plural("{count} unread", "{count} unread", unread) });
      assign(tab, { hidden: name === "team" && !hasTeam });
    }
    const audience = channel === "table"
      ? say("To everybody")
      : partner
      ? say("Only to {name}", { name: occupant(view, partner) })
      : say("Only to your team");
    const barred = whyBarred(view);
    assign(panel, { "data-channel": channel, "aria-label": channel === "team" ? say("Team chat") : say("Table chat") });
    assign(input, { placeholder: barred || audience, "aria-label": audience });
    input.disabled = Boolean(barred);
    assign(mute, { "aria-pressed": String(muted) });
    rebuild(
      find("#phrases"),
      [channel, barred],
      () => barred ? [] : PHRASES[channel].map((text) => button(text, () => report(post(text, channel)), "small")),
    );
    showLog(channel, messages, muted);
  }

  return {
    render,
    /** @param {View | null} before */
    update(before) {
      if (!before || before.chat === session.view.chat) return;
      const known = new Set(before.chat.map(({ id }) => id));
      const fresh = CHANNELS.flatMap(heard).filter((message) => isTheirs(message) && !known.has(message.id));
      for (const { player, channel, text } of fresh) {
        announce(
          channel === "team"
            ? say("{name}, to the team: {text}", { name: nameOf(player), text })
            : say("{name}, to the table: {text}", { name: nameOf(player), text }),
        );
      }
      if (fresh.length) sound("message");
    },
    action: {
      run() {
        turnTo(channel);
        render();
        input.focus();
      },
    },
  };
}
