// The account's corner of the header. It also puts the service worker in place.

import { find } from "../lib/dom.js";
import { refreshViewer, viewer } from "../lib/identity.js";
import { url } from "../lib/site.js";
import { arrival } from "../lib/news.js";

export { arrival, refreshViewer };

const menu = find("#account-menu", HTMLDetailsElement), signIn = find("#sign-in-link", HTMLAnchorElement);
const signOut = find("#menu-sign-out");

/** @param {import("../lib/identity.js").Known | null} viewer */
function show(viewer) {
  signIn.hidden = viewer !== null;
  menu.hidden = viewer === null;
  if (!viewer) return;
  find("#account-name").textContent = viewer.name;
  find("#profile-link", HTMLAnchorElement).href = url(`/players/${viewer.id}`);
  signOut.hidden = !viewer.account;
  for (const link of menu.querySelectorAll("a")) {
    link.hidden = link.dataset.for === "guest" ? viewer.account : link.dataset.for === "operator" && !viewer.operator;
  }
}

/** Rejects where the browser allows no worker, as over plain HTTP. */
export async function installWorker() {
  return await navigator.serviceWorker.register(url("/worker.js"));
}

// Neither is worth a complaint: the page itself says so if the server is out of reach, and works without a worker.
arrival.then(installWorker).catch(() => {});
show(viewer.get());
viewer.watch(show);
document.addEventListener("click", (event) => menu.open &&= event.composedPath().includes(menu));
signOut.addEventListener("click", () => {
  // Fetched only now, to keep every page light. The account's page has room to say why it fails.
  import("../account/leave.js").then(({ leave }) => leave("/api/me/sign-out")).catch(() =>
    location.assign(url("/account"))
  );
});
menu.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  menu.open = false;
  find("summary", HTMLElement, menu).focus();
});
