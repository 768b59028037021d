/** `Map.groupBy`, which Safari has only from 17.4. @template T, K @param {Iterable<T>} items @param {(item: T) => K} keyOf */
export function groupBy(items, keyOf) {
  /** @type {Map<K, T[]>} */
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    groups.set(key, [...groups.get(key) ?? [], item]);
  }
  return groups;
}
