// Trying a line and coming back: the timeline, and the report card of a game with several lines.

import assert from "node:assert/strict";
import test, { beforeEach, mock } from "node:test";
import * as questions from "../../src/scorpion/site/js/engine/questions.js";
import { friendsGames } from "../../src/scorpion/site/js/game/friends.js";
import { lessons, reviewsOfResults } from "../../src/scorpion/site/js/game/record.js";
import { asPlayed, lineOf } from "../../src/scorpion/site/js/game/replay.js";
import { Practising } from "../../src/scorpion/site/js/modes/practising.js";
import { Reviewing } from "../../src/scorpion/site/js/modes/reviewing.js";
import { ownPuzzle, ownPuzzles } from "../../src/scorpion/site/js/practice/puzzles.js";
import { deal } from "../../src/scorpion/site/js/rules/deals.js";
import { writePosition } from "../../src/scorpion/site/js/rules/notation.js";
import { viewOf } from "../../src/scorpion/site/js/rules/position.js";
import { helpText } from "../../src/scorpion/site/js/text/results.js";
import { fromPython } from "./support.js";
import { openTable, recorded, wordsOf } from "./table.js";

const WIN = recorded("won").moves;
/** It leaves WIN at its fifth move, which fills a gap. */
const SPOILT = recorded("spoilt").moves;
/** The last of these locks the cards, and the two of AFTER_LOCK can still be played. */
const LOCKED = recorded("locked").moves.slice(0, -2);
const AFTER_LOCK = recorded("locked").moves.slice(-2);
const LOCKED_DEAL = recorded("locked").deal;
const BACK = ["undo", "undo", "undo"];
const { signal } = new AbortController();

beforeEach(() => {
  mock.timers.reset();
  mock.timers.enable({ apis: ["setTimeout", "setInterval"] });
});

async function afterPlaying(deal, ...moves) {
  const table = await openTable({ deal });
  await table.play(...moves);
  return table;
}

const linesOn = ({ scene }) =>
  scene.lines.map(({ name, detail, isCurrent }) => wordsOf([`${name}, ${detail}, ${isCurrent}`]));

test("the timeline shows each line, goes along it and returns to another, as an undo", async () => {
  const table = await afterPlaying("5", ...SPOILT);
  await table.act("timeline");
  assert.deepEqual([table.scene.timeline.stops[4], table.owner.game.aids], ["gap", []]);
  await table.scene.timeline.goTo(4);
  assert.equal((await table.settle()).scene.timeline.place, "Move 4 of 7. Next, a gap is filled.");
  assert.deepEqual(table.owner.game.aids, ["undo"]);
  await table.play(...WIN.slice(4, 9));
  assert.equal(table.scene.timeline, undefined);
  await table.act("timeline");
  assert.deepEqual(linesOn(table), [
    "Move 5: KH into the gap, Played to move 7, false",
    "Move 5: 9D onto TD, Played to move 9, true",
  ]);
  assert.deepEqual(table.scene.timeline.forks, [4]);
  await table.scene.lines[0].open();
  assert.deepEqual((await table.settle()).scene.moves, SPOILT);
});

test("Redo follows a line that was left, once its first move is made again", async () => {
  const table = await afterPlaying("5", ...SPOILT, ...BACK, WIN[4], "undo", SPOILT[4]);
  await table.act("redo", "redo");
  assert.deepEqual([table.scene.moves, table.stage.action("redo")], [SPOILT, null]);
});

test("Hidden lists the cards that no line has shown, by suit", async () => {
  const table = await afterPlaying("1", "deal", "undo");
  await table.act("unseen");
  const cards = table.words.match(/\b[A2-9TJQK][CDHS]\b/g);
  assert.equal(cards.length, 12);
  assert.ok(!["9C", "2H", "6H"].some((card) => cards.includes(card)));
  assert.match(cards.map((card) => card[1]).join(""), /^C*D*H*S*$/);
});

for (const [i, { history, hinted, accuracy, undos, decisions }] of fromPython("cards").entries())
  test(`report card ${i + 1} is the same as Python's`, async () => {
    const table = await openTable({ deal: "5" });
    for (const [from, move] of history.entries()) {
      if (hinted.includes(from)) await table.owner.act({ type: "hint", hint: { from, moves: [move] } });
      await (await table.settle()).play(move);
    }
    const card = await table.judge.cardOf(table.owner.game, signal);
    const its = card.decisions.map(({ index, isRight }) => [index + 1, isRight]);
    assert.deepEqual([card.hasEnoughChoices ? card.accuracy : null, card.undos, its], [accuracy, undos, decisions]);
  });

