// The page and the command line put the same sentences together in the same way.

import assert from "node:assert/strict";
import test, { mock } from "node:test";
import * as questions from "../../src/scorpion/site/js/engine/questions.js";
import { asPlayed, lineOf } from "../../src/scorpion/site/js/game/replay.js";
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
    const { judge, owner, engine } = await openTable({ variant, deal, moves });
    const { steps } = await judge.review(owner.game);
    const moments = [];
    for (const [i, { judgement, hasLost }] of steps.entries())
      moments.push(judgement || hasLost ? await engine.ask(questions.explain(asPlayed(lineOf(owner.game)), i)) : null);
    const explanations = moments.map((each) => (each?.judgement ? each.explanation : null));
    const loss = moments.find((each) => each?.hasLost);
    const locks = [loss?.deadEnd, ...explanations.map((each) => each?.lock)].filter(Boolean);
    const luck = loss?.luck;
    const said = {
      facts: explanations.map((each) => (each?.why ? printed(factText(each.why)) : null)),
      odds: explanations.map((each) => each && printed([oddsText(each)])),
      locks: locks.map((lock) => printed(Object.values(storyText(lock, VARIANTS[variant].anyCardFillsGap)).flat())),
      luck: luck ? printed([luckText(luck)]) : null,
    };
    assert.deepEqual(said, expected);
  });
