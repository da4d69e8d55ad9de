// Calendar dates as "2027-01-31". Today is the player's local date; arithmetic is in UTC, which has no gaps.

import { Signal } from "./signal.js";

export const FIRST_DAY = "2026-01-01";
const DAY = 86_400_000;

export function today() {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

/** @param {string} day @param {number} days */
export const addDays = (day, days) => new Date(Date.parse(day) + days * DAY).toISOString().slice(0, 10);

export const midnight = new Signal();

// Polling survives a sleeping laptop and a change of time zone, which a timer set for midnight would not.
let known = today();
setInterval(() => {
  if (known === today()) return;
  known = today();
  midnight.emit();
}, 1000);
