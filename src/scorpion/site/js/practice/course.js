// The short course that follows the first lesson. Each part opens with a small position that has nothing in it but the
// part's idea, and is shown move by move. Two puzzles follow. tests/test_puzzles.py checks that each teaches its part.

import { readPosition } from "../rules/notation.js";
import { t } from "../text/translate.js";
import { withEveryCardKnown } from "./puzzles.js";

export const COURSE = [
  {
    name: "chains",
    variant: "scorpion",
    position: "KH QH / 9H JH / 5H 8H 7H 6H / <TH> 4H 3H 2H AH / - / - / - | -",
    line: ["JH-1", "8H-2", "4H-3"],
    puzzles: [234, 354],
  },
  {
    name: "kings",
    variant: "scorpion",
    position: "6H 8H 7H 9S TS / 3H 9H TH / JH KH QH / 4S 2H 8S 7S 6S 5S / 3S 2S AS / <AH> KS QS JS 4H 5H / - | -",
    line: ["KH-7", "JH-7", "KS-3"],
    puzzles: [24, 37],
  },
  {
    name: "burying",
    variant: "scorpion",
    position: "<9H> 5H 8H / 7H 6H / KH QH JH TH / 4H 3H 2H AH / - / - / - | -",
    line: ["5H-2"],
    puzzles: [249, 352],
  },
  {
    name: "dealing",
    variant: "scorpion",
    position: "KH QH JH TH 9H 8H / 5H 4H / - / <3H> 7H / - / - / - | <2H> <6H> <AH>",
    line: ["7H-1"],
    puzzles: [544, 541],
  },
  {
    name: "gaps",
    variant: "wasp",
    position: "<8H> 6H 7H / KH QH JH TH 9H / 5H 4H 3H 2H AH / - / - / - / - | -",
    line: ["7H-4", "6H-4", "8H-2", "7H-2", "5H-2"],
    puzzles: [10, 4],
  },
];

/** Every step in order. The ids are stored. */
export const STEPS = COURSE.flatMap(({ name }, part) =>
  [0, 1, 2].map((place) => ({ id: `course-${name}-${place}`, part, place })),
);

/**
 * @param {(typeof COURSE)[number]} part
 * @returns {Omit<Puzzle, "id">}
 */
export const openingOf = ({ name, variant, position, line }) => ({
  number: null,
  theme: name,
  level: null,
  game: withEveryCardKnown(readPosition(position, variant)),
  answers: line.slice(0, 1),
  goal: { kind: name === "gaps" ? "run" : "turn", count: 1 },
});

/**
 * Each part's title, and what it teaches.
 * @returns {Record<string, [string, string]>}
 */
export const courseWords = () => ({
  chains: [
    t("Read a chain"),
    t("Each move uncovers a card, and that card takes the next move. Follow them with your eye before you play."),
  ],
  kings: [
    t("Which King?"),
    t("A gap is precious. Give it to the King whose move starts a chain, and best of all wins the gap back."),
  ],
  burying: [
    t("Don’t bury a card"),
    t("A card cannot reach one that lies on top of it. Before you move a group, look at what it will cover."),
  ],
  dealing: [
    t("When to deal"),
    t("The reserve covers columns 1, 2 and 3. Build there first, but deal when every other move does harm."),
  ],
  gaps: [
    t("Wasp’s gaps"),
    t("In Wasp any card fills a gap. Choose one that can leave again, so that you keep the gap."),
  ],
});
