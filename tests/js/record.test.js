import assert from "node:assert/strict";
import test, { afterEach, beforeEach } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { IDBDatabase, IDBObjectStore } from "fake-indexeddb";
import { apply, MOST_NODES } from "../../src/scorpion/site/js/game/actions.js";
import { isOver, played } from "../../src/scorpion/site/js/game/game.js";
import { outcomeOf, results, statistics, wouldLose } from "../../src/scorpion/site/js/game/record.js";
import { lineAlong, lineOf, positionOf, viewNow } from "../../src/scorpion/site/js/game/replay.js";
import { countedIn, summaryOf } from "../../src/scorpion/site/js/game/summaries.js";
import { lineOfNodes, nodesAlong, nodesOf, treeOf } from "../../src/scorpion/site/js/game/tree.js";
import { hiddenCards, play, statusOf, usefulMoves } from "../../src/scorpion/site/js/rules/position.js";
import { Database } from "../../src/scorpion/site/js/storage/database.js";
import { Browser } from "./browser.js";
import { dice, fromPython, SWEEP } from "./support.js";

const given = fromPython("record");

const DEALS = Object.keys(given.wins);
const [DEAL] = DEALS;
const WIN = given.wins[DEAL];
let browser;

function newBrowser() {
  browser = new Browser();
}

const started = async (tab) => (await tab.export()).games.filter(({ state }) => state !== "dealt");
const back = ({ owner }, cursor) => owner.act({ type: "back", cursor, aid: "undo" });
const otherMove = ({ owner }, move) => usefulMoves(positionOf(owner.game)).find((other) => other !== move);

async function totals(tab) {
  const { played: games, won, unaided } = statistics(await started(tab), () => true);
  return [games, won, unaided];
}

beforeEach(newBrowser);
afterEach(() => browser.quiet());

test("a shown win earns nothing, whoever makes the last move and in whichever tab", async () => {
  const one = await browser.open(DEAL);
  const two = await browser.open(DEAL);
  one.owner.act({ type: "show" });
  await one.play(WIN.slice(0, -1));
  await two.play(WIN.slice(-1));
  assert.deepEqual([one.owner.game.state, await totals(one)], ["won", [0, 0, 0]]);
});

test("a deal met before, in any way, is never won unaided", async () => {
  const ways = [
    (tab) => tab.play(WIN.slice(0, 1)).then(() => tab.dealer.startNew("scorpion", tab.owner.game)),
    (tab) => tab.owner.act({ type: "show" }),
    (tab) => tab.dealer.open({ variant: "scorpion", deal: DEAL, moves: WIN.slice(0, 30) }, true),
    (tab) => tab.owner.act({ type: "hint", hint: { from: 0, moves: WIN.slice(0, 1) } }),
  ];
  for (const [meet, unaided] of [[() => {}, 1], ...ways.map((way) => [way, 0])]) {
    newBrowser();
    const tab = await browser.open(DEAL);
    await meet(tab);
    await tab.dealer.open({ variant: "scorpion", deal: DEAL, moves: [] }, true);
    await tab.play(WIN);
    assert.deepEqual((await totals(tab)).slice(1), [1, unaided]);
  }
});

test("a tab that has heard nothing acts on the latest copy, and the win has both tabs' help and time", async () => {
  const one = await browser.open(DEAL);
  await one.play(WIN.slice(0, 3));
  const two = await browser.open();
  const stale = two.owner.game;
  browser.isDeaf = true;
  one.owner.clock.set(90_000);
  one.owner.act({ type: "aid", aid: "hint" });
  await one.play(WIN.slice(3, 6));
  await two.play([otherMove(two, WIN[3])]);
  assert.deepEqual(played(two.owner.game), WIN.slice(0, 6));
  await two.dealer.resume(stale);
  await two.play(WIN.slice(6));
  await one.dealer.giveUp(stale);
  const games = await started(one);
  assert.deepEqual(
    games.map(({ state, aids, elapsed }) => [state, aids, elapsed >= 90_000]),
    [["won", ["hint"], true]],
  );
});

test("importing an earlier state of a game never doubles it or takes it back", async () => {
  for (const undone of [1, 0]) {
    newBrowser();
    const tab = await browser.open(DEAL);
    await tab.play(WIN.slice(0, 2));
    await tab.play([otherMove(tab, WIN[2])]);
    await back(tab, 3 - undone);
    const file = await tab.export();
    await back(tab, 2);
    for (const moves of [WIN.slice(2, 3), WIN.slice(3)]) {
      await tab.play(moves);
      const before = await started(tab);
      assert.deepEqual(await tab.import(file), { added: 0, here: 1, isWhole: true });
      assert.deepEqual(await started(tab), before);
    }
  }
});

