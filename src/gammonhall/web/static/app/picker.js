// Choosing another player: somebody who is online, or any account by its name.

/** @import { Player } from "../pages/types.js" */
import { fill, html } from "../lib/dom.js";
import { viewer } from "../lib/identity.js";
import { api } from "../lib/site.js";
import { say } from "../lib/words.js";
import { onSubmit } from "../pages/forms.js";
import { Pager } from "../pages/pager.js";
import { playerName } from "../pages/names.js";

/**
 * @param {string} title
 * @returns {Promise<Player | null>} null if the dialog is closed without a choice
 */
export function pickPlayer(title) {
  /** @type {Player | null} */
  let chosen = null;
  const dialog = html("dialog", { id: "picker", "aria-labelledby": "picker-title" });
  const alert = () => html("p", { class: "notice danger", role: "alert", hidden: true });
  const name = html("input", {
    name: "name",
    maxlength: 30,
    autocomplete: "off",
    autocapitalize: "none",
    required: true,
  });
  const form = html(
    "form",
    { class: "stack" },
    html("h2", { id: "picker-title", tabindex: -1, autofocus: true }, title),
    html(
      "fieldset",
      { id: "candidates" },
      html("legend", {}, say("Online now")),
      html("ul", { "data-items": true }),
      html("p", { class: "muted", "data-empty": true, hidden: true }, say("Nobody else is online.")),
      alert(),
      html("button", { type: "button", class: "small", "data-more": true, hidden: true }, say("Show more")),
    ),
    html("label", { class: "field" }, say("Or an account’s name"), name),
    alert(),
    html(
      "div",
      { class: "row" },
      html("button", { class: "primary" }, say("Choose")),
      html("button", { type: "button", class: "quiet", onclick: () => dialog.close() }, say("Cancel")),
    ),
  );
  /** @param {Player} player */
  const choose = (player) => {
    chosen = player;
    dialog.close();
  };
  /** @param {Player} player */
  const isOther = (player) => player.id !== viewer.get()?.id;
  /** @param {Player} player */
  const candidate = (player) =>
    html("li", {}, html("button", { type: "button", onclick: () => choose(player) }, playerName(player)));

  document.body.append(fill(dialog, form));
  onSubmit(form, async () => {
    const player = await api("GET", "/api/players", { name: name.value.trim() });
    if (!isOther(player)) throw new Error(say("That is you. Choose somebody else."));
    choose(player);
  });
  new Pager("#candidates", "/api/lobby/online", candidate, (players) => players.filter(isOther)).load();
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(chosen);
    })
  );
}
