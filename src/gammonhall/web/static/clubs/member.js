/** @import { Player } from "../pages/types.js" */
/** @import { Member } from "./types.js" */
import { html } from "../lib/dom.js";
import { say } from "../lib/words.js";
import { playerLink } from "../pages/names.js";

/** @param {Member} member @param {Player} player @param {(() => void) | false} change */
export function memberChip({ organiser, no_device }, player, change) {
  const role = organiser ? say("Organiser") : no_device && say("No device");
  const label = say("Change the role of {name}", { name: player.name });
  return html(
    "li",
    {},
    playerLink(player),
    role && html("span", { class: "tag" }, role),
    change &&
      html("button", { type: "button", class: "button small quiet", "aria-label": label, onclick: change }, "⋮"),
  );
}
