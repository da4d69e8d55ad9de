/**
 * Remembers a function's result for each object, which must never be changed in place.
 * @template {object} Key
 * @template Value
 * @param {(key: Key) => Value} work
 * @returns {(key: Key) => Value}
 */
export function oncePerObject(work) {
  /** @type {WeakMap<Key, Value>} */
  const results = new WeakMap();
  return (key) => {
    if (!results.has(key)) results.set(key, work(key));
    return /** @type {Value} */ (results.get(key));
  };
}
