// The form that sets up a table. It remembers the last choices for each game.

/** @import { Player } from "../pages/types.js" */
import { gameOf } from "../board/games.js";
import { teams } from "../board/seats.js";
import { fill, find } from "../lib/dom.js";
import { Setting } from "../lib/settings.js";
import { say } from "../lib/words.js";
import { offerCube } from "../pages/cube.js";
import { offerDoubles } from "../pages/doubles.js";
import { pace } from "./levels.js";
import { showProblem } from "./problem.js";
import { seatFields } from "./seats.js";

const remembered = new Setting("set-up", /** @type {Record<string, Record<string, string>>} */ ({}));

/** @param {string} occupant */
const isBot = (occupant) => occupant.startsWith("bot:");

/** @param {Record<string, string>} values */
function clockOf({ clock, minutes, seconds }) {
  if (!clock) return undefined;
  if (Number(clock)) return { days: Number(clock) };
  const [base, increment] = (clock === "other" ? [minutes, seconds] : clock.split("+")).map(Number);
  return { initial: Math.round(base * 60), increment };
}

/**
 * @param {(request: object) => Promise<void>} openTable
 * @returns {(wish: {variant?: string, start?: string, listed?: boolean, invited?: Player}) => void} opens the form
 */
export function setUpForm(openTable) {
  const dialog = find("#set-up", HTMLDialogElement), form = find("form", HTMLFormElement, dialog);
  const game = find("[name=variant]", HTMLSelectElement), start = find("[name=start]", HTMLInputElement);
  const problem = find("#set-up-problem"), doubles = find("[name=doubles]", HTMLInputElement);
  const read = () => /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));
  const sides = () => Object.values(teams(game.value, offerDoubles(game.value))), seats = () => sides().flat();
  /** Whom the player came to challenge. @type {Player | undefined} */
  let opponent;

  /** @param {Record<string, string>} occupants */
  function showSeats(occupants) {
    const invited = opponent && { [sides()[1][0]]: opponent };
    fill(find("#seats"), seatFields(game.value, offerDoubles(game.value), { ...occupants, ...invited }));
  }

  function recall() {
    const values = remembered.get()[game.value];
    doubles.checked = "doubles" in (values ?? {});
    find("[name=cube]", HTMLInputElement).checked = gameOf(game.value).cube_is_usual;
    showSeats(opponent ? {} : values ?? {});
    for (const field of values ? form.querySelectorAll("input, .pair select") : []) {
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
    const values = read(), taken = seats().map((seat) => values[seat]).filter((who) => who === "me" || isBot(who));
    const shared = taken.filter((who) => who === "me").length > 1, inviting = taken.length < seats().length;
    for (const seat of seats()) offer(`.seat-name[data-for="${seat}"]`, shared && values[seat] === "me");
    offer("#other-clock", values.clock === "other");
    offer("#pace", taken.some(isBot));
    offerCube(game.value);
    for (const note of form.querySelectorAll("[data-no-bots]")) {
      note.toggleAttribute("hidden", note.getAttribute("data-no-bots") !== game.value);
    }
    offer("#rated", ["", "me"].includes(taken.join()) && !start.value.trim());
    // Against bots alone there are always hints.
    const againstBots = sides().some((team) => team.every((seat) => isBot(values[seat])));
    offer("#hints", gameOf(game.value).has_engine && !againstBots && !read().rated);
    find("#create").textContent = inviting ? say("Open the table") : say("Start the game");
    problem.hidden = true;
  }

  // Not "change": a text field raises that on losing the focus, which would move the button under the press.
  game.addEventListener("input", recall);
  doubles.addEventListener("input", () => showSeats(read()));
  form.addEventListener("input", adapt);
  find("#cancel").addEventListener("click", () => dialog.close());
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const values = read();
    if (values.pace) pace.set(values.pace);
    remembered.set({ ...remembered.get(), [game.value]: values });
    openTable({
      variant: game.value,
      seats: Object.fromEntries(seats().map((seat) => [seat, values[seat]])),
      names: Object.fromEntries(
        seats().map((seat) => [seat, values[`name-${seat}`]?.trim()]).filter(([, name]) => name),
      ),
      clock: clockOf(values),
      start: start.value.trim() || undefined,
      hints: "hints" in values,
      rated: "rated" in values,
      public: "public" in values,
      match_to: Number(values.match_to) || undefined,
      cube: "cube" in values,
      doubles: "doubles" in values,
      pace: values.pace,
    }).catch((error) => showProblem(problem, error));
  });

  return ({ variant = "", start: position = "", listed = false, invited }) => {
    opponent = invited;
    game.value = variant;
    if (!game.value) game.selectedIndex = 0;
    start.value = position;
    find("#start").hidden = !position;
    recall();
    find("[name=pace]", HTMLSelectElement).value = pace.get();
    find("[name=public]", HTMLInputElement).checked ||= listed;
    adapt();
    dialog.showModal();
  };
}
