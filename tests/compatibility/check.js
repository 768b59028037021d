/**
 * Holds the browser's files to the oldest browsers that the site supports, and checks that minifying changes none.
 * Standard input has, for each file's path, its source and what is served.
 */

import { lackingInScripts, meaningOfScript } from "./scripts.js";
import { lackingInStyles, meaningOfStyles } from "./styles.js";

/** @type {Record<string, {source: string, served: string}>} */
const assets = await new Response(Deno.stdin.readable).json();
const files = Object.keys(assets);
const found = [
  ...lackingInScripts(files.filter((file) => file.endsWith(".js"))),
  ...files.filter((file) => file.endsWith(".css")).flatMap((file) =>
    lackingInStyles(file, Deno.readTextFileSync(file))
  ),
];
for (const [file, { source, served }] of Object.entries(assets)) {
  const [before, after] = [source, served].map(file.endsWith(".js") ? meaningOfScript : meaningOfStyles);
  const changed = before.find((piece, index) => piece !== after[index]);
  if (changed) found.push({ file, line: 1, feature: `minifying changes "${changed}"; is a template string nested?` });
}
console.log(JSON.stringify(found));
