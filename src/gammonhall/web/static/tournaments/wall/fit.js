// Making things as large as their room allows.

const SIZES = [2.6, 2.2, 1.9, 1.6, 1.4, 1.25, 1.1, 1, 0.9];
/** A tile's width over its height, names included. */
const TILE_SHAPE = 1.15;

/** Sets the largest type at which everything shows, up to the style's --largest. @param {HTMLElement} element */
export function fit(element) {
  if (!element.clientHeight) return;
  const largest = Number(getComputedStyle(element).getPropertyValue("--largest"));
  const scrolled = element.scrollTop;
  for (const size of SIZES.filter((each) => each <= largest)) {
    element.style.fontSize = `${size}rem`;
    if (element.scrollHeight <= element.clientHeight + 1 && element.scrollWidth <= element.clientWidth + 1) break;
  }
  element.scrollTop = scrolled;
}

/** Shows what comes after the items in sight, or the first ones again. @param {HTMLElement} element */
export function turnPage(element) {
  const room = element.getBoundingClientRect();
  const boxes = [...element.querySelectorAll(":scope > li, .meeting")].map((item) => item.getBoundingClientRect());
  const cut = boxes.filter(({ bottom }) => bottom > room.bottom + 2).map(({ top }) => top - room.top);
  element.scrollTop = cut.length ? element.scrollTop + Math.min(...cut) : 0;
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
