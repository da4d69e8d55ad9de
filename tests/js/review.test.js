// The reviewing mode.

import assert from "node:assert/strict";
import test, { beforeEach, mock } from "node:test";
import { Reviewing } from "../../src/scorpion/site/js/modes/reviewing.js";
import { hiddenCards } from "../../src/scorpion/site/js/rules/position.js";
import { fromPython } from "./support.js";
import { openTable } from "./table.js";

const { unlucky, spoiltEarlier } = fromPython("reviewed");

beforeEach(() => {
  mock.timers.reset();
  mock.timers.enable({ apis: ["setTimeout", "setInterval"] });
});

async function review({ variant, deal, moves }) {
  const table = await openTable({ variant, deal, moves });
  table.stage.enter(new Reviewing(table, table.owner.game));
  return table.settle();
}

test("bad luck names the card that nobody could know, and shows what would have won", async () => {
  const { moves, losing, unforeseen, chain } = unlucky;
  const table = await review(unlucky);
  assert.ok(table.words.startsWith(`Move ${losing} lost the game. Bad luck`), table.words);
  assert.equal(table.words.match(/\b[A2-9TJQK][CDHS]\b/)[0], unforeseen);
  assert.deepEqual(hiddenCards(table.scene.view).filter(Boolean), [unforeseen]);
  await table.act("review-more");
  assert.match(table.words, /would have won/);
  await table.act("review-win");
  await table.wait(mock.timers);
  assert.deepEqual(table.scene.moves, [...moves.slice(0, losing - 1), ...chain]);
});

test("a review leads with the player's own mistake, and not with later bad luck", async () => {
  const table = await review(spoiltEarlier);
  assert.match(table.words, /Your worst choice\./);
  assert.deepEqual(table.scene.moves, spoiltEarlier.moves.slice(0, spoiltEarlier.worst - 1));
});
