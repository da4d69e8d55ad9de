// Following a lock, and an example, a step at a time.

import assert from "node:assert/strict";
import test, { beforeEach, mock } from "node:test";
import { Reviewing } from "../../src/scorpion/site/js/modes/reviewing.js";
import { hiddenCards } from "../../src/scorpion/site/js/rules/position.js";
import { openTable } from "./table.js";

beforeEach(() => {
  mock.timers.reset();
  mock.timers.enable({ apis: ["setTimeout", "setInterval"] });
});

/** The words and the lit cards of each page, once the moves have been played. */
async function pagesOn(table) {
  await table.wait(mock.timers);
  const pages = [[table.words, table.scene.light.cards]];
  while (table.stage.action("show-next")) {
    await table.act("show-next");
    pages.push([table.words, table.scene.light.cards]);
  }
  return pages;
}

test("Why? tells a lock on one page, and why no column can be emptied on a second", async () => {
  const table = await openTable({ variant: "wasp", deal: "1", moves: "7C-5 JS-2 5S-2 7D-1 AS-7 5C-3 QH-1".split(" ") });
  await table.act("can-win", "why");
  const [story, [columns], ...others] = await pagesOn(table);
  assert.deepEqual(story, [
    "The game was lost at move 5: AS into the gap. 1. 4H needs 5H, which lies under KH. " +
      "2. KH needs a gap, and no column can be emptied any more. [Why no gap?]",
    ["4H", "KH"],
  ]);
  assert.deepEqual([columns.match(/\d\. /g).length, others], [7, []]);
});

test("an example says that its cards are made up, and the better move wins with the same ones", async () => {
  const table = await openTable({ deal: "113", moves: ["deal"] });
  table.stage.enter(new Reviewing(table, table.owner.game, 0));
  await (await table.settle()).act("review-worse");
  assert.match(table.words, /made-up hidden cards/);
  const madeUp = hiddenCards(table.scene.view);
  await pagesOn(table);
  await table.act("show-sequel");
  assert.deepEqual(hiddenCards(table.scene.view), madeUp);
  await table.wait(mock.timers);
  assert.equal(table.scene.view.finished.length, 4);
});

test("a hint says how far off its payoff is", async () => {
  const table = await openTable({ deal: "617" });
  await table.act("hint");
  assert.equal(table.scene.bar.title, "Turn a card. It takes 2 moves.");
  await table.play("4D-2");
  assert.equal(table.scene.bar.title, "Turn a card.");
});
