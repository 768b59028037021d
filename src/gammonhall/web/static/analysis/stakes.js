/** The analysis board's cube and score. They are kept in the address, as the analysis route takes them. */

import { teams } from "../board/index.js";
import { fill, find } from "../lib/dom.js";
import { say } from "../lib/words.js";

const KEYS = ["cube", "owner", "match_to", "score", "crawford"];

/** @returns {Record<string, string>} */
export function stakesInAddress() {
  return Object.fromEntries([...new URLSearchParams(location.search)].filter(([key]) => KEYS.includes(key)));
}

export class StakesForm {
  #form = find("#stakes form", HTMLFormElement);
  #teams;

  /** @param {string} variant @param {(stakes: Record<string, string>) => void} onChange */
  constructor(variant, onChange) {
    this.#teams = Object.keys(teams(variant));
    this.#form.addEventListener("change", () => onChange(this.#read()));
    this.#form.addEventListener("submit", (event) => event.preventDefault());
  }

  /** Fills the form in, and gives the cube to draw. @param {Record<string, string>} stakes */
  show({ cube = "", owner = "", match_to = "", score = "0-0", crawford }) {
    const points = score.split("-").map(Number), resting = crawford === "true" || crawford === "1";
    this.#field("cube").value = cube;
    this.#field("owner").value = owner || this.#teams[0];
    this.#field("match_to").value = match_to;
    this.#teams.forEach((team, at) => {
      Object.assign(this.#field(team), { value: points[at], max: Number(match_to) - 1 });
      this.#offer(team, Boolean(match_to));
    });
    find("[name=crawford]", HTMLInputElement).checked = resting;
    this.#offer("owner", Number(cube) > 1);
    this.#offer("crawford", canRest(cube, match_to, points));
    const words = [
      cube && say("Cube at {value}", { value: cube }),
      match_to && say("{score} in a match to {points}", { score: points.join("–"), points: match_to }),
    ];
    fill(find("#stakes-now"), words.filter(Boolean).map((part) => `· ${part}`).join(" "));
    const drawn = this.#field("cube").value && (!owner || this.#teams.includes(owner));
    return drawn ? { value: Number(cube), owner: owner || null, crawford: resting } : null;
  }

  #read() {
    const [cube, owner, match_to] = KEYS.slice(0, 3).map((name) => this.#field(name).value);
    const points = this.#teams.map((team) =>
      Math.max(Math.min(Math.round(Number(this.#field(team).value)), Number(match_to) - 1), 0)
    );
    const resting = canRest(cube, match_to, points) && find("[name=crawford]", HTMLInputElement).checked;
    return {
      ...cube && { cube },
      ...Number(cube) > 1 && { owner },
      ...match_to && { match_to, score: points.join("-") },
      ...resting && { crawford: "true" },
    };
  }

  /** @param {string} name */
  #field(name) {
    return /** @type {HTMLInputElement | HTMLSelectElement} */ (this.#form.elements.namedItem(name));
  }

  /** @param {string} name @param {boolean} offered */
  #offer(name, offered) {
    this.#field(name).closest("label")?.toggleAttribute("hidden", !offered);
  }
}

/** Whether this could be the Crawford game. @param {string} cube @param {string} length @param {number[]} points */
function canRest(cube, length, points) {
  return cube === "1" && points.filter((won) => won === Number(length) - 1).length === 1;
}