test("a new tab shows the game last played, not a link that was only opened", async () => {
  const one = await browser.open(DEAL);
  await one.play(WIN.slice(0, 1));
  browser.close(await browser.open(DEALS[1]));
  assert.equal((await browser.open()).owner.game.deal, DEAL);
});

test("a connection that dies without a word is opened again; an export that fails says so", async (context) => {
  const tab = await browser.open(DEAL);
  const { transaction } = IDBDatabase.prototype;
  const die = () => {
    throw new DOMException("", "UnknownError");
  };
  const failing = context.mock.method(IDBDatabase.prototype, "transaction", transaction);
  failing.mock.mockImplementationOnce(die);
  await tab.play(WIN.slice(0, 1));
  assert.equal((await new Database().get("games", tab.owner.game.id)).cursor, 1);
  failing.mock.mockImplementation(die);
  await tab.play(WIN.slice(1, 2));
  const partial = await tab.export();
  assert.deepEqual([partial.incomplete, partial.games[0].cursor], [true, 2]);
  failing.mock.restore();
  await tab.dealer.open({ variant: "scorpion", deal: DEALS[1], moves: [] }, true);
  assert.equal((await new Database().get("games", partial.games[0].id)).cursor, 2);
  assert.equal((await tab.export()).incomplete, undefined);
});

test("a move whose transaction never ran is recovered from the journal", async () => {
  const tab = await browser.open(DEAL);
  tab.owner.inTurn(() => new Promise(() => {}));
  tab.owner.act({ type: "move", move: WIN[0] });
  browser.close(tab);
  assert.deepEqual((await browser.open()).owner.game.moves, [WIN[0]]);
});

for (const isWriting of [false, true]) {
  const does = isWriting ? "drops its" : "starts no";
  test(`a page kept for Back ${does} transaction, and saves on its return`, async (context) => {
    const tab = await browser.open(DEAL);
    const { id } = tab.owner.game;
    let comeBack;
    const leave = () => tab.database.pauseUntil(new Promise((resolve) => (comeBack = resolve)));
    const { transaction } = IDBDatabase.prototype;
    const opening = context.mock.method(IDBDatabase.prototype, "transaction", transaction);
    if (isWriting)
      opening.mock.mockImplementationOnce(function (...values) {
        queueMicrotask(leave);
        return transaction.apply(this, values);
      });
    else leave();
    tab.owner.act({ type: "move", move: WIN[0] });
    const other = new Database();
    for (let i = 0; i < 3; i++) assert.equal((await other.get("games", id)).cursor, 0);
    comeBack();
    await browser.quiet();
    assert.deepEqual((await other.get("games", id)).moves, [WIN[0]]);
  });
}

test("a give-up is one loss, and can be undone until the next move", async () => {
  const tab = await browser.open(DEAL);
  await tab.play(WIN.slice(0, 2));
  const { game } = tab.owner;
  await Promise.all([tab.dealer.startNew("scorpion", game), tab.dealer.giveUp(game)]);
  assert.deepEqual(await totals(tab), [1, 0, 0]);
  assert.equal((await tab.dealer.takeUp(game.id)).state, "playing");
  assert.deepEqual(await totals(tab), [0, 0, 0]);
  await tab.dealer.giveUp(game);
  await tab.play(["deal"]);
  assert.equal(await tab.dealer.takeUp(game.id), undefined);
});

test("a deal already won is no loss, and is not listed as one", async () => {
  const tab = await browser.open(DEAL);
  await tab.play(WIN.slice(0, 1));
  assert.ok(wouldLose(tab.owner.game, await started(tab), 0));
  await tab.play(WIN.slice(1));
  await tab.dealer.playFrom(tab.owner.game, 0, "restart");
  await tab.play(WIN.slice(0, 1));
  assert.ok(!wouldLose(tab.owner.game, await started(tab), 0));
  const afresh = (await tab.games.finished())[0].ended + 1;
  assert.ok(wouldLose(tab.owner.game, await started(tab), afresh));
  await pause(2);
  await tab.dealer.giveUp(tab.owner.game);
  const games = await started(tab);
  assert.deepEqual(games.map((game) => outcomeOf(game, new Set(results(games, 0)))).sort(), ["no-result", "unaided"]);
  assert.deepEqual(games.map((game) => outcomeOf(game, countedIn(games, afresh))).sort(), ["lost", "unaided"]);
  assert.equal(summaryOf(games, "scorpion", "any", afresh).totals.played, 1);
});

