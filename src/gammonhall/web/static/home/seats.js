// The set-up form's seats: who takes each, and what a shared device's seats are called.

/** @import { Player } from "../pages/types.js" */
import { pickPlayer } from "../app/picker.js";
import { checkerBadge } from "../board/figures.js";
import { gameOf } from "../board/games.js";
import { seatName, teams } from "../board/seats.js";
import { html } from "../lib/dom.js";
import { say } from "../lib/words.js";
import { markedName } from "../pages/names.js";
import { LEVELS } from "./levels.js";

const PICK = "pick";

/** @param {HTMLSelectElement} select @param {Player} player */
function reserve(select, player) {
  const value = `player:${player.id}`;
  if (!select.querySelector(`[value="${value}"]`)) select.add(new Option(markedName(player), value), 2);
  select.value = value;
}

/** @param {string} variant @param {string} seat @param {string | Player} occupant */
function seatField(variant, seat, occupant) {
  const choices = [
    ["me", say("Me")],
    ["open", say("A friend")],
    [PICK, say("Invite a player…")],
    ...(gameOf(variant).has_engine ? LEVELS : []).map((label, at) => [`bot:${at + 1}`, label]),
  ];
  const select = html("select", { name: seat }, choices.map(([value, label]) => html("option", { value }, label)));
  if (typeof occupant !== "string") reserve(select, occupant);
  else select.value = choices.some(([value]) => value === occupant) ? occupant : "open";
  let chosen = select.value;
  select.addEventListener("change", async () => {
    if (select.value === PICK) {
      select.value = chosen;
      const player = await pickPlayer(say("Invite a player"));
      if (player) reserve(select, player);
      select.dispatchEvent(new Event("input", { bubbles: true }));
    }
    chosen = select.value;
  });
  const whose = say("Who plays {seat}", { seat: seatName(seat) });
  return [
    html("label", { class: "field" }, html("span", {}, checkerBadge(seat), ` ${seatName(seat)}`), select),
    html(
      "div",
      { class: "seat-name", "data-for": seat },
      html("input", {
        name: `name-${seat}`,
        maxlength: 30,
        autocomplete: "off",
        placeholder: say("Name"),
        "aria-label": whose,
      }),
    ),
  ];
}

/**
 * A fieldset for each team. The first seat is the player's own, unless `occupants` says otherwise.
 * @param {string} variant @param {boolean} doubles @param {Record<string, string | Player>} occupants by seat
 */
export function seatFields(variant, doubles, occupants) {
  return Object.values(teams(variant, doubles)).map((seats, side) =>
    html(
      "fieldset",
      {},
      html(
        "legend",
        { class: seats.length > 1 ? null : "sr-only" },
        say("Team {letter}", { letter: "ABCDEFGH"[side] }),
      ),
      seats.flatMap((seat, at) => seatField(variant, seat, occupants[seat] ?? (side + at ? "open" : "me"))),
    )
  );
}
