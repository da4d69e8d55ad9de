// Trying a line and coming back: the timeline, and the report card of a game with several lines.

import assert from "node:assert/strict";
import test, { beforeEach, mock } from "node:test";
import * as questions from "../../src/scorpion/site/js/engine/questions.js";
import { friendsGames } from "../../src/scorpion/site/js/game/friends.js";
import { lessons, reviewsOfResults } from "../../src/scorpion/site/js/game/record.js";
import { asPlayed, lineOf } from "../../src/scorpion/site/js/game/replay.js";
import { Practising } from "../../src/scorpion/site/js/modes/practising.js";
import { openWholeGame } from "../../src/scorpion/site/js/modes/review.js";
import { ownPuzzle } from "../../src/scorpion/site/js/practice/puzzles.js";
import { deal } from "../../src/scorpion/site/js/rules/deals.js";
import { writePosition } from "../../src/scorpion/site/js/rules/notation.js";
import { viewOf } from "../../src/scorpion/site/js/rules/position.js";
import { fromPython, SWEEP } from "./support.js";
import { openTable, recorded, wordsOf } from "./table.js";

const WIN = recorded("won").moves;
/** It leaves WIN at its fifth move, which fills a gap. */
const SPOILT = recorded("spoilt").moves;
const BACK = ["undo", "undo", "undo"];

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

test("report cards are the same as Python's", SWEEP, async () => {
  for (const { history, hinted, accuracy, undos, decisions } of fromPython("cards")) {
    const table = await openTable({ deal: "5" });
    for (const [from, move] of history.entries()) {
      if (hinted.includes(from)) await table.owner.act({ type: "hint", hint: { from, moves: [move] } });
      await (await table.settle()).play(move);
    }
    await table.judge.review(table.owner.game);
    const { card } = await (await table.settle()).judge.storedCard(table.owner.game);
    const its = card.decisions.map(({ index, isRight }) => [index + 1, isRight]);
    assert.deepEqual([card.hasEnoughChoices ? card.accuracy : null, card.undos, its], [accuracy, undos, decisions]);
  }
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
  assert.equal(table.engine.asked, asked);
  assert.ok((await table.judge.storedCard(table.owner.game)).isCurrent);
});

test("the moves that Finish makes earn nothing", async () => {
  const table = await afterPlaying("5", ...WIN.slice(0, -1));
  await table.act("finish");
  await table.wait(mock.timers);
  assert.match(table.owner.game.tree, /,finish$/);
  assert.deepEqual([(await table.judge.review(table.owner.game)).hints, table.owner.game.aids], [0, []]);
});

test("a friend's game, or a mistake in Practice, is help in a game whose give-up is then undone", async () => {
  for (const look of [
    (table) => openWholeGame(table, friendsGames(table.owner.game)[0]),
    (table) => table.stage.enter(new Practising(table, ownPuzzle(lineOf(table.owner.game), 0), { bookmark: [] })),
  ]) {
    const table = await afterPlaying("5", WIN[0]);
    await table.owner.act({ type: "challenge", friend: { moves: WIN, elapsed: 9000, isAided: false } });
    await table.dealer.giveUp(table.owner.game);
    look(table);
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
  const { verdict, wasHopeless, steps } = await table.judge.review(table.owner.game);
  assert.deepEqual([verdict, wasHopeless, steps.some(({ hasLost }) => hasLost)], ["unknown", false, false]);
});
