/** What a player can choose about every board, and the fields with which to choose it. */

import { html, svg } from "../lib/dom.js";
import { Setting } from "../lib/settings.js";
import { say } from "../lib/words.js";

const wantsContrast = globalThis.matchMedia?.("(prefers-contrast: more)").matches;

/** One of those in styles.css. @type {Setting<string>} */
export const style = new Setting("board", /** @type {string} */ (wantsContrast ? "contrast" : "walnut"));

/** Whether a tap on a checker moves it, in place of picking it up. @type {Setting<boolean>} */
export const oneTap = new Setting("one-tap", /** @type {boolean} */ (false));

/** Fields that read and write the settings by themselves. */
export function boardSettings() {
  const box = html("input", { type: "checkbox", name: "oneTap" });
  box.onchange = () => oneTap.set(box.checked);
  const styles = Object.entries({ walnut: say("Walnut"), baize: say("Baize"), contrast: say("High contrast") });
  const radios = styles.map(([value]) =>
    html("input", { type: "radio", name: "board", value, onchange: () => style.set(value) })
  );
  const show = () => {
    box.checked = oneTap.get();
    for (const radio of radios) radio.checked = radio.value === style.get();
  };
  for (const setting of [oneTap, style]) setting.watch(show);
  show();
  const choices = styles.map(([name, title], index) => html("label", {}, radios[index], swatch(name), title));
  return [
    html("label", { class: "check" }, box, say("One tap moves a checker")),
    html("fieldset", { class: "board-styles" }, html("legend", {}, say("Board")), html("div", {}, choices)),
  ];
}

/** @param {string} name */
function swatch(name) {
  const points = [0, 1, 2, 3, 4, 5].map((column) => {
    const [x, tones] = [5 + 15 * column, column % 2 ? ["odd", "even"] : ["even", "odd"]];
    return [`M${x} 5h15l-7.5 21z`, `M${x} 55h15l-7.5-21z`].map((d, row) =>
      svg("path", { d, fill: `var(--point-${tones[row]})` })
    );
  });
  return svg(
    "svg",
    { viewBox: "0 0 100 60", "data-board": name, "aria-hidden": "true" },
    svg("rect", { width: 100, height: 60, rx: 5, fill: "var(--frame)" }),
    svg("rect", { x: 5, y: 5, width: 90, height: 50, fill: "var(--field)" }),
    points.flat(),
  );
}
