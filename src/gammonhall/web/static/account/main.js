// The account's page.

/** @import { Known } from "../lib/identity.js" */
/** @import { Player } from "../pages/types.js" */
import { offerDownloads } from "../pages/download.js";
import { ask } from "../pages/forms.js";
import { Pager } from "../pages/pager.js";
import { momentText, playerLink } from "../pages/pieces.js";
import { find, html } from "../lib/dom.js";
import { viewer } from "../lib/identity.js";
import { arrival } from "../lib/news.js";
import { api, url } from "../lib/site.js";
import { say } from "../lib/words.js";
import { button, report, toast } from "../table/ui/kit.js";
import { leave } from "./leave.js";
import { offerNotifications } from "./push.js";
import { offerReveals, showCodes, showSecret } from "./secret.js";

/** What each dialog does. @type {Record<string, import("../pages/forms.js").Action>} */
const ACTIONS = {
  async "new-password"(values) {
    await api("POST", "/api/me/password", values);
    toast(say("Your password is changed."));
    offerNotifications();
  },
  async "new-codes"(values) {
    showCodes((await api("POST", "/api/me/recovery-codes", values)).recovery_codes);
    showNext("#codes-dialog");
  },
  async "new-token"(values) {
    showSecret("#token", [(await api("POST", "/api/me/token", values)).token], "gammonhall-token.txt");
    showNext("#token-dialog");
  },
  async "mark-bot"(values) {
    await api("POST", "/api/me/bot", values);
    showParts({ bot: true, person: false });
  },
  everywhere: () => leave("/api/me/sign-out", { everywhere: true }),
  delete: (values) => leave("/api/me/delete", values),
};

/** Closes the open dialog first, so that the focus finds its way back to the page. @param {string} selector */
function showNext(selector) {
  find("dialog[open]", HTMLDialogElement).close();
  find(selector, HTMLDialogElement).showModal();
}

/** @param {Known} player */
function sanction({ banned, muted_until }) {
  if (banned) {
    return say("You are banned from playing here. You can still watch, download your data and delete your account.");
  }
  return muted_until ? say("You cannot write in chats until {moment}.", { moment: momentText(muted_until) }) : "";
}

/** @param {Record<string, boolean>} kinds */
function showParts(kinds) {
  for (const [kind, applies] of Object.entries(kinds)) {
    for (const part of document.querySelectorAll(`main [data-for=${kind}]`)) part.toggleAttribute("hidden", !applies);
  }
}

/** @param {Known | null} player null if this device has been signed out meanwhile, which a banner says */
function show(player) {
  find("#settings").hidden = find("#sign-out").hidden = !player;
  if (!player) return;
  const { name, account } = player;
  showParts({ account, guest: !account });
  find("#who").textContent = account
    ? say("You are signed in as {name}.", { name })
    : say("You are playing as the guest {name}.", { name });
  find("#sanction").textContent = sanction(player);
  find("#sanction").hidden = !sanction(player);
  find("#username", HTMLInputElement).defaultValue = name;
  const password = find("#delete-password", HTMLFieldSetElement);
  password.hidden = password.disabled = !account;
}

/** @type {Pager<Player>} */
const blocked = new Pager("#blocked", "/api/me/blocks", (player) => {
  const unblock = () => report(api("DELETE", `/api/me/blocks/${player.id}`).then(() => blocked.load()));
  return html("li", {}, playerLink(player), button(say("Unblock"), unblock, "small"));
});

for (const opener of document.querySelectorAll("button")) {
  const id = opener.dataset.opens;
  if (id) opener.addEventListener("click", () => ask(id, ACTIONS[id]));
}
find("#sign-out").addEventListener("click", () => report(leave("/api/me/sign-out")));
// Only some browsers let a page offer this; the others have it in their menu.
addEventListener("beforeinstallprompt", (/** @type {any} */ offer) => {
  find("#install").hidden = false;
  find("#install button").onclick = () => report(offer.prompt().finally(() => find("#install").hidden = true));
});
offerReveals();
offerDownloads();
report(arrival.then(async (player) => {
  if (!player) return location.replace(url("/sign-in", { next: "/account" }));
  show(player);
  showParts({ bot: player.bot, person: !player.bot });
  viewer.watch(show);
  await Promise.all([blocked.load(), offerNotifications()]);
}));
