// The form that sets up a table. It remembers the last choices for each game.

import { checkerBadge, seatName, teams } from "../board/index.js";
import { fill, find, html } from "../lib/dom.js";
import { Setting } from "../lib/settings.js";
import { say } from "../lib/words.js";
import { LEVELS } from "./levels.js";
import { showProblem } from "./problem.js";

const OCCUPANTS = [
  ["me", say("Me")],
  ["open", say("A friend")],
  ...LEVELS.map((label, at) => [`bot:${at + 1}`, label]),
];
const remembered = new Setting("set-up", /** @type {Record<string, Record<string, string>>} */ ({}));

/** @param {string} variant */
function seatFields(variant) {
  return Object.entries(teams(variant)).map(([team, seats], side) =>
    html(
      "fieldset",
      {},
      html("legend", { class: seats.length > 1 ? null : "sr-only" }, say("{seat} team", { seat: seatName(team) })),
      seats.map((seat, at) => {
        const usual = side + at === 0 ? "me" : "open";
        const options = OCCUPANTS.map(([value, label]) => html("option", { value, selected: value === usual }, label));
        const label = html("span", {}, checkerBadge(seat), ` ${seatName(seat)}`);
        return html("label", { class: "field" }, label, html("select", { name: seat }, options));
      }),
    )
  );
}

/** @param {Record<string, string>} values */
function clockOf({ clock, minutes, seconds }) {
  if (!clock) return undefined;
  if (Number(clock)) return { days: Number(clock) };
  const [base, increment] = (clock === "other" ? [minutes, seconds] : clock.split("+")).map(Number);
  return { initial: Math.round(base * 60), increment };
}

/**
 * @param {(request: object) => Promise<void>} openTable
 * @returns {(variant: string, start?: string, listed?: boolean) => void} opens the form
 */
export function setUpForm(openTable) {
  const dialog = find("#set-up", HTMLDialogElement), form = find("form", HTMLFormElement, dialog);
  const game = find("[name=variant]", HTMLSelectElement), start = find("[name=start]", HTMLInputElement);
  const problem = find("#set-up-problem");
  const read = () => /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));
  const seats = () => Object.values(teams(game.value)).flat();

  function recall() {
    fill(find("#seats"), seatFields(game.value));
    const values = remembered.get()[game.value];
    for (const field of values ? form.querySelectorAll("input, select") : []) {
      if (field instanceof HTMLInputElement && field.type === "checkbox") field.checked = field.name in values;
      else if ((field instanceof HTMLInputElement || field instanceof HTMLSelectElement) && field !== start) {
        field.value = values[field.name] ?? field.value;
      }
    }
  }

  /** A choice that does not apply is neither shown nor sent. @param {string} selector @param {boolean} applies */
  function offer(selector, applies) {
    find(selector).hidden = !applies;
    for (const field of find(selector).querySelectorAll("input, select")) field.toggleAttribute("disabled", !applies);
  }

  function adapt() {
    const values = read(), inviting = seats().some((seat) => values[seat] === "open");
    const others = seats().map((seat) => values[seat]).filter((who) => who !== "open");
    offer("#other-clock", values.clock === "other");
    offer("#length", game.selectedOptions[0].hasAttribute("data-matches"));
    offer("#rated", ["", "me"].includes(others.join()) && !start.value.trim());
    offer("#hints", !read().rated);
    find("#create").textContent = inviting ? say("Open the table") : say("Start the game");
    problem.hidden = true;
  }

  // Not "change": a text field raises that on losing the focus, which would move the button under the press.
  game.addEventListener("input", recall);
  form.addEventListener("input", adapt);
  find("#cancel").addEventListener("click", () => dialog.close());
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const values = read();
    remembered.set({ ...remembered.get(), [game.value]: values });
    openTable({
      variant: game.value,
      seats: Object.fromEntries(seats().map((seat) => [seat, values[seat]])),
      clock: clockOf(values),
      start: start.value.trim() || undefined,
      hints: "hints" in values,
      rated: "rated" in values,
      public: "public" in values,
      match_to: Number(values.match_to) || undefined,
    }).catch((error) => showProblem(problem, error));
  });

  return (variant, position = "", listed = false) => {
    game.value = variant;
    if (!game.value) game.selectedIndex = 0;
    start.value = position;
    find("#start").hidden = !position;
    recall();
    find("[name=public]", HTMLInputElement).checked ||= listed;
    adapt();
    dialog.showModal();
  };
}
