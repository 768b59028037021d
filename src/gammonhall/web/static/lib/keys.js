/** Which shortcut a key press means, whatever the keyboard's layout. */

/** @type {Record<string, [plain: string, shifted: string]>} */
const PUNCTUATION = { Comma: [",", "<"], Period: [".", ">"], Slash: ["/", "?"] };
const LATIN = /^[\p{scx=Latin}\p{scx=Common}]/u;

/**
 * A letter in lower case, a sign such as "?", or a name such as "ArrowLeft"; "" if the press is the browser's own or
 * part of a word being composed. A Latin layout is taken at its word, so A is where AZERTY prints it. Other scripts
 * have no such letters, so their keys count as the QWERTY ones that are printed beside them.
 * @param {Pick<KeyboardEvent, "key" | "code"> & Partial<KeyboardEvent>} event
 */
export function shortcut(event) {
  const { key = "", code, shiftKey } = event;
  // Windows reports AltGr, which some layouts need for "/" and "?", as Ctrl with Alt.
  const held = event.metaKey || (event.ctrlKey || event.altKey) && !event.getModifierState?.("AltGraph");
  if (held || event.isComposing || !key) return "";
  // The Arabic key at B types two letters, and some systems have no name for that.
  if (LATIN.test(key) && key !== "Unidentified") return key.length === 1 ? key.toLowerCase() : key;
  return /^Key[A-Z]$/.test(code) ? code[3].toLowerCase() : PUNCTUATION[code]?.[Number(Boolean(shiftKey))] ?? "";
}
