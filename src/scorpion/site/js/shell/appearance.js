// Applies the settings that change the page's appearance. They are also saved in localStorage for early.js, so that the
// next load does not flash the default theme.

import { ifAllowed } from "../storage/database.js";

const GLIDE_MS = { slow: 420, normal: 230, fast: 120, off: 0 };

/** @param {Settings} settings */
export function glideTimer(settings) {
  const reduced = matchMedia("(prefers-reduced-motion: reduce)");
  return () => (reduced.matches ? 0 : GLIDE_MS[settings.speed]);
}

/** @param {Settings} settings */
export function applyAppearance({ theme, table, back, language, fourColour, largePrint, leftHanded, hideClock }) {
  const switches = {
    "four-colour": fourColour,
    "large-print": largePrint,
    "left-handed": leftHanded,
    "no-clock": hideClock,
  };
  const classes = Object.entries(switches).flatMap(([name, isOn]) => (isOn ? name : []));
  const appearance = { theme, table, back, language, classes: classes.join(" ") };
  ifAllowed(() => localStorage.setItem("scorpion-look", JSON.stringify(appearance)));
  dispatchEvent(new CustomEvent("scorpion-look", { detail: appearance }));
}