test("cards stay known across undo, another move and a later attempt, from the move at which they were", async () => {
  const tab = await browser.open(DEAL);
  const { reserve } = positionOf(tab.owner.game);
  const since = () => reserve.map((card) => lineOf(tab.owner.game).known[card]);
  await tab.play([WIN[0], "deal"]);
  assert.deepEqual(since(), [2, 2, 2]);
  await back(tab, 1);
  assert.deepEqual([viewNow(tab.owner.game).reserve, since()], [reserve, [1, 1, 1]]);
  await tab.play(["deal"]);
  assert.deepEqual(since(), [2, 2, 2]);
  await back(tab, 1);
  await tab.play([otherMove(tab, "deal")]);
  assert.deepEqual(since(), [1, 1, 1]);
  await tab.dealer.giveUp(tab.owner.game);
  await tab.dealer.playFrom(tab.owner.game, 0, "restart");
  assert.deepEqual(since(), [0, 0, 0]);
  assert.ok(hiddenCards(viewNow(tab.owner.game)).includes(null));
});

test("a full tree forgets its oldest dead ends, but not the cards that they showed", async () => {
  const tab = await browser.open(DEAL);
  await tab.dealer.open({ variant: "wasp", deal: "617", moves: [] }, true);
  const roll = dice(5);
  let { game } = tab.owner;
  const act = (action) => {
    game = apply(game, action, { at: 1.8e12, day: "2027-01-15", elapsed: 0, seen: played(game).join() });
  };
  const { reserve } = positionOf(game);
  act({ type: "move", move: "deal" });
  act({ type: "back", cursor: 0, aid: "undo" });
  // A tree that is nearly full, made in one step from random lines that never deal.
  const lines = Array.from({ length: 700 }, (_, i) => {
    let position = positionOf(game);
    const steps = [];
    for (let moves = usefulMoves(position); moves.length > 1 && steps.length < 40; moves = usefulMoves(position)) {
      steps.push({ move: moves[roll(moves.length - 1)], at: game.updated + 1 + i });
      position = play(position, steps.at(-1).move);
    }
    return lineOfNodes(steps);
  });
  const nodes = nodesOf(treeOf(nodesOf(game.tree), ...lines));
  assert.ok(nodes.length > MOST_NODES);
  game = { ...game, tree: treeOf(nodes.slice(0, MOST_NODES)), updated: game.updated + 999 };
  for (const move of ["4D-2", "TC-2", "deal"]) act({ type: "move", move });
  act({ type: "back", cursor: 0, aid: "undo" });
  assert.equal(nodesOf(game.tree).length, MOST_NODES);
  assert.deepEqual([nodesAlong(game.tree, ["deal"]).length, nodesAlong(game.tree, game.moves).length], [0, 3]);
  assert.deepEqual(
    reserve.map((card) => lineAlong(game, game.moves).known[card]),
    [0, 0, 0],
  );
});

test("full storage is reported as full, and not also as blocked", async (context) => {
  const tab = await browser.open(DEAL);
  const file = await tab.export();
  const troubles = new Set();
  tab.database.trouble.on((kind) => troubles.add(kind));
  context.mock.method(IDBObjectStore.prototype, "put", () => {
    throw new DOMException("", "QuotaExceededError");
  });
  await tab.play(WIN.slice(0, 1));
  await assert.rejects(tab.import(file));
  assert.deepEqual([...troubles], ["full"]);
});

/** What the players of a model run have really done, to hold the record against. */
class Model {
  ids = new Set();
  wins = new Map();
  shown = new Set();
  helped = new Set();
  files = [];

