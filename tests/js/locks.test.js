// Following a lock.

import assert from "node:assert/strict";
import test, { beforeEach, mock } from "node:test";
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
  const table = await openTable({ deal: "1849", moves: "QD-1 deal 7S-4 3C-6 KC-7 5C-4 6C-2".split(" ") });
  await table.act("can-win", "why");
  const [story, [columns], ...others] = await pagesOn(table);
  assert.deepEqual(story, [
    "The game was lost at move 5: KC into the gap. 1. 7C needs 8C, which lies under KD. " +
      "2. KD needs a gap, and no column can be emptied any more. [Why no gap?]",
    ["7C", "KD"],
  ]);
  assert.deepEqual([columns.match(/\d\. /g).length, others], [7, []]);
});

test("a hint says how far off its payoff is", async () => {
  const table = await openTable({ deal: "617" });
  await table.act("hint");
  assert.equal(table.scene.bar.title, "Turn a card. It takes 2 moves.");
  await table.play("4D-2");
  assert.equal(table.scene.bar.title, "Turn a card.");
});
