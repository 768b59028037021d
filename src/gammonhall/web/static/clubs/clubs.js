// The player's clubs, and starting one.

import { find, html } from "../lib/dom.js";
import { ensureGuest } from "../lib/identity.js";
import { arrival } from "../lib/news.js";
import { api, url } from "../lib/site.js";
import { say } from "../lib/words.js";
import { onSubmit } from "../pages/forms.js";
import { Pager } from "../pages/pager.js";

/** @param {{id: string, name: string, organiser: boolean}} club */
function clubRow({ id, name, organiser }) {
  const link = html("a", { class: "whole", href: url(`/clubs/${id}`) }, html("strong", {}, html("bdi", {}, name)));
  return html("li", {}, link, organiser && html("span", { class: "tag" }, say("Organiser")));
}

onSubmit(find("#found", HTMLFormElement), async ({ club, name }) => {
  await ensureGuest(name);
  const { id } = await api("POST", "/api/clubs", { name: club });
  location.assign(url(`/clubs/${id}`));
});

const you = await arrival.catch(() => null);
find("#yours").hidden = !you;
find("#own-name").hidden = Boolean(you);
find("#as-guest").hidden = Boolean(you?.account);
if (you) new Pager("#clubs", "/api/me/clubs", clubRow).load();
