// Challenge links, and what tries at puzzles add up to.

import assert from "node:assert/strict";
import test from "node:test";
import { attemptsAt, friendsGames } from "../../src/scorpion/site/js/game/friends.js";
import { dailyRecord } from "../../src/scorpion/site/js/game/record.js";
import { viewNow } from "../../src/scorpion/site/js/game/replay.js";
import { summaryOf } from "../../src/scorpion/site/js/game/summaries.js";
import { addDays } from "../../src/scorpion/site/js/lib/days.js";
import { OWN, shippedPuzzles } from "../../src/scorpion/site/js/practice/puzzles.js";
import { dailyPuzzles, Training } from "../../src/scorpion/site/js/practice/training.js";
import { readChallenge, writeChallenge } from "../../src/scorpion/site/js/rules/challenge.js";
import { deal } from "../../src/scorpion/site/js/rules/deals.js";
import { hiddenCards, legalMoves, play } from "../../src/scorpion/site/js/rules/position.js";
import { Browser } from "./browser.js";
import { dice, fetchData, fromPython } from "./support.js";

const [[DEAL, WIN]] = Object.entries(fromPython("record").wins);
const START = { variant: "scorpion", deal: DEAL };
const shipped = await shippedPuzzles({ fetchData }, "scorpion");

test("any legal game comes back from its link", () => {
  const roll = dice(23);
  for (let number = 1; number <= 60; number += 1) {
    const start = { variant: number % 2 ? "wasp" : "scorpion2", deal: String(number) };
    const moves = [];
    let position = deal(start.deal, start.variant);
    for (let legal = legalMoves(position); legal.length && moves.length < 80; legal = legalMoves(position)) {
      moves.push(legal[roll(legal.length)]);
      position = play(position, moves.at(-1));
    }
    const result = { moves, elapsed: 1000 * roll(9999), isAided: roll(2) > 0 };
    assert.deepEqual(readChallenge(start, writeChallenge(start, result)), result);
  }
});

test("a link's form never changes", () => {
  const result = { moves: ["4D-2", "TC-2", "deal"], elapsed: 75_000, isAided: false };
  assert.equal(writeChallenge({ variant: "wasp", deal: "617" }, result), "QJ0-75-u-li2s");
});

test("a link that is cut anywhere, changed anywhere or put on another deal holds no game", () => {
  const text = writeChallenge(START, { moves: WIN, elapsed: 250_000, isAided: true });
  assert.ok(text.length < 80);
  for (let i = 0; i < text.length; i += 1) {
    assert.equal(readChallenge(START, text.slice(0, i)), null);
    assert.equal(readChallenge(START, text.slice(0, i) + (text[i] === "u" ? "a" : "u") + text.slice(i + 1)), null);
  }
  assert.equal(readChallenge({ ...START, variant: "wasp" }, text), null);
});

test("a friend's game is won only if its moves win, and shows the player no card", async () => {
  for (const [moves, state] of [
    [WIN, "won"],
    [WIN.slice(0, -1), "lost"],
  ]) {
    const { dealer, owner } = await new Browser().open("7");
    await dealer.open(
      { ...START, moves: [], beat: writeChallenge(START, { moves, elapsed: 0, isAided: false }) },
      true,
    );
    await owner.settled();
    assert.equal(friendsGames(owner.game)[0].state, state);
    assert.deepEqual([owner.game.counts, owner.game.aids], [true, []]);
    assert.deepEqual(new Set(hiddenCards(viewNow(owner.game))), new Set([null]));
  }
});

