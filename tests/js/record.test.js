import "fake-indexeddb/auto";
import assert from "node:assert/strict";
import test, { afterEach, beforeEach } from "node:test";
import { IDBDatabase, IDBFactory } from "fake-indexeddb";
import { Dealer } from "../../src/scorpion/site/js/game/dealer.js";
import { Owner } from "../../src/scorpion/site/js/game/owner.js";
import { outcomeOf, results, statistics, wouldLose } from "../../src/scorpion/site/js/game/record.js";
import { knownSince, positionOf, viewNow } from "../../src/scorpion/site/js/game/replay.js";
import { countedIn } from "../../src/scorpion/site/js/game/summaries.js";
import { Catalogue } from "../../src/scorpion/site/js/rules/catalogue.js";
import { hiddenCards, statusOf, usefulMoves } from "../../src/scorpion/site/js/rules/position.js";
import { makeBackup, mergeBackup, readBackup } from "../../src/scorpion/site/js/storage/backup.js";
import { Bookmarks } from "../../src/scorpion/site/js/storage/bookmarks.js";
import { Database } from "../../src/scorpion/site/js/storage/database.js";
import { isOver, played } from "../../src/scorpion/site/js/storage/format.js";
import { Games } from "../../src/scorpion/site/js/storage/games.js";
import { Preferences } from "../../src/scorpion/site/js/storage/preferences.js";
import { dice, fetchData, fromPython } from "./support.js";

const given = fromPython("record");

const DEALS = Object.keys(given.wins);
const [DEAL] = DEALS;
const WIN = given.wins[DEAL];
const catalogue = new Catalogue(fetchData);
let shared;
let tabs = [];
let channels = [];

/** Delivers at once, so that a test can tell when all is quiet; or not at all, as to a tab that sleeps. */
globalThis.BroadcastChannel = class {
  static isDeaf = false;
  constructor(name) {
    this.name = name;
    channels.push(this);
  }
  postMessage(data) {
    for (const other of BroadcastChannel.isDeaf ? [] : channels)
      if (other !== this && other.name === this.name) other.onmessage({ data });
  }
};

function webStorage() {
  const items = new Map();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
    key: (i) => [...items.keys()][i],
    get length() {
      return items.size;
    },
  };
}

function newBrowser() {
  globalThis.indexedDB = new IDBFactory();
  [shared, tabs, channels] = [webStorage(), [], []];
  BroadcastChannel.isDeaf = false;
}

async function openTab(deal, own = webStorage()) {
  const database = new Database();
  const before = channels.length;
  const games = new Games(database);
  const preferences = new Preferences(database, "scorpion");
  const owner = new Owner(
    games,
    new Bookmarks(
      () => shared,
      () => own,
    ),
  );
  const tab = { database, games, preferences, owner, catalogue, own, channels: channels.slice(before) };
  tab.dealer = new Dealer(tab);
  tabs.push(tab);
  await owner.recover();
  await (deal ? tab.dealer.open({ variant: "scorpion", deal, moves: [] }, false) : tab.dealer.openLast());
  return tab;
}

function closeTab(tab) {
  tabs = tabs.filter((other) => other !== tab);
  channels = channels.filter((channel) => !tab.channels.includes(channel));
}

async function quiet() {
  for (const tab of [...tabs, ...tabs]) await tab.owner.settled();
}

async function playMoves({ owner }, moves) {
  for (const move of moves) owner.act({ type: "move", move });
  await quiet();
}

const exported = async ({ database }) =>
  readBackup(new TextEncoder().encode(JSON.stringify(await makeBackup(database))));
const started = async (tab) => (await exported(tab)).games.filter(({ state }) => state !== "dealt");
const back = ({ owner }, cursor) => owner.act({ type: "back", cursor, aid: "undo" });
const otherMove = ({ owner }, move) => usefulMoves(positionOf(owner.game)).find((other) => other !== move);

async function totals(tab) {
  const { played: games, won, unaided } = statistics(await started(tab), () => true);
  return [games, won, unaided];
}

beforeEach(newBrowser);
afterEach(quiet);

test("a shown win earns nothing, whoever makes the last move and in whichever tab", async () => {
  const one = await openTab(DEAL);
  const two = await openTab(DEAL);
  one.owner.act({ type: "show" });
  await playMoves(one, WIN.slice(0, -1));
  await playMoves(two, WIN.slice(-1));
  assert.deepEqual([one.owner.game.state, await totals(one)], ["won", [0, 0, 0]]);
});

