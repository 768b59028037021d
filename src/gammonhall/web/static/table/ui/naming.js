// A name for each seat of a device that several people share.

/** @import { Session } from "../net/session.js" */
import { checkerBadge, seatName } from "../../board/index.js";
import { fill, find, html } from "../../lib/dom.js";
import { reasonOf } from "../../lib/site.js";
import { occupant } from "../view.js";

/** @param {Session} session */
export function openNaming(session) {
  const { view } = session, dialog = find("#naming", HTMLDialogElement), problem = find("#naming-problem");
  const fields = view.you.seats.map((seat) =>
    html("input", { name: seat, placeholder: occupant(view, seat), maxlength: 30, autocomplete: "off" })
  );
  const label = (/** @type {HTMLInputElement} */ field) =>
    html("label", { class: "field" }, html("span", {}, checkerBadge(field.name), " ", seatName(field.name)), field);
  fill(find("#naming-fields"), fields.map(label));
  problem.hidden = true;
  find("#naming-form", HTMLFormElement).onsubmit = async (event) => {
    event.preventDefault();
    try {
      for (const { name: seat, value } of fields) {
        if (value.trim()) await session.send("name", { seat, name: value.trim() });
      }
      dialog.close();
    } catch (error) {
      problem.textContent = reasonOf(error);
      problem.hidden = false;
    }
  };
  dialog.showModal();
  fields[0].focus();
}
