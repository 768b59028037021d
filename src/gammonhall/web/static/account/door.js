// Signing up, signing in and recovering an account: one form each, sent to the route that it names.

import { onSubmit } from "../pages/forms.js";
import { find } from "../lib/dom.js";
import { refreshViewer } from "../lib/identity.js";
import { arrival } from "../lib/news.js";
import { api, url } from "../lib/site.js";
import { say } from "../lib/words.js";
import { offerReveals, showCodes } from "./secret.js";

const form = find("#door", HTMLFormElement);
const next = destination();

/** Where the visitor was going, if that is a page of this site; otherwise the lobby. */
function destination() {
  const asked = new URLSearchParams(location.search).get("next") ?? "";
  return /^(\/[\w-]+)+$/.test(asked) ? asked : "/lobby";
}

const goOn = () => location.replace(url(next) + location.hash);

onSubmit(form, async (values) => {
  const route = new URL(form.action).pathname.slice(url("").length);
  const { recovery_codes } = await api("POST", route, { ...values, name: values.name.trim() });
  // The codes come only once, so they are shown whatever becomes of this request.
  const viewer = await refreshViewer().catch(() => undefined);
  if (recovery_codes) return welcome(recovery_codes);
  if (viewer === null) throw new Error(say("Signing in needs a cookie. Allow cookies for this site and try again."));
  goOn();
});

/** @param {string[]} codes */
function welcome(codes) {
  form.hidden = true;
  find("#welcome").hidden = false;
  showCodes(codes);
  find("#welcome h1").focus();
  find("#continue").addEventListener("click", goOn);
}

offerReveals();
for (const link of form.querySelectorAll("a")) Object.assign(link, { search: location.search, hash: location.hash });

const viewer = await arrival.catch(() => null);
if (viewer?.account) goOn();
else if (viewer) form.querySelector("[data-for=guest]")?.removeAttribute("hidden");