test("a mistake in a line that was left opens in Review and comes back in Practice", async () => {
  const table = await afterPlaying(LOCKED_DEAL, ...LOCKED, ...AFTER_LOCK, ...BACK, "KD-7");
  await table.act("hint", "dismiss");
  await table.dealer.giveUp(table.owner.game);
  const { game } = (await table.settle()).owner;
  assert.equal(helpText(game, await table.judge.cardOf(game, signal)), "Help used: 1 hint, 3 undos, a look at the hidden cards.");
  const puzzles = await ownPuzzles(table, "scorpion");
  assert.ok(puzzles.some((puzzle) => puzzle.game.moves.join() === LOCKED.slice(0, 4).join()));
  table.stage.enter(new Reviewing(table, game, 4));
  assert.doesNotMatch((await table.settle()).words, /Well found/);
  table.scene.lines[0].open();
  assert.match((await table.settle()).words, /^Move 5 lost the game\. KD needs the gap more than KC does\./);
});

test("a give-up that is undone, in a game that is then won, is no loss among the lessons", async () => {
  const table = await afterPlaying("5", ...SPOILT);
  await table.dealer.giveUp(table.owner.game);
  await (await table.settle()).act("take-up");
  const found = async () => lessons(reviewsOfResults(await table.reviews.all(), await table.games.finished()));
  assert.equal((await found()).reviewed, 0);
  await table.play(...BACK, ...WIN.slice(4));
  const { reviewed, byMistake, byLuck } = await found();
  assert.deepEqual([reviewed, byMistake, byLuck], [1, 0, 0]);
});

test("moves are judged as they are made, so that the end of the game needs no more judging", async () => {
  const table = await afterPlaying("5", ...SPOILT);
  await table.wait(mock.timers);
  const asked = table.engine.asked;
  assert.deepEqual(await table.reviews.all(), []);
  await table.wait(mock.timers);
  assert.equal(table.engine.asked, asked);
  await table.dealer.giveUp(table.owner.game);
  await table.settle();
  assert.equal(table.engine.asked, asked + 1);
  assert.ok((await table.judge.storedCard(table.owner.game)).isCurrent);
});

test("the moves that Finish makes earn nothing", async () => {
  const table = await afterPlaying("5", ...WIN.slice(0, -1));
  await table.act("finish");
  await table.wait(mock.timers);
  assert.match(table.owner.game.tree, /,finish$/);
  assert.equal(helpText(table.owner.game, await table.judge.cardOf(table.owner.game, signal)), "");
});

test("a friend's game, or a mistake in Practice, is help in a game whose give-up is then undone", async () => {
  for (const look of [
    (table) => new Reviewing(table, friendsGames(table.owner.game)[0]),
    (table) => new Practising(table, ownPuzzle(lineOf(table.owner.game), 0), { bookmark: [] }),
  ]) {
    const table = await afterPlaying("5", WIN[0]);
    await table.owner.act({ type: "challenge", friend: { moves: WIN, elapsed: 9000, isAided: false } });
    await table.dealer.giveUp(table.owner.game);
    table.stage.enter(look(table));
    await table.settle();
    await table.act("dismiss", "take-up");
    await table.play(...WIN.slice(1));
    assert.deepEqual(await table.totals(), [1, 1, 0]);
  }
});

test("no verdict on a real pack rests on the cards that stand in for the unknown ones", async () => {
  const position = writePosition(viewOf(deal("113", "scorpion"), () => false));
  const table = await openTable({ position, moves: ["8D-4", "QH-2", "2C-7", "8C-1", "7D-4:TH"] });
  await table.dealer.giveUp(table.owner.game);
  const game = asPlayed(lineOf(table.owner.game));
  const found = await table.engine.ask(questions.rescue(game));
  assert.deepEqual([found.verdict, found.certain], ["unknown", false]);
  assert.deepEqual((await table.engine.ask(questions.solve(game.start))).verdicts, ["unknown"]);
  assert.equal((await table.engine.ask(questions.hindsight(game, 0))).lock, null);
});