test("a deal met before, in any way, is never won unaided", async () => {
  const ways = [
    (tab) => playMoves(tab, WIN.slice(0, 1)).then(() => tab.dealer.startNew("scorpion", tab.owner.game)),
    (tab) => tab.owner.act({ type: "show" }),
    (tab) => tab.dealer.open({ variant: "scorpion", deal: DEAL, moves: WIN.slice(0, 30) }, true),
    (tab) => tab.owner.act({ type: "hint", hint: { from: 0, moves: WIN.slice(0, 1), reason: "" } }),
  ];
  for (const [meet, unaided] of [[() => {}, 1], ...ways.map((way) => [way, 0])]) {
    newBrowser();
    const tab = await openTab(DEAL);
    await meet(tab);
    await tab.dealer.open({ variant: "scorpion", deal: DEAL, moves: [] }, true);
    await playMoves(tab, WIN);
    assert.deepEqual((await totals(tab)).slice(1), [1, unaided]);
  }
});

test("a tab that has heard nothing acts on the latest copy, and the win has both tabs' help and time", async () => {
  const one = await openTab(DEAL);
  await playMoves(one, WIN.slice(0, 3));
  const two = await openTab();
  const stale = two.owner.game;
  BroadcastChannel.isDeaf = true;
  one.owner.clock.set(90_000);
  one.owner.act({ type: "aid", aid: "hint" });
  await playMoves(one, WIN.slice(3, 6));
  await playMoves(two, [otherMove(two, WIN[3])]);
  assert.deepEqual(played(two.owner.game), WIN.slice(0, 6));
  await two.dealer.resume(stale);
  await playMoves(two, WIN.slice(6));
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
    const tab = await openTab(DEAL);
    await playMoves(tab, WIN.slice(0, 2));
    await playMoves(tab, [otherMove(tab, WIN[2])]);
    await back(tab, 3 - undone);
    const file = await exported(tab);
    await back(tab, 2);
    for (const moves of [WIN.slice(2, 3), WIN.slice(3)]) {
      await playMoves(tab, moves);
      const before = await started(tab);
      assert.deepEqual(await mergeBackup(tab, file), { added: 0, here: 1 });
      assert.deepEqual(await started(tab), before);
    }
  }
});

test("a new tab shows the game last played, not a link that was only opened", async () => {
  const one = await openTab(DEAL);
  await playMoves(one, WIN.slice(0, 1));
  closeTab(await openTab(DEALS[1]));
  assert.equal((await openTab()).owner.game.deal, DEAL);
});

test("a connection that dies without a word is opened again; an export that fails says so", async (context) => {
  const tab = await openTab(DEAL);
  const { transaction } = IDBDatabase.prototype;
  const die = () => {
    throw new DOMException("", "UnknownError");
  };
  const failing = context.mock.method(IDBDatabase.prototype, "transaction", transaction);
  failing.mock.mockImplementationOnce(die);
  await playMoves(tab, WIN.slice(0, 1));
  assert.equal((await new Database().get("games", tab.owner.game.id)).cursor, 1);
  failing.mock.mockImplementation(die);
  await playMoves(tab, WIN.slice(1, 2));
  const partial = await exported(tab);
  assert.deepEqual([partial.incomplete, partial.games[0].cursor], [true, 2]);
  failing.mock.restore();
  await tab.dealer.open({ variant: "scorpion", deal: DEALS[1], moves: [] }, true);
  assert.equal((await new Database().get("games", partial.games[0].id)).cursor, 2);
  assert.equal((await exported(tab)).incomplete, undefined);
});

test("a move whose transaction never ran is recovered from the journal", async () => {
  const tab = await openTab(DEAL);
  tab.owner.inTurn(() => new Promise(() => {}));
  tab.owner.act({ type: "move", move: WIN[0] });
  closeTab(tab);
  assert.deepEqual((await openTab()).owner.game.moves, [WIN[0]]);
});

for (const isWriting of [false, true]) {
  const does = isWriting ? "drops its" : "starts no";
  test(`a page kept for Back ${does} transaction, and saves on its return`, async (context) => {
    const tab = await openTab(DEAL);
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
    await quiet();
    assert.deepEqual((await other.get("games", id)).moves, [WIN[0]]);
  });
}

test("a give-up is one loss, and can be undone until the next move", async () => {
  const tab = await openTab(DEAL);
  await playMoves(tab, WIN.slice(0, 2));
  const { game } = tab.owner;
  await Promise.all([tab.dealer.startNew("scorpion", game), tab.dealer.giveUp(game)]);
  assert.deepEqual(await totals(tab), [1, 0, 0]);
  assert.equal((await tab.dealer.takeUp(game.id)).state, "playing");
  assert.deepEqual(await totals(tab), [0, 0, 0]);
  await tab.dealer.giveUp(game);
  await playMoves(tab, ["deal"]);
  assert.equal(await tab.dealer.takeUp(game.id), undefined);
});