  async check(tab) {
    const { games } = await tab.export();
    const byId = new Map(games.map((game) => [game.id, game]));
    for (const { owner } of browser.tabs) this.ids.add(owner.game.id);
    assert.deepEqual([...byId.keys()].sort(), [...this.ids].sort(), "a game was lost or doubled");
    for (const [id, moves] of this.wins) assert.deepEqual([byId.get(id).state, byId.get(id).moves], ["won", moves]);
    const counted = results(games, 0);
    for (const game of games.filter(({ state }) => state === "won")) {
      assert.equal(statusOf(positionOf(game)), "won");
      this.wins.set(game.id, game.moves);
    }
    for (const game of counted) {
      assert.ok(!this.shown.has(game.id), "a shown game has a result");
      if (game.state === "won" && !game.aids.length) assert.ok(!this.helped.has(game.id), "a helped win is unaided");
    }
    const listed = games.filter(isOver).map((game) => outcomeOf(game, new Set(counted)));
    const count = (...outcomes) => listed.filter((outcome) => outcomes.includes(outcome)).length;
    assert.deepEqual(await totals(tab), [count("won", "unaided", "lost"), count("won", "unaided"), count("unaided")]);
    for (const { owner, games: cache } of browser.isDeaf ? [] : browser.tabs) {
      assert.deepEqual(played(owner.game), played(byId.get(owner.game.id)));
      const inOrder = (a, b) => a.id.localeCompare(b.id);
      assert.deepEqual([...(await cache.finished())].sort(inOrder), games.filter(isOver).sort(inOrder));
      assert.equal(countedIn(await cache.finished(), 0).size, counted.length);
    }
    for (const game of games)
      if (!isOver(game) && games.some((other) => other !== game && other.deal === game.deal && other.moves.length))
        this.helped.add(game.id);
    return games;
  }
}

function randomActions(model, roll) {
  const pick = (things) => things[roll(things.length)];
  const storedCopy = (tab) => tab.games.byId(tab.owner.game.id);
  const towardsAWin = (tab, count) => {
    const line = given.wins[tab.owner.game.deal] ?? [];
    const { cursor } = tab.owner.game;
    const isOnIt = played(tab.owner.game).every((move, i) => move === line[i]);
    for (const move of isOnIt ? line.slice(cursor, cursor + count) : []) tab.owner.act({ type: "move", move });
  };
  return [
    (tab) => towardsAWin(tab, 1 + roll(9)),
    (tab) => towardsAWin(tab, 60),
    () => browser.tabs.map((tab) => towardsAWin(tab, 2)), // both at once
    ({ owner }) =>
      usefulMoves(positionOf(owner.game)).length &&
      owner.act({ type: "move", move: pick(usefulMoves(positionOf(owner.game))) }),
    async (tab) => {
      const before = await storedCopy(tab);
      if ((await back(tab, roll(tab.owner.game.cursor))).cursor < before.cursor) model.helped.add(before.id);
    },
    async (tab) => isOver(await tab.owner.act({ type: "aid", aid: "hint" })) || model.helped.add(tab.owner.game.id),
    async (tab) => roll(3) || isOver(await tab.owner.act({ type: "show" })) || model.shown.add(tab.owner.game.id),
    (tab) => tab.dealer.startNew("scorpion", tab.owner.game),
    (tab) => tab.dealer.takeUp(pick(tab.owner.bookmarks.givenUp()) ?? ""),
    (tab) => tab.dealer.open({ variant: "scorpion", deal: pick(DEALS), moves: [] }, true),
    (tab) => tab.dealer.open({ variant: "scorpion", deal: pick(DEALS), moves: [] }, false),
    // A dialog or a review that has been open a while holds an old copy.
    (tab, old) => tab.dealer.resume(pick(old)),
    (tab, old) => tab.dealer.giveUp(pick(old)),
    (tab, old) => tab.dealer.playFrom(pick(old), roll(2) * 3, "rescue"),
    (tab) => tab.owner.setInSight(roll(2) > 0),
    async (tab) => model.files.push(await tab.export()),
    (tab) => model.files.length && tab.import(pick(model.files)),
    (tab) => {
      browser.close(tab);
      return browser.open(null, tab.own);
    },
    async () => {
      browser.isDeaf = !browser.isDeaf;
      for (const tab of browser.isDeaf ? [] : browser.tabs)
        await Promise.all([tab.owner.catchUp(), tab.games.readAgain()]);
    },
  ];
}

test("random actions from two tabs lose no game, double none and earn no false result", SWEEP, async () => {
  const seen = new Set();
  for (let seed = 1; seed <= 25; seed += 1) {
    newBrowser();
    const model = new Model();
    const roll = dice(seed * 7919);
    const actions = randomActions(model, roll);
    await browser.open(DEAL);
    await browser.open();
    let old = await model.check(browser.tabs[0]);
    for (let step = 0; step < 60; step += 1) {
      await actions[roll(actions.length)](browser.tabs[roll(2)], old);
      await browser.quiet();
      const games = await model.check(browser.tabs[0]);
      if (!roll(5)) old = games;
      for (const game of games.filter(isOver)) seen.add(outcomeOf(game, new Set(results(games, 0))));
    }
  }
  assert.deepEqual([...seen].sort(), ["lost", "no-result", "unaided", "won", "won-again"]);
});
