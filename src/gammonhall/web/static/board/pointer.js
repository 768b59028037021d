/** Turns mouse, pen and finger into taps and drags on places. */

import { nearest } from "./layout.js";

/** @typedef {import("./input.js").Tool} Tool */
/**
 * @typedef {{id: number, key: string, x: number, y: number, tool: Tool, secondary: boolean, dragged: boolean}} Press
 */

/** How many pixels a press may drift and still be a tap. */
const DRIFT = { mouse: 4, finger: 12 };
/** In board units: how far beside any place a press still counts, and how far a finger may miss one on offer. */
const REACH = { any: 40, offered: 28 };
/** The milliseconds after a press within which a click is that press's own. */
const ECHO = 1000;

/**
 * @param {import("./view.js").View} view
 * @param {(secondary: boolean) => Tool} toolFor
 * @param {() => void} touched called as a press begins
 */
export function listenToPointer(view, toolFor, touched) {
  /** @type {Press | null} */
  let press = null;
  let lastRelease = -Infinity;

  /** @param {PointerEvent} event */
  function keyAt(event) {
    const [spot, places] = [view.spotOf(event), [...view.layout.places.values()]];
    const { movable = [], selected, targets } = view.scene.hints;
    const offered = places.filter(({ key }) => movable.includes(key) || selected && targets?.has(key));
    const meant = event.pointerType === "touch" ? nearest(offered, spot, REACH.offered) : null;
    return (meant ?? nearest(places, spot, REACH.any))?.key ?? null;
  }

  /** With a checker in hand, the places that run under the dice come first. @param {PointerEvent} event */
  function onDice(event) {
    return !view.scene.hints.selected &&
      Boolean(nearest(view.dice.boxes.map((box) => ({ box })), view.spotOf(event), 0));
  }

  /** The press that an event continues, unless its tool has been put away meanwhile. @param {PointerEvent} event */
  function pressOf(event) {
    if (press && press.tool !== toolFor(press.secondary)) press = null;
    return press?.id === event.pointerId ? press : null;
  }

  view.svg.addEventListener("pointerdown", (event) => {
    const key = keyAt(event);
    if (!key || !event.isPrimary || event.button === 1) return;
    touched();
    const secondary = event.button === 2 || event.ctrlKey;
    const { pointerId: id, clientX: x, clientY: y } = event;
    press = { id, key, x, y, tool: toolFor(secondary), secondary, dragged: false };
    view.svg.setPointerCapture(id);
  });

  view.svg.addEventListener("pointermove", (event) => {
    const held = pressOf(event);
    if (!held) {
      return event.pointerType === "mouse" ? toolFor(false).hover?.(onDice(event) ? null : keyAt(event)) : undefined;
    }
    const drift = Math.hypot(event.clientX - held.x, event.clientY - held.y);
    held.dragged ||= drift > (event.pointerType === "mouse" ? DRIFT.mouse : DRIFT.finger);
    if (held.dragged) held.tool.drag?.(held.key, keyAt(event), view.spotOf(event));
  });

  view.svg.addEventListener("pointerup", (event) => {
    const held = pressOf(event);
    lastRelease = event.timeStamp;
    if (!held) return;
    press = null;
    const end = held.dragged ? keyAt(event) : held.key;
    if (end && end !== held.key) return held.tool.drop?.(held.key, end);
    if (held.dragged) held.tool.abandon?.();
    if (held.tool.tapDice && !held.dragged && onDice(event)) held.tool.tapDice();
    else if (end) held.tool.tap(end, held.secondary, held.dragged ? undefined : event.timeStamp);
  });

  view.svg.addEventListener("pointercancel", (event) => {
    pressOf(event)?.tool.abandon?.();
    press = null;
  });
  view.svg.addEventListener("pointerleave", () => press || toolFor(false).hover?.(null));

  // Screen readers and voice control click without pressing.
  view.svg.addEventListener("click", ({ target, detail, timeStamp }) => {
    const key = target instanceof SVGElement && target.dataset.key;
    if (!key || detail && timeStamp - lastRelease < ECHO) return;
    touched();
    toolFor(false).tap(key, false);
  });

  // A press leaves the focus where it was, so that the page's keys and its chat go on working.
  view.svg.addEventListener("mousedown", (event) => event.preventDefault());
  view.svg.addEventListener("contextmenu", (event) => event.preventDefault());
  // The click that follows a tap would land on whatever the tap has just opened under the finger.
  view.svg.addEventListener("touchend", (event) => {
    if (event.cancelable && view.element.dataset.input !== "none") event.preventDefault();
  });
}
