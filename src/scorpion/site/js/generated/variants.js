// Written by tools/generate.py from rules/ and catalogue/. Do not edit: run `make generate`.

/**
 * `faceDown` counts the cards dealt face down to each column.
 * @type {Record<string, {title: string, anyCardFillsGap: boolean, faceDown: number[]}>}
 */
export const VARIANTS = {
  "scorpion": {"title": "Scorpion", "anyCardFillsGap": false, "faceDown": [3, 3, 3, 3, 0, 0, 0]},
  "wasp": {"title": "Wasp", "anyCardFillsGap": true, "faceDown": [3, 3, 3, 3, 0, 0, 0]},
  "scorpion2": {"title": "Scorpion II", "anyCardFillsGap": false, "faceDown": [3, 3, 3, 0, 0, 0, 0]},
  "wasp2": {"title": "Wasp II", "anyCardFillsGap": true, "faceDown": [3, 3, 3, 0, 0, 0, 0]},
};

export const FIRST_DAY = "2026-01-01";
export const FIRST_DAILY_DEAL = 1000001;

/**
 * The theme in Practice of each of the engine's facts.
 * @type {Record<string, string>}
 */
export const THEMES = {
  "reserve-early": "reserve",
  "reserve-covers": "reserve",
  "gap-spent": "gaps",
  "own-target": "gaps",
  "ring": "knots",
  "knot": "knots",
  "buried": "knots",
  "build-lost": "order",
  "turn-passed": "order",
  "gap-passed": "gaps",
  "too-early": "order",
  "gap-needed": "gaps",
  "deal-too-early": "reserve",
};
