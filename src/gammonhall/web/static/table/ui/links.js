// Links to pass on, each with a button to copy it and a QR code.

import { copy } from "../../lib/copy.js";
import { fill, find, html } from "../../lib/dom.js";
import { api } from "../../lib/site.js";
import { say } from "../../lib/words.js";
import { button, toast } from "./kit.js";

/** @typedef {{url: string, qr: string, local_only?: boolean}} Link */

/** @param {Link} link */
export function linkCard({ url, qr, local_only }) {
  const field = html("input", { readonly: true, value: url, "aria-label": say("Link") });
  field.addEventListener("focus", () => field.select());
  const copier = button(say("Copy link"), async () => {
    if (!await copy(field)) return toast(say("The link is selected: copy it from there."));
    copier.focus();
    toast(say("The link is copied."));
  }, "primary");
  // Closing the device's sheet rejects too, and is no failure.
  const sharer = "share" in navigator && button(say("Share"), () => navigator.share({ url }).catch(() => {}));
  return [
    html("div", { class: "link-row" }, field, copier, sharer),
    local_only && html(
      "p",
      { class: "notice warn local-only" },
      say(
        "This site listens on this machine only, so the link works nowhere else. To open it to your network, start it with",
      ),
      " ",
      html("code", {}, "gammonhall serve --host 0.0.0.0"),
      ".",
    ),
    html("img", { class: "qr", src: qr, alt: say("The link as a QR code"), width: 168, height: 168 }),
  ];
}

/** @param {string} table @returns {Promise<Link>} */
export function invitation(table) {
  return api("GET", `/api/tables/${table}/invitation`);
}

/** @param {string} title @param {string} explanation @param {Link} link */
function openLink(title, explanation, link) {
  find("#link-title").textContent = title;
  fill(find("#link-body"), html("p", {}, explanation), linkCard(link));
  find("#link", HTMLDialogElement).showModal();
}

/** @param {string} table */
export async function openInvitation(table) {
  openLink(
    say("Invite spectators"),
    say("Anybody with this link can watch. They see no team chat."),
    await invitation(table),
  );
}

/** @param {string} table */
export async function openPrivateLink(table) {
  const [link, { local_only }] = await Promise.all([api("POST", "/api/me/link", { table }), invitation(table)]);
  const explanation = say(
    "Open this link on your other device. Keep it to yourself: whoever opens it plays as you. It works once, within {minutes} minutes.",
    { minutes: Math.round(link.expires_in / 60) },
  );
  openLink(say("Move to another device"), explanation, { ...link, local_only });
}
