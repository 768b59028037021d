/** What style sheets use. */

import { generate, parse, walk } from "css-tree";
import { entry, lacking } from "./support.js";

/** The functions by name, wherever the data files them. @type {Map<string, string[]>} */
const functions = new Map();
for (const [type, members] of Object.entries(entry("css", "types"))) {
  functions.set(type, ["types", type]);
  for (const name of Object.keys(members)) if (!functions.has(name)) functions.set(name, ["types", type, name]);
}

/** @param {string} file @param {string} text @returns {{file: string, line: number, feature: string}[]} */
export function lackingInStyles(file, text) {
  const found = [];
  const onParseError = ({ line, message }) => found.push({ file, line, feature: `unreadable or nested: ${message}` });
  walk(parse(text, { positions: true, parseCustomProperty: true, onParseError }), function (node) {
    // What stands in @supports is used only where it exists.
    if (node.type === "Atrule" && node.name === "supports") return this.skip;
    const twin = `-webkit-${(this.declaration ?? node).property}`;
    if (this.block?.children.some(({ property }) => property === twin)) return;
    for (const path of paths(node, this)) {
      const feature = lacking("css", ...path);
      if (feature) found.push({ file, line: node.loc.start.line, feature });
    }
  });
  return found;
}

/** The paths at which the data may know this piece of a sheet. */
function paths({ type, name, property, unit, children }, { declaration, rule, atrule }) {
  switch (type) {
    case "Declaration":
      return [["properties", property]];
    case "Identifier":
      return declaration ? [["properties", declaration.property, name]] : [];
    case "Function":
      return functions.has(name) ? [functions.get(name)] : [];
    case "Dimension":
      return [["types", "length", unitsEntry(unit)]];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [["selectors", name]];
    case "Atrule":
      return [["at-rules", name], ...rule ? [["selectors", "nesting"]] : []];
    case "Rule":
      return rule ? [["selectors", "nesting"]] : [];
    case "Feature":
      return [["at-rules", atrule.name, name]];
    case "Condition":
      // Before `or` came, a query could only join features with `and`.
      return children.some((it) => it.type === "Condition" || ["or", "not"].includes(it.name))
        ? [["at-rules", "media", "or_syntax"]]
        : [];
    case "FeatureRange":
      return [["at-rules", "media", "range_syntax"]];
    default:
      return [];
  }
}

/** @param {string} unit */
function unitsEntry(unit) {
  if (unit.startsWith("cq")) return "container_query_length_units";
  return /^[dls]v/.test(unit) ? "viewport_percentage_units_dynamic" : unit;
}

/** A sheet without its spacing and comments, to compare with what minifying made of it. @param {string} text */
export function meaningOfStyles(text) {
  return generate(parse(text, { parseCustomProperty: true })).split(/(?<=[;}])/);
}