test("every reply is kept once, for any attempt at the deal, and the player's own link is no friend's", async () => {
  const tab = await new Browser().open(DEAL);
  const follow = (moves, elapsed) =>
    tab.dealer.open({ ...START, moves: [], beat: writeChallenge(START, { moves, elapsed, isAided: false }) }, true);
  await follow(WIN.slice(0, 5), 9000);
  await tab.play(WIN.slice(0, 2));
  await tab.dealer.giveUp(tab.owner.game);
  await tab.dealer.playFrom(tab.owner.game, 0, "restart");
  await tab.play(WIN);
  const won = tab.owner.game;
  assert.deepEqual(await follow(WIN, won.elapsed), [{ code: "own-link" }]);
  for (const count of [9, 5, 9]) await follow(WIN.slice(0, count), 9000);
  await tab.owner.settled();
  assert.equal(tab.owner.game.id, won.id);
  assert.deepEqual(
    friendsGames(won, await attemptsAt(tab.games, won)).map(({ cursor }) => cursor),
    [5, 9],
  );
});

test("a daily deal that was begun on its date keeps the streak open for a day, in any attempt", () => {
  const game = (daily, state, begunOn, endedOn) => ({ ...START, counts: true, daily, state, begunOn, endedOn });
  const before = game("2027-01-30", "won", "2027-01-30", "2027-01-30");
  const givenUp = game("2027-01-31", "lost", "2027-01-31", "2027-01-31");
  const retry = game("2027-01-31", "won", "2027-02-01", "2027-02-01");
  const streakOf = (today, ...games) => dailyRecord([before, ...games], "scorpion", today).streak;
  assert.deepEqual([streakOf("2027-02-01", givenUp), streakOf("2027-02-02", givenUp)], [1, 0]);
  assert.deepEqual([streakOf("2027-02-01", givenUp, retry), streakOf("2027-02-01", retry)], [2, 0]);
});

test("after a fresh start, a deal that is won again is played and won", () => {
  const win = (ended) => ({ ...START, counts: true, state: "won", aids: [], grade: null, ended, elapsed: ended });
  const { played, won, bestTime } = summaryOf([win(1), win(9)], "scorpion", "any", 5).totals;
  assert.deepEqual([played, won, bestTime], [1, 1, 9]);
});

test("each day has three puzzles, from easy to hard, and none comes twice in five months", () => {
  const days = Array.from({ length: 150 }, (_, i) => dailyPuzzles(shipped, addDays("2027-01-01", i)));
  assert.deepEqual(
    days[0].map(({ level }) => level),
    ["easy", "medium", "hard"],
  );
  assert.equal(new Set(days.flat()).size, 450);
});

test("the next puzzle gets harder after three right, and easier after a miss", () => {
  const tries = [];
  const levels = [true, true, true, true, true, true, false, false, true].map((isRight) => {
    const puzzle = new Training([], tries).next(shipped);
    tries.push([puzzle.id, tries.length, isRight]);
    return puzzle.level[0];
  });
  assert.equal(levels.join(""), "eeemmmhme");
});

test("only a first try solves a puzzle", async () => {
  const tab = await new Browser().open("7");
  for (const [puzzle, isRight] of [
    [0, false],
    [0, true],
    [1, true],
    [1, false],
  ])
    await Training.note(tab, shipped[puzzle], isRight);
  const training = await Training.read(tab);
  assert.deepEqual(
    shipped.slice(0, 2).map((puzzle) => training.isSolved(puzzle)),
    [false, true],
  );
});

test("a mistake comes back after a day, a week and a month, and a miss starts it over", () => {
  const puzzle = { id: "game-3-abc", theme: OWN };
  const dueAfter = (...tries) =>
    new Training(
      [],
      tries.map(([day, isRight]) => [puzzle.id, new Date(2027, 0, day, 12).getTime(), isRight]),
    ).dueOn(puzzle);
  assert.equal(dueAfter(), "");
  assert.equal(dueAfter([1, true]), "2027-01-02");
  assert.equal(dueAfter([1, false], [1, true]), "2027-01-02");
  assert.equal(dueAfter([1, true], [2, true]), "2027-01-09");
  assert.equal(dueAfter([1, true], [2, true], [9, true]), "2027-02-08");
  assert.equal(dueAfter([1, true], [2, true], [9, false]), "2027-01-10");
  assert.equal(dueAfter([1, true], [2, true], [9, true], [40, true]), null);
});
