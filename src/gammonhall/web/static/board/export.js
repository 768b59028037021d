/** Turns a board into a file that looks the same without the site's styles. */

const PAINT = ["fill", "stroke", "stroke-width", "stroke-dasharray", "stroke-linecap", "stroke-linejoin", "opacity"];
const TYPE = ["font-family", "font-size", "font-weight", "text-anchor", "paint-order"];
const SHAPES = "path, rect, circle, text, g";

/** @param {import("./view.js").View} view @param {string} title */
export function standalone({ svg: board, layout, places }, title) {
  const copy = /** @type {SVGSVGElement} */ (board.cloneNode(true));
  const copies = copy.querySelectorAll(SHAPES);
  /** @type {Element[]} */
  const controls = [places.element, places.rings, places.glow];
  for (const [index, original] of board.querySelectorAll(SHAPES).entries()) {
    const [shape, style] = [copies[index], getComputedStyle(original)];
    if (style.display === "none" || controls.includes(original)) shape.remove();
    if (!original.hasAttribute("transform") && style.transform !== "none") {
      shape.setAttribute("transform", style.transform);
    }
    if (original.closest("defs") || original.hasAttribute("fill")) continue;
    const names = { g: ["opacity"], text: [...PAINT, ...TYPE] }[original.localName] ?? PAINT;
    for (const name of names) shape.setAttribute(name, style.getPropertyValue(name));
  }
  copy.removeAttribute("aria-describedby");
  copy.setAttribute("role", "img");
  copy.setAttribute("aria-label", title);
  copy.setAttribute("width", String(layout.width / 2));
  copy.setAttribute("height", String(layout.height / 2));
  return new XMLSerializer().serializeToString(copy);
}
