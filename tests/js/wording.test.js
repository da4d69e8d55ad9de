// The page and the command line put the same sentences together in the same way.

import assert from "node:assert/strict";
import test, { mock } from "node:test";
import { VARIANTS } from "../../src/scorpion/site/js/generated/variants.js";
import { printedName } from "../../src/scorpion/site/js/text/card-buttons.js";
import { factText, luckText, oddsText, storyText } from "../../src/scorpion/site/js/text/coaching.js";
import { fromPython } from "./support.js";
import { openTable, wordsOf } from "./table.js";

mock.timers.enable({ apis: ["setTimeout", "setInterval"] });

const printed = (passage) =>
  wordsOf(passage)
    .replace(/\b[A2-9TJQK][CDHS]\b/g, printedName)
    .replaceAll("\uFE0E", "");

for (const { variant, deal, moves, ...expected } of fromPython("wording"))
  test(`${variant} ${deal}`, async () => {
    const { judge, owner } = await openTable({ variant, deal, moves });
    const found = {};
    for await (const progress of judge.review(owner.game, moves, new AbortController().signal))
      Object.assign(found, progress);
    const explanations = found.steps.map(({ explanation }) => explanation);
    const locks = [found.hindsight?.lock, ...explanations.map((each) => each?.example?.lock)].filter(Boolean);
    const luck = found.steps[found.losing]?.judgement ? null : found.hindsight?.luck;
    const said = {
      facts: explanations.map((each) => (each?.why ? printed(factText(each.why)) : null)),
      odds: explanations.map((each) => each && printed([oddsText(each)])),
      locks: locks.map((lock) => printed(Object.values(storyText(lock, VARIANTS[variant].anyCardFillsGap)).flat())),
      luck: luck ? printed([luckText(luck)]) : null,
    };
    assert.deepEqual(said, expected);
  });
