// The short course that follows the first lesson. Each part is three puzzles, and the first of them is shown move by
// move. tests/test_puzzles.py checks that each puzzle is an example of its part.

import { t } from "../text/translate.js";

export const COURSE = [
  { name: "chains", variant: "scorpion", puzzles: [486, 487, 225] },
  { name: "kings", variant: "scorpion", puzzles: [14, 23, 22] },
  { name: "burying", variant: "scorpion", puzzles: [229, 249, 352] },
  { name: "dealing", variant: "scorpion", puzzles: [252, 544, 541] },
  { name: "gaps", variant: "wasp", puzzles: [5, 10, 4] },
];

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
