// Holds the modules that arrive in bundles. As in the browser's own way, each runs once, when it is first needed.

/** @type {Map<string, () => Promise<object>>} */
const bodies = new Map();
/** @type {Map<string, Promise<object> | undefined>} */
const begun = new Map();

/** @param {string} name @param {() => Promise<object>} body gives the module's exports */
export function define(name, body) {
  bodies.set(name, body);
}

/** @param {string} name */
export function need(name) {
  if (!begun.has(name)) begun.set(name, bodies.get(name)?.());
  return begun.get(name);
}
