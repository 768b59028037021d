// The team's chat and the table's (T3), and the tabs that choose between them and the moves.

/** @import { Table } from "../main.js" */
/** @import { Channel, ChatMessage, View } from "../view.js" */
import { announce } from "../../lib/announce.js";
import { assign, find } from "../../lib/dom.js";
import { ensureGuest } from "../../lib/identity.js";
import { plural, say } from "../../lib/words.js";
import { sound } from "../alerts.js";
import { Shelf } from "../net/shelf.js";
import { prefs } from "../prefs.js";
import { hasOtherPeople, humanPartner, isSeated } from "../view.js";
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

/** @param {Table} table */
export function mountChat(table) {
  const { session, refresh } = table;
  const root = find("#table"), panel = find("#chat"), input = find("#chat-text", HTMLInputElement);
  const tabs = [...find("#tabs").querySelectorAll("button")], mute = find("#mute");
  const { hides, complain } = civility(table), showLog = chatLog(table, complain);
  /** @type {Shelf<{team?: string, table?: string}>} */
  const lastRead = new Shelf(session.id, "read");
  /** @type {Shelf<{channel: Channel, moves: boolean}>} */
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

  /** @param {string} text @param {Channel} to */
  async function post(text, to) {
    if (!session.view.you.id) {
      await ensureGuest();
      session.reconnect();
    }
    await session.send("chat", { channel: to, text });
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
  input.addEventListener("input", () => chosen.write({ channel, moves: false }));
  // In a low panel the phrases are there only while the field has the focus, so a tap on one must not take it.
  find("#phrases").addEventListener("mousedown", (event) => event.preventDefault());
  mute.addEventListener("click", () => {
    MUTES[channel].set(!MUTES[channel].get());
    refresh();
  });
  for (const tab of tabs) {
    tab.addEventListener("click", () => {
      const picked = CHANNELS.find((name) => name === tab.dataset.tab);
      chosen.write({ channel: picked ?? channel, moves: !picked });
      refresh();
    });
  }

  /** @param {View} view */
  function choose(view) {
    const partner = humanPartner(view), waiting = root.dataset.status === "waiting";
    const hasTeam = partner !== null || view.chat.some((message) => message.channel === "team");
    const choice = chosen.read() ?? { channel: waiting ? "table" : "team", moves: !hasOtherPeople(view) };
    const next = hasTeam ? choice.channel : "table";
    if (next !== channel) [unsent[channel], input.value, channel] = [input.value, unsent[next], next];
    assign(root, { "data-panel": choice.moves && !waiting ? "moves" : "chat" });
    return { partner, hasTeam };
  }

  function render() {
    const { view } = session, { partner, hasTeam } = choose(view), muted = MUTES[channel].get();
    const visible = panel.offsetHeight > 0, messages = heard(channel), newest = messages.at(-1)?.id;
    if (visible && !document.hidden && lastRead.read()?.[channel] !== newest) {
      lastRead.write({ ...lastRead.read(), [channel]: newest });
    }
    for (const tab of tabs) {
      const name = CHANNELS.find((name) => name === tab.dataset.tab);
      assign(tab, { "aria-pressed": String(name ? visible && name === channel : !visible) });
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
      ? say("Only to {name}", { name: partner.name })
      : say("Only to your team");
    const barred = view.rated && view.status === "playing" && !isSeated(view);
    assign(panel, { "data-channel": channel, "aria-label": channel === "team" ? say("Team chat") : say("Table chat") });
    assign(input, { placeholder: barred ? say("Players only, until the end") : audience, "aria-label": audience });
    input.disabled = barred;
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
            ? say("{name}, to the team: {text}", { name: player.name, text })
            : say("{name}, to the table: {text}", { name: player.name, text }),
        );
      }
      if (fresh.length) sound("message");
    },
    action: {
      run() {
        chosen.write({ channel, moves: false });
        render();
        input.focus();
      },
    },
  };
}