test("a deal already won is no loss, and is not listed as one", async () => {
  const tab = await openTab(DEAL);
  await playMoves(tab, WIN.slice(0, 1));
  assert.ok(wouldLose(tab.owner.game, await started(tab)));
  await playMoves(tab, WIN.slice(1));
  await tab.dealer.playFrom(tab.owner.game, 0, "restart");
  await playMoves(tab, WIN.slice(0, 1));
  assert.ok(!wouldLose(tab.owner.game, await started(tab)));
  await tab.dealer.giveUp(tab.owner.game);
  const games = await started(tab);
  assert.deepEqual(games.map((game) => outcomeOf(game, new Set(results(games)))).sort(), ["no-result", "unaided"]);
});

test("cards stay known across undo, another move and a later attempt, from the move at which they were", async () => {
  const tab = await openTab(DEAL);
  const { reserve } = positionOf(tab.owner.game);
  const since = () => reserve.map((card) => knownSince(tab.owner.game)[card]);
  await playMoves(tab, [WIN[0], "deal"]);
  await back(tab, 1);
  assert.deepEqual([viewNow(tab.owner.game).reserve, since()], [reserve, [2, 2, 2]]);
  await playMoves(tab, [otherMove(tab, "deal")]);
  assert.deepEqual(since(), [1, 1, 1]);
  await tab.dealer.giveUp(tab.owner.game);
  await tab.dealer.playFrom(tab.owner.game, 0, "restart");
  assert.deepEqual(since(), [0, 0, 0]);
  assert.ok(hiddenCards(viewNow(tab.owner.game)).includes(null));
});

test("the exports of every release come in whole, and go out unchanged", async () => {
  assert.ok(given.exports.length > 1);
  for (const file of given.exports) {
    newBrowser();
    const tab = await openTab("5");
    await mergeBackup(tab, readBackup(new TextEncoder().encode(JSON.stringify(file))));
    const again = await exported(tab);
    for (const game of file.games)
      assert.deepEqual(
        again.games.find(({ id }) => id === game.id),
        game,
      );
    assert.deepEqual([again.settings, again.order, again.practice], [file.settings, file.order, file.practice ?? null]);
  }
});

/** What the players of a model run have really done, to hold the record against. */
class Model {
  ids = new Set();
  wins = new Map();
  shown = new Set();
  helped = new Set();
  files = [];

  async check(tab) {
    const { games } = await exported(tab);
    const byId = new Map(games.map((game) => [game.id, game]));
    for (const { owner } of tabs) this.ids.add(owner.game.id);
    assert.deepEqual([...byId.keys()].sort(), [...this.ids].sort(), "a game was lost or doubled");
    for (const [id, moves] of this.wins) assert.deepEqual([byId.get(id).state, byId.get(id).moves], ["won", moves]);
    const counted = results(games);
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
    for (const { owner, games: cache } of BroadcastChannel.isDeaf ? [] : tabs) {
      assert.deepEqual(played(owner.game), played(byId.get(owner.game.id)));
      const inOrder = (a, b) => a.id.localeCompare(b.id);
      assert.deepEqual([...(await cache.finished())].sort(inOrder), games.filter(isOver).sort(inOrder));
      assert.equal(countedIn(await cache.finished()).size, counted.length);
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
    () => tabs.map((tab) => towardsAWin(tab, 2)), // both at once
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
    (tab) => tab.owner.setWatched(roll(2) > 0),
    async (tab) => model.files.push(await exported(tab)),
    (tab) => model.files.length && mergeBackup(tab, pick(model.files)),
    (tab) => {
      closeTab(tab);
      return openTab(null, tab.own);
    },
    async () => {
      BroadcastChannel.isDeaf = !BroadcastChannel.isDeaf;
      for (const tab of BroadcastChannel.isDeaf ? [] : tabs)
        await Promise.all([tab.owner.catchUp(), tab.games.readAgain()]);
    },
  ];
}

test("random actions from two tabs lose no game, double none and earn no false result", async () => {
  const seen = new Set();
  for (let seed = 1; seed <= 25; seed += 1) {
    newBrowser();
    const model = new Model();
    const roll = dice(seed * 7919);
    const actions = randomActions(model, roll);
    await openTab(DEAL);
    await openTab();
    let old = await model.check(tabs[0]);
    for (let step = 0; step < 60; step += 1) {
      await actions[roll(actions.length)](tabs[roll(2)], old);
      await quiet();
      const games = await model.check(tabs[0]);
      if (!roll(5)) old = games;
      for (const game of games.filter(isOver)) seen.add(outcomeOf(game, new Set(results(games))));
    }
  }
  assert.deepEqual([...seen].sort(), ["lost", "no-result", "unaided", "won", "won-again"]);
});
