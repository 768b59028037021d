// Shows the player's news over whatever page is open.

/** @import { News } from "../lib/news_line.js" */
import { fill, html } from "../lib/dom.js";
import { signedOut } from "../lib/identity.js";
import { line, onNews } from "../lib/news.js";
import { url } from "../lib/site.js";
import { say } from "../lib/words.js";

const shelf = html("section", { id: "news", "aria-label": say("News for you"), "aria-live": "polite" });
/** @type {Map<string, HTMLElement>} */
const shown = new Map();

/** @param {string} id @param {HTMLElement | null} banner */
function place(id, banner) {
  shown.get(id)?.remove();
  shown.delete(id);
  if (!banner) return;
  shown.set(id, banner);
  shelf.append(banner);
}

/** @param {string} kind @param {string} text @param {(HTMLElement | false)[]} choices */
function banner(kind, text, choices) {
  return html("div", { class: "banner card", "data-type": kind }, html("p", {}, text), fill(html("div"), choices));
}

/** @param {string} label @param {() => void} onclick */
function button(label, onclick) {
  return html("button", { type: "button", class: "small", onclick }, label);
}

/** @param {News} news */
function show({ type, id, text, table }) {
  if (!id) return;
  if (!text) return place(id, null);
  // A table's page says for itself what has happened there.
  if (table && location.pathname === url(`/t/${table}`)) return line.markRead(id);
  place(
    id,
    banner(type, text, [
      table && html("a", { class: "button small", href: url(`/t/${table}`) }, say("Go to the table")),
      button(say("OK"), () => line.markRead(id)),
    ]),
  );
}

function showSignedOut() {
  const was = signedOut.get();
  place(
    "signed-out",
    was && banner("signed_out", say("This device is no longer signed in as {name}.", { name: was.name }), [
      html("a", { class: "button small primary", href: url("/sign-in") }, say("Sign in")),
      button(say("Go on as a new guest"), () => signedOut.set(null)),
    ]),
  );
}

document.body.prepend(shelf);
onNews("*", show);
showSignedOut();
signedOut.watch(showSignedOut);
