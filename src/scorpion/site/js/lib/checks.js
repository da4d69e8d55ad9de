// Small checks, from which those of the stored records are put together.

/** @typedef {(value: any) => boolean} Check */

/** No stored time is later than this. */
export const LAST_TIME = 8e15 - 1;

/** @type {(...allowed: unknown[]) => Check} */
export const oneOf =
  (...allowed) =>
  (value) =>
    allowed.includes(value);
/** @type {(pattern: RegExp) => Check} */
export const text = (pattern) => (value) => typeof value === "string" && pattern.test(value);
/** @type {(check: Check) => Check} */
export const orNull = (check) => (value) => value === null || check(value);
/** @type {(check: Check) => Check} */
export const orMissing = (check) => (value) => value === undefined || check(value);
/** @type {(check: Check) => Check} */
export const listOf = (check) => (value) => Array.isArray(value) && value.every(check);
/** @type {Check} */
export const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
/** @type {(check: Check) => Check} */
export const mapOf = (check) => (value) => isObject(value) && Object.values(value).every(check);
/** @type {Check} */
export const whole = (value) => Number.isInteger(value) && value >= 0 && value <= LAST_TIME;
export const flag = oneOf(true, false);
export const name = text(/^[\w~-]+$/);
export const moves = listOf(text(/^(deal|[A2-9TJQK][CDHS]-[1-7])$/));

/**
 * An object whose fields pass their checks.
 * @param {Record<string, Check>} checks
 * @returns {Check}
 */
export function shaped(checks) {
  const fields = Object.entries(checks);
  return (value) => isObject(value) && fields.every(([field, check]) => check(value[field]));
}
