/** Which browsers the pages must run in, and what MDN's compatibility data says that they lack. */

import data from "@mdn/browser-compat-data" with { type: "json" };

/** site/too_old.js tells anything older so. */
export const OLDEST = { safari: "15.4", safari_ios: "15.4", chrome: "108", firefox: "121" };

/** Features that a page uses only where it finds them, or that cost nothing where they are ignored. */
const OPTIONAL = [
  /^api\.(Notification|Push|ServiceWorkerRegistration|ServiceWorkerGlobalScope)/,
  /^api\.Navigator\.(share|canShare|vibrate|setAppBadge|clearAppBadge)$/,
  /^api\.(WakeLock|Navigator\.wakeLock|\w+\.\w*[Ff]ullscreen)/,
  /^css\.\w+\.-(webkit|moz)-/,
  /^css\.properties\.(cursor|resize|scrollbar-|overscroll-behavior|text-wrap|text-size-adjust|forced-color-adjust)/,
  // The data is about flex containers, where this is where lines go anyway. Grids have always had it.
  /^css\.properties\.align-content\.start$/,
];

/** The data's entry at a path such as "css", "properties", "inset". @param {string[]} path */
export function entry(...path) {
  return path.reduce((node, name) => node && Object.hasOwn(node, name) ? node[name] : undefined, data);
}

/** "css.types.color.light-dark (safari 17.5, …)" if an oldest browser lacks it. @param {string[]} path */
export function lacking(...path) {
  const [name, support] = [path.join("."), entry(...path)?.__compat?.support];
  if (!support || OPTIONAL.some((pattern) => pattern.test(name))) return undefined;
  const without = Object.entries(OLDEST).flatMap(([browser, oldest]) => {
    const plain = [support[browser]].flat().filter((it) => !it.prefix && !it.flags && !it.alternative_name);
    const has = plain.some((it) => upTo(it.version_added, oldest) && !upTo(it.version_removed, oldest));
    return has ? [] : [`${browser} ${plain.at(-1)?.version_added || "never"}`];
  });
  return without.length ? `${name} (${without.join(", ")})` : undefined;
}

/** @param {string | false | undefined} version @param {string} oldest */
function upTo(version, oldest) {
  return typeof version === "string" && version.replace("≤", "").localeCompare(oldest, "en", { numeric: true }) <= 0;
}
