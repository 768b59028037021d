/** What scripts use of the language and the browser. The type checker tells whose member `x.toSorted` is. */

import ts from "typescript";
import { entry, lacking } from "./support.js";

const OPTIONS = {
  allowJs: true,
  noEmit: true,
  types: [],
  module: ts.ModuleKind.ESNext,
  target: ts.ScriptTarget.ESNext,
};
const PATTERNS = [
  [/\(\?<[=!]/, "regular_expressions.lookbehind_assertion"],
  [/\(\?[ims-]+:/, "regular_expressions.modifier"],
  [/\/[a-z]*v[a-z]*$/, "builtins.RegExp.unicodeSets"],
];

/** @param {string[]} files @returns {Generator<{file: string, line: number, feature: string}>} */
export function* lackingInScripts(files) {
  const program = ts.createProgram(files, OPTIONS);
  const checker = program.getTypeChecker();

  /** @param {ts.Symbol | undefined} symbol */
  const builtIn = (symbol) =>
    symbol?.declarations?.find((it) => program.isSourceFileDefaultLibrary(it.getSourceFile()));

  /** A type's name and its ancestors', since the data has a mixin's members under the interfaces that use it. */
  function* lineage(type) {
    if (type.isUnionOrIntersection()) { for (const member of type.types) yield* lineage(member); }
    if (type.symbol) yield type.symbol.name;
    for (const base of (type.target ?? type).getBaseTypes() ?? []) yield* lineage(base);
  }

  /** The paths at which the data may know this piece of a script. @param {ts.Node} node */
  function* paths(node) {
    if (ts.isPropertyAccessExpression(node)) {
      const type = checker.getTypeAtLocation(node.expression);
      const declared = builtIn(checker.getSymbolAtLocation(node.name));
      const name = node.name.text;
      if (declared) {
        yield* members([node.expression.getText(), declared.parent.name?.text, ...lineage(type)], name);
      } else if (type.flags & ts.TypeFlags.Any) {
        yield* members(["Array", "String"], name).filter(() => ts.isCallExpression(node.parent));
      }
    } else if (ts.isIdentifier(node)) {
      if (builtIn(checker.getSymbolAtLocation(node)) && node.parent.name !== node) {
        yield* [["javascript", "builtins", node.text], ["api", node.text], ["api", "Window", node.text]];
      }
    } else if (ts.isRegularExpressionLiteral(node)) {
      for (const [pattern, path] of PATTERNS) if (pattern.test(node.text)) yield ["javascript", ...path.split(".")];
    } else if (ts.isClassStaticBlockDeclaration(node)) {
      yield ["javascript", "classes", "static", "initialization_blocks"];
    } else if (ts.isImportAttributes(node)) yield ["javascript", "statements", "import", "import_attributes"];
    else if (ts.isVariableDeclarationList(node) && node.flags & ts.NodeFlags.Using) {
      yield ["javascript", "statements", "using"];
    }
  }

  for (const file of files) {
    const source = program.getSourceFile(file);
    for (const node of descendants(source)) {
      const known = paths(node).find((path) => entry(...path));
      const feature = known && lacking(...known);
      if (feature) yield { file, line: source.getLineAndCharacterOfPosition(node.getStart()).line + 1, feature };
    }
  }
}

/** @param {(string | undefined)[]} owners @param {string} name */
function* members(owners, name) {
  for (const written of owners) {
    const owner = written?.replace(/^Readonly|Constructor$/g, "").replace(/^\w+(?=Array$)/, "Typed");
    if (!owner) continue;
    const builtIn = owner.replace(/^IteratorObject$/, "Iterator");
    yield* [["javascript", "builtins", builtIn, name], ["javascript", "builtins", "Intl", owner, name]];
    yield* [["api", owner, name], ["api", owner, `${name}_static`]];
  }
}

/** @param {ts.Node} node @returns {ts.Node[]} */
function descendants(node, found = []) {
  found.push(node);
  node.forEachChild((child) => void descendants(child, found));
  return found;
}

/** A script without its spacing and comments, to compare with what minifying made of it. @param {string} text */
export function meaningOfScript(text) {
  const source = ts.createSourceFile("a.js", text, ts.ScriptTarget.ESNext);
  return descendants(source).slice(1).map((node) => `${node.kind} ${node.text ?? node.operator ?? ""}`);
}
