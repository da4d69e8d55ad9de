// Following a lock, and an example, a step at a time.

import assert from "node:assert/strict";
import test, { beforeEach, mock } from "node:test";
import { Reviewing } from "../../src/scorpion/site/js/modes/reviewing.js";
import { hiddenCards } from "../../src/scorpion/site/js/rules/position.js";
import { openTable, recorded } from "./table.js";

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

test("a lock is followed a link at a time, and why no column can be emptied is shown for each", async () => {
  const table = await openTable({ variant: "wasp", deal: "1", moves: "7C-5 JS-2 5S-2 7D-1 AS-7 5C-3 QH-1".split(" ") });
  await table.act("can-win", "show-lock");
  const [first, second, ...columns] = await pagesOn(table);
  assert.deepEqual(first, [
    "The cards are locked. 1. 4H needs 5H, which lies under KH. [Next (2 of 2)]",
    ["4H", "5H", "KH"],
  ]);
  assert.match(second[0], /2\. KH needs a gap, and no column can be emptied any more\. \[Back\] \[Why\?\]$/);
  assert.deepEqual(
    columns.map(([words]) => words.match(/To empty column (\d)/)[1]),
    [..."1234567"],
  );
});

test("a lock that needs a hidden card says why none can be turned, column by column", async () => {
  const table = await openTable(recorded("locked"));
  await table.act("show-lock");
  const [[first], ...columns] = await pagesOn(table);
  assert.match(first, /AC needs 2C, which is face down where it can never be turned\. \[Why\?\]$/);
  assert.deepEqual(
    columns.map(([words]) => words.match(/In column (\d), .. covers the hidden cards/)[1]),
    [..."1234"],
  );
});

test("Rescue and Review show the same lock, with few cards lit at a time", async () => {
  const table = await openTable({ deal: "15187", moves: ["5H-3", "4D-4"] });
  await table.act("can-win", "show-lock");
  const pages = await pagesOn(table);
  assert.ok(pages.length > 1 && pages.every(([, cards]) => cards.length <= 3));
  table.stage.enter(new Reviewing(table, table.owner.game));
  const { index } = await table.judge.lossOf(table.owner.game);
  (await table.settle()).scene.panel.goTo(index);
  await (await table.settle()).act("show-lock");
  assert.deepEqual(await pagesOn(table), pages);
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
