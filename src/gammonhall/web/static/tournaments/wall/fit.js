// Making things as large as their room allows.

const SIZES = [2.6, 2.2, 1.9, 1.6, 1.4, 1.25, 1.1, 1, 0.9];
const TAKING_TURNS = 1.1;
/** A tile's width over its height, names included. */
const TILE_SHAPE = 1.15;

/** @type {WeakMap<Element, string>} */
const fittedFor = new WeakMap();

/**
 * Sets the largest type at which everything shows, up to the style's --largest. What has to take turns in any case
 * does so in type that can be read.
 * @param {HTMLElement} element
 */
export function fit(element) {
  const { clientWidth: width, clientHeight: height, style } = element;
  const room = [width, height, element.querySelectorAll("li").length].join();
  if (!height || fittedFor.get(element) === room) return;
  fittedFor.set(element, room);
  const largest = Number(getComputedStyle(element).getPropertyValue("--largest"));
  const fits = SIZES.filter((size) => size <= largest).some((size) => {
    style.fontSize = `${size}rem`;
    return element.scrollHeight <= element.clientHeight + 1 && element.scrollWidth <= element.clientWidth + 1;
  });
  if (!fits) style.fontSize = `${TAKING_TURNS}rem`;
  hideTheRest(element);
}

/** Shows what comes after the items in sight, or the first ones again. @param {HTMLElement} element */
export function turnPage(element) {
  const rest = restOf(element);
  element.scrollTop = rest === null ? 0 : element.scrollTop + rest;
  hideTheRest(element);
}

/** How far down the first item begins that is not wholly in sight. @param {HTMLElement} element */
function restOf(element) {
  const room = element.getBoundingClientRect();
  const boxes = [...element.children].map((item) => item.getBoundingClientRect());
  const cut = boxes.find(({ bottom }) => bottom > room.bottom + 2);
  return cut ? cut.top > room.top + 2 ? cut.top - room.top : room.height : null;
}

/** @param {HTMLElement} element */
function hideTheRest(element) {
  element.style.clipPath = `inset(0 0 ${element.clientHeight - (restOf(element) ?? element.clientHeight)}px)`;
}

/** The grid in which so many tiles are largest. @param {number} count @param {number} width @param {number} height */
export function grid(count, width, height) {
  let best = { columns: 1, rows: 1, size: 0 };
  for (let columns = 1; columns <= count; columns++) {
    const rows = Math.ceil(count / columns), size = Math.min(width / columns, TILE_SHAPE * height / rows);
    if (size > best.size) best = { columns, rows, size };
  }
  return best;
}
