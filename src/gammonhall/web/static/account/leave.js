// Leaving this device, by signing out or by deleting the account.

import { refreshViewer } from "../app/header.js";
import { api, url } from "../lib/site.js";
import { forgetDevice } from "./push.js";

/** @param {string} route @param {object} [body] */
export async function leave(route, body) {
  await api("POST", route, body);
  await forgetDevice();
  await refreshViewer();
  location.assign(url("/"));
}
