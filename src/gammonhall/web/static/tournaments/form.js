// The fields of a tournament's schedule (schedule.html), read and filled in.

/** @import { Outline } from "./view.js" */
import { find, html } from "../lib/dom.js";

const DURATIONS = /** @type {const} */ (["break_seconds", "forfeit_seconds", "round_seconds"]);

/** A choice that does not apply is neither shown nor sent. @param {Element} form @param {Record<string, unknown>} applying */
export function offer(form, applying) {
  for (const [name, applies] of Object.entries(applying)) {
    const label = find(`[data-field="${name}"]`, HTMLElement, form);
    label.hidden = !applies;
    find("input, select", HTMLElement, label).toggleAttribute("disabled", !applies);
  }
}

/** @param {Record<string, string>} values @returns {Record<string, unknown>} */
export function scheduleOf(values) {
  /** @type {(name: string, read?: (text: string) => number) => [string, number | null][]} */
  const given = (name, read = Number) => name in values ? [[name, values[name] ? read(values[name]) : null]] : [];
  return {
    name: values.name.trim(),
    public: "public" in values,
    ...Object.fromEntries([
      ...given("starts_at", (text) => new Date(text).getTime() / 1000),
      ...["rounds", ...DURATIONS].flatMap((name) => given(name)),
    ]),
  };
}

/** @param {HTMLFormElement} form @param {Outline} tournament */
export function showSchedule(form, tournament) {
  const input = (/** @type {string} */ name) => find(`[name=${name}]`, HTMLInputElement, form);
  const { starts_at, status, format, clock } = tournament, start = new Date(1000 * (starts_at ?? 0));
  input("name").value = tournament.name;
  input("public").checked = tournament.public;
  input("rounds").value = String(tournament.planned_rounds);
  input("starts_at").value = starts_at
    ? new Date(start.getTime() - 60_000 * start.getTimezoneOffset()).toISOString().slice(0, 16)
    : "";
  for (const name of DURATIONS) {
    const select = find(`[name=${name}]`, HTMLSelectElement, form), value = String(tournament[name] ?? "");
    // A program can have chosen any time.
    if (![...select.options].some((each) => each.value === value)) select.add(html("option", { value }, `${value} s`));
    select.value = value;
  }
  offer(form, { starts_at: status === "waiting", rounds: format !== "knockout", forfeit_seconds: !clock?.days });
}
