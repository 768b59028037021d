/** Plays the board by keyboard: Tab visits what can be chosen, and the arrow keys every place. */

import { shortcut } from "../lib/keys.js";

/** @typedef {import("./layout.js").Place} Place */
/** @typedef {import("./view.js").View} View */

/** @type {Record<string, [number, number]>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {View} view
 * @param {(secondary: boolean) => import("./input.js").Tool} toolFor
 * @param {() => void} touched called before a key acts
 * @param {() => boolean} undo says whether it did anything
 */
export function listenToKeyboard(view, toolFor, touched, undo) {
  const { buttons } = view.places;

  /** Whether the key was the board's. @param {KeyboardEvent} event @param {Place} place */
  function handle(event, place) {
    const [key, { shiftKey }, button] = [shortcut(event), event, buttons.get(place.key)];
    if (key in DIRECTIONS) {
      buttons.get(neighbour(view, place, DIRECTIONS[key]).key)?.focus();
      return true;
    }
    if (key === "Tab") {
      // From an idle place Tab could otherwise leave the board without passing the checkers that can move.
      const first = view.places.stops().find((stop) => stop.dataset.state);
      if (shiftKey || button?.getAttribute("tabindex") === "0" || !first) return false;
      first.focus();
      return true;
    }
    if (!["Enter", " ", "Delete", "Escape", "Backspace"].includes(key)) return false;
    touched();
    const { selected } = view.scene.hints;
    if (key === "Escape") {
      if (selected) buttons.get(selected)?.focus();
      return toolFor(false).release?.() ?? false;
    }
    if (key === "Backspace") return undo();
    const secondary = shiftKey || key === "Delete";
    toolFor(secondary).tap(place.key, secondary);
    if (document.activeElement === button && selected !== view.scene.hints.selected) follow();
    return true;
  }

  /** Puts the focus on the likeliest next choice: the first destination, or a checker that can move. */
  function follow() {
    const { selected, targets, movable = [] } = view.scene.hints;
    const [next] = selected ? targets?.keys() ?? [] : movable;
    const stays = !selected && movable.some((key) => buttons.get(key) === document.activeElement);
    if (next && !stays) buttons.get(next)?.focus();
  }

  view.svg.addEventListener("keydown", (event) => {
    const place = event.target instanceof SVGElement && view.layout.places.get(event.target.dataset.key ?? "");
    if (!place || !handle(event, place)) return;
    event.preventDefault();
    event.stopPropagation();
  });
}

/**
 * The next place in a direction, or the same one at the edge.
 * @param {View} view @param {Place} from @param {[number, number]} direction
 */
function neighbour(view, from, [dx, dy]) {
  const ahead = [...view.layout.places.values()].flatMap((place) => {
    const [x, y] = [place.x - from.x, place.base - from.base];
    const inLine = dx ? place.near === from.near : x === 0;
    return inLine && x * dx + y * dy > 0 ? [{ place, distance: Math.abs(x) + Math.abs(y) / 100 }] : [];
  });
  return ahead.sort((a, b) => a.distance - b.distance)[0]?.place ?? from;
}
