// Calendar dates as "2027-01-31". Today is the player's local date; arithmetic is in UTC, which has no gaps.

const DAY = 86_400_000;

/**
 * The local date of a time.
 * @param {number} time
 */
export const dayOf = (time) => new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

export const today = () => dayOf(Date.now());

/** The latest date that has begun anywhere. The first clocks are 14 hours ahead of UTC. */
export const latestDay = () => new Date(Date.now() + 14 * 3_600_000).toISOString().slice(0, 10);

/**
 * @param {string} day
 * @param {number} days
 */
export const addDays = (day, days) => new Date(Date.parse(day) + days * DAY).toISOString().slice(0, 10);

/**
 * @param {string} first
 * @param {string} last
 */
export const daysBetween = (first, last) => (Date.parse(last) - Date.parse(first)) / DAY;

/** @param {unknown} text */
export const isDay = (text) =>
  typeof text === "string" && /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text));

export const minutesToMidnight = () => Math.ceil((new Date().setHours(24, 0, 0, 0) - Date.now()) / 60_000);

/**
 * Calls the listener whenever the local date changes. It polls, because a single timer would be wrong after the
 * computer sleeps or changes time zone.
 * @param {() => unknown} listener
 */
export function atMidnight(listener) {
  let known = today();
  setInterval(() => {
    if (known === today()) return;
    known = today();
    listener();
  }, 1000);
}
