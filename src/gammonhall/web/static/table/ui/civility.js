// Reporting a message and blocking its writer.

/** @import { Table } from "../main.js" */
/** @import { ChatMessage } from "../view.js" */
import { readPages } from "../../pages/pager.js";
import { find } from "../../lib/dom.js";
import { api } from "../../lib/site.js";
import { say } from "../../lib/words.js";
import { report, toast } from "./kit.js";

/** @param {Table} table */
export function civility({ session, refresh }) {
  const dialog = find("#complaint", HTMLDialogElement), reason = find("#complaint-reason", HTMLInputElement);
  /** Null until the list has arrived, so that no blocked message flashes up. @type {Set<string> | null} */
  let blocked = session.view.you.id ? null : new Set();
  /** @type {ChatMessage} */
  let chosen;

  if (!blocked) {
    readPages("/api/me/blocks", Infinity).then(({ items }) => items.map(({ id }) => id), () => []).then((ids) => {
      blocked = new Set(ids);
      refresh();
    });
  }

  find("#complaint-report").addEventListener("click", () => {
    const body = { message: chosen.id, reason: reason.value.trim() || undefined };
    report(api("POST", `/api/tables/${session.id}/report`, body).then(() => toast(say("The message is reported."))));
  });
  find("#complaint-block").addEventListener("click", () => {
    const { id, name } = chosen.player;
    report(
      api("PUT", `/api/me/blocks/${id}`).then(() => {
        blocked?.add(id);
        toast(say("{name} is blocked. You can undo that on your account page.", { name }));
        refresh();
      }),
    );
  });

  return {
    /** @param {ChatMessage} message */
    hides: ({ player }) => player.id !== session.view.you.id && (blocked?.has(player.id) ?? true),
    /** @param {ChatMessage} message */
    complain(message) {
      chosen = message;
      find("#complaint-title").textContent = message.player.name;
      find("#complaint-text").textContent = message.text;
      reason.value = "";
      dialog.showModal();
    },
  };
}
