// Opting in to notifications on this device.

import { installWorker } from "../app/header.js";
import { find } from "../lib/dom.js";
import { api, Problem } from "../lib/site.js";
import { say } from "../lib/words.js";

/** Why this browser cannot be notified, if it cannot. */
function obstacle() {
  if (!isSecureContext) {
    return say(
      "Browsers allow notifications only over HTTPS, and this site is on plain HTTP. Whoever runs it can change that.",
    );
  }
  if (!("serviceWorker" in navigator && "PushManager" in self && "Notification" in self)) {
    return say(
      "This browser offers no notifications here. On an iPhone or iPad, choose Share, then Add to Home Screen, and open Gammonhall from there.",
    );
  }
  if (Notification.permission === "denied") {
    return say(
      "This browser blocks notifications from this site. Allow them in its settings for the site, then reload this page.",
    );
  }
  return null;
}

async function subscription() {
  const registration = await navigator.serviceWorker?.getRegistration();
  return await registration?.pushManager?.getSubscription() ?? null;
}

/** @param {PushSubscription} subscribed */
function register(subscribed) {
  const { endpoint, keys } = subscribed.toJSON();
  return api("POST", "/api/push/subscribe", { endpoint, keys });
}

async function turnOn() {
  if (await Notification.requestPermission() !== "granted") return;
  const [{ key }] = await Promise.all([api("GET", "/api/push"), installWorker()]);
  const { pushManager } = await navigator.serviceWorker.ready;
  await register(await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key }));
}

async function turnOff() {
  const subscribed = await subscription();
  if (!subscribed) return;
  await api("POST", "/api/push/unsubscribe", { endpoint: subscribed.endpoint });
  await subscribed.unsubscribe();
}

/** Does the work, then shows how things stand. @param {() => Promise<unknown>} work */
async function settle(work) {
  const state = find("#push-state"), button = find("#push-switch", HTMLButtonElement);
  let trouble = null, on = false;
  button.onclick = null;
  try {
    if (!obstacle()) await work();
    on = !obstacle() && await subscription() !== null;
  } catch (error) {
    trouble = error instanceof Problem
      ? error.detail
      : say("This browser could not reach its notification service. That can happen in a private window.");
  }
  trouble = obstacle() ?? trouble;
  state.className = `notice ${trouble ? "warn" : on ? "good" : ""}`;
  state.textContent = trouble ?? (on ? say("Notifications are on.") : say("Notifications are off."));
  button.hidden = obstacle() !== null;
  button.textContent = on ? say("Turn off") : say("Turn on");
  button.classList.toggle("primary", !on);
  button.onclick = () => settle(on ? turnOff : turnOn);
}

export function offerNotifications() {
  // Sent again: the player or the language may have changed, and a new password ends all subscriptions.
  return settle(async () => {
    const subscribed = await subscription();
    if (subscribed) await register(subscribed);
  });
}
