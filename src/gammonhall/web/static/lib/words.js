/** The page's language. Each message is a literal in a call below, where scripts/messages and the server find it. */

const page = globalThis.document;
const language = page?.documentElement.lang || "en";
/** The translations that the server wrote into the page. @type {Record<string, string | string[]>} */
const phrases = Object.assign(
  Object.create(null),
  ...Array.from(page?.querySelectorAll(".phrases") ?? [], (block) => JSON.parse(block.innerHTML)),
);

/** For dates and numbers: the page's language, as it is written where the visitor lives. */
export const locale = navigator.languages.find((tag) => tag.split("-")[0] === language) ?? language;

// Made once: they are slow to make, and a board describes each of its places anew after every step.
const plurals = new Intl.PluralRules(language);
const listing = language === "en" ? "en-GB" : language;
const lists = {
  conjunction: new Intl.ListFormat(listing, { type: "conjunction" }),
  disjunction: new Intl.ListFormat(listing, { type: "disjunction" }),
};

/** @typedef {Record<string, string | number>} Values */

/** @param {string} text with `{name}` for each value @param {Values} [values] */
export function say(text, values) {
  return filled(phrases[text] ?? text, values);
}

/**
 * For words whose translation depends on where they stand.
 * @param {string} context @param {string} text @param {Values} [values]
 */
export function sayIn(context, text, values) {
  return filled(phrases[`${context}|${text}`] ?? text, values);
}

/** @param {string} one @param {string} many @param {number} count fills `{count}` @param {Values} [values] */
export function plural(one, many, count, values) {
  const forms = phrases[`${one}|${many}`] ?? [one, many];
  return filled(forms[Number(plurals.select(count) !== "one")], { count, ...values });
}

/** @param {number} number @param {number} digits after the decimal mark */
export function decimal(number, digits) {
  const format = { minimumFractionDigits: digits, maximumFractionDigits: digits, useGrouping: false };
  return number.toLocaleString(locale, format);
}

/** "a, b and c". @param {Iterable<string | number>} items @param {"conjunction" | "disjunction"} type */
export function listed(items, type = "conjunction") {
  return lists[type].format(Array.from(items, String));
}

/** @param {string | string[]} text @param {Values} values */
function filled(text, values = {}) {
  return String(text).replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}
