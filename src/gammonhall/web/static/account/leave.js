// Leaving this device, by signing out or by deleting the account.

import { refreshViewer } from "../lib/identity.js";
import { api, url } from "../lib/site.js";

/** The next person here must not be told of this one's games. */
async function endNotifications() {
  const registration = await navigator.serviceWorker.getRegistration();
  await (await registration?.pushManager.getSubscription())?.unsubscribe();
}

/** @param {string} route @param {object} [body] */
export async function leave(route, body) {
  await api("POST", route, body);
  // A browser that refuses this has no worker, and so no subscription.
  await endNotifications().catch(() => {});
  await refreshViewer();
  location.assign(url("/"));
}
