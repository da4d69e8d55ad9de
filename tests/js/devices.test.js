// The record across devices, which meet only through exported files.

import assert from "node:assert/strict";
import test from "node:test";
import { IDBObjectStore } from "fake-indexeddb";
import { dailyRecord, results, statistics } from "../../src/scorpion/site/js/game/record.js";
import { positionOf } from "../../src/scorpion/site/js/game/replay.js";
import { usefulMoves } from "../../src/scorpion/site/js/rules/position.js";
import { canonical, isOver, played } from "../../src/scorpion/site/js/storage/format.js";
import { merged } from "../../src/scorpion/site/js/storage/merging.js";
import { noteSolved, noteTries } from "../../src/scorpion/site/js/storage/meta.js";
import { blankReview } from "../../src/scorpion/site/js/storage/reviews.js";
import { Browser } from "./browser.js";
import { dice, fromPython } from "./support.js";

const { wins } = fromPython("record");
const DEALS = Object.keys(wins);
const [DEAL] = DEALS;
const WIN = wins[DEAL];

const device = (deal) => new Browser().open(deal);
const carry = async (from, to) => to.import(await from.export());
const started = async (tab) => (await tab.export()).games.filter(({ state }) => state !== "dealt");
const rows = async (tab) => (await started(tab)).map(({ state, moves }) => `${state} ${moves}`).sort();

/** Two devices that both have the same game on the table. */
async function pair(moves) {
  const [a, b] = [await device(DEAL), await device()];
  await a.play(moves);
  await carry(a, b);
  await b.dealer.resume((await started(b))[0]);
  return [a, b];
}

async function exchange(a, b) {
  for (const [from, to] of [
    [b, a],
    [a, b],
    [b, a],
    [a, b],
  ])
    await carry(from, to);
  assert.deepEqual(await started(a), await started(b));
}

test("a game that went two ways stands twice, stays on each table, and can be won unaided", async () => {
  const [a, b] = await pair(WIN.slice(0, 3));
  await b.play(["deal"]);
  await a.play(WIN.slice(3, 5));
  await exchange(a, b);
  assert.deepEqual(
    [a, b].map(({ owner }) => played(owner.game)),
    [WIN.slice(0, 5), [...WIN.slice(0, 3), "deal"]],
  );
  await a.play(WIN.slice(5));
  await exchange(a, b);
  assert.deepEqual(await rows(b), [`playing ${WIN.slice(0, 3)},deal`, `won ${WIN}`]);
  assert.equal(statistics(await started(b), () => true).unaided, 1);
});

test("help taken on one copy counts on the other", async () => {
  const [a, b] = await pair(WIN.slice(0, 3));
  b.owner.act({ type: "aid", aid: "hint" });
  await b.play(["deal"]);
  await a.play(WIN.slice(3, 5));
  await carry(b, a);
  await a.play(WIN.slice(5));
  assert.deepEqual([a.owner.game.state, a.owner.game.aids], ["won", ["hint"]]);
});

test("a loss outlasts a copy that did not know of it, but not its own undoing", async () => {
  const [a, b] = await pair(WIN.slice(0, 3));
  await b.dealer.giveUp(b.owner.game);
  a.owner.clock.set(60_000);
  a.owner.act({ type: "time" });
  a.owner.act({ type: "aid", aid: "hint" });
  await a.play([]);
  await exchange(a, b);
  assert.deepEqual(await rows(a), [`lost ${WIN.slice(0, 3)}`]);
  await b.dealer.takeUp(b.owner.game.id);
  await exchange(a, b);
  assert.deepEqual(await rows(a), [`playing ${WIN.slice(0, 3)}`]);
});

test("a setting is not renewed by another, nor by a clock that runs ahead", async (context) => {
  const [a, b] = [await device(), await device()];
  const now = context.mock.method(Date, "now", () => 2e12);
  await a.preferences.change({ table: "blue" });
  now.mock.restore();
  await carry(a, b);
  await b.preferences.change({ table: "wine" });
  await a.preferences.change({ variant: "scorpion", grade: "hard", seeThrough: false });
  await exchange(a, b);
  for (const { preferences } of [a, b])
    assert.deepEqual([preferences.values.table, preferences.values.grade], ["wine", "hard"]);
});

test("an import that storage will not take says so, and changes nothing", async (context) => {
  const [a, b] = [await device(DEAL), await device()];
  await a.play(WIN);
  context.mock.method(IDBObjectStore.prototype, "put", () => {
    throw new DOMException("", "QuotaExceededError");
  });
  await assert.rejects(carry(a, b), ({ remark }) => remark.code === "not-stored");
  assert.deepEqual(await rows(b), []);
});

for (const [begun, won, streak] of [
  [31, 31, 1],
  [31, 32, 1],
  [31, 33, 0],
  [32, 32, 0],
  [30, 30, 1],
])
  test(`the deal of day 31, begun on day ${begun} and won on ${won}, makes a streak of ${streak}`, async (context) => {
    const tab = await device(DEAL);
    const now = context.mock.method(Date, "now", () => new Date(2027, 0, begun, 23, 55).getTime());
    await tab.owner.act({ type: "date", daily: "2027-01-31" });
    await tab.play(WIN.slice(0, 1));
    now.mock.mockImplementation(() => new Date(2027, 0, won, 23, 59).getTime());
    await tab.play(WIN.slice(1));
    assert.equal(dailyRecord(await started(tab), "scorpion", "2027-02-01").streak, streak);
  });

/** What a player may do on one device. The moves are few and often the same, so that lines meet, part and cross. */
function doings(roll, files) {
  const pick = (things) => things[roll(things.length)];
  const back = ({ owner }, moves) => owner.act({ type: "back", cursor: owner.game.cursor - moves, aid: "undo" });
  const stray = (tab) => tab.play(usefulMoves(positionOf(tab.owner.game)).slice(roll(2)).slice(0, 1));
  const onward = (tab, count) => {
    const { deal, cursor } = tab.owner.game;
    const isOnIt = played(tab.owner.game).every((move, i) => move === wins[deal]?.[i]);
    return tab.play(isOnIt ? (wins[deal] ?? []).slice(cursor, cursor + count) : []);
  };
  const resume = async (tab) => tab.dealer.resume(pick(await tab.games.where("state", "playing")));
  return [
    (tab) => onward(tab, 1 + roll(3)),
    (tab) => onward(tab, roll(3) ? 2 : 99),
    stray,
    stray,
    (tab) => back(tab, 1 + roll(2)),
    (tab) => back(tab, 1 + roll(2)).then(() => stray(tab)),
    ({ owner }) => owner.act({ type: "aid", aid: "hint" }),
    ({ owner }) => {
      owner.clock.set(owner.clock.read() + roll(9000));
      return owner.act({ type: "time" });
    },
    (tab) => tab.dealer.giveUp(tab.owner.game),
    (tab) => tab.dealer.takeUp(tab.owner.game.id),
    (tab) =>
      isOver(tab.owner.game)
        ? tab.dealer.open({ variant: "scorpion", deal: pick(DEALS), moves: [] }, true)
        : resume(tab),
    resume,
    ({ preferences }) => preferences.change(pick([{ table: pick(["blue", "wine"]) }, { sound: roll(2) > 0 }])),
    ({ database }) => noteSolved(database, [`wasp-${roll(9)}`]),
    ({ database }) => noteTries(database, [[`wasp-${roll(9)}`, Date.now(), roll(2) > 0]]),
    ({ reviews, owner }) => reviews.merge([{ ...blankReview(owner.game), isDone: roll(2) > 0 }]),
    async (tab) => files.push(await tab.export()),
    (tab) => tab.import(pick(files)),
    (tab, all) => carry(pick(all), tab),
    (tab, all) => carry(pick(all), tab),
  ];
}

const recordOf = async (tab) => JSON.parse(canonical(await tab.export()));
const endings = (games) => games.filter(isOver).map(({ origin, state }) => `${origin} ${state}`);

function assertNoLineTwice(games) {
  for (const one of games)
    for (const other of games.filter((game) => game !== one && game.origin === one.origin)) {
      const isWithin = one.moves.every((move, i) => other.moves[i] === move);
      assert.ok(!isWithin || (isOver(one) && one.state !== other.state), "a line stands twice");
    }
}

function assertLaws(files, roll) {
  const origin = files[0].games[0].origin;
  const join = (a, b) => merged([...a, ...b]).sort((one, other) => one.id.localeCompare(other.id));
  for (let i = 0; i < 30; i += 1) {
    const [a, b, c] = [0, 0, 0].map(() => files[roll(files.length)].games.filter((game) => game.origin === origin));
    assert.deepEqual(join(a, b), join(b, a));
    assert.deepEqual(join(join(a, b), c), join(a, join(b, c)));
    assert.deepEqual(join(join(a, b), b), join(a, b));
  }
}

test("three devices with clocks that disagree come to one record, however files are carried", async (context) => {
  const seen = new Set();
  let now = 1.8e12;
  let skew = 0;
  let byte;
  const mocks = [
    context.mock.method(Date, "now", () => now + skew),
    context.mock.method(performance, "now", () => 0),
    context.mock.method(crypto, "getRandomValues", (bytes) => bytes.map(() => byte(256))),
  ];
  for (let seed = 1; seed <= Number(process.env.SEEDS ?? 40); seed += 1) {
    const roll = dice(seed * 7919);
    byte = dice(seed);
    for (const { mock } of mocks) mock.resetCalls();
    const all = [...(await pair(WIN.slice(0, 1))), await device()];
    const skews = [0, 3e8, -5e6];
    const files = [await all[0].export()];
    await all[2].import(files[0]);
    const actions = doings(roll, files);
    // A result may go only when the player who gave up takes that back.
    const takenUp = new Set();
    const ended = new Set();
    for (let step = 0; step < 70; step += 1) {
      const at = roll(3);
      [now, skew] = [now + roll(5000), skews[at]];
      const before = endings(await started(all[at]));
      const action = actions[roll(actions.length)];
      await action(all[at], all);
      await all[at].owner.settled();
      const after = endings(await started(all[at]));
      for (const ending of after) ended.add(ending);
      if (action === actions[9]) for (const ending of before) if (!after.includes(ending)) takenUp.add(ending);
    }

    const last = await Promise.all(all.map((tab) => tab.export()));
    for (const tab of all) for (const file of roll(2) ? last : [...last].reverse()) await tab.import(file);
    const record = await recordOf(all[0]);
    for (const tab of all) assert.deepEqual(await recordOf(tab), record, `seed ${seed}`);
    for (const file of [...files, record]) assert.equal((await all[0].import(file)).added, 0, `seed ${seed}`);
    assert.deepEqual(await recordOf(all[0]), record, `seed ${seed}`);
    assertNoLineTwice(record.games);
    for (const ending of ended)
      assert.ok(takenUp.has(ending) || endings(record.games).includes(ending), `seed ${seed}`);
    assertLaws([...files, ...last], roll);

    for (const game of record.games) seen.add(game.id !== game.origin && "parted").add(game.copies && "folded");
    for (const game of results(record.games)) seen.add(game.state);
    seen.add(takenUp.size && "taken up");
  }
  assert.deepEqual([...seen].filter(Boolean).sort(), ["folded", "lost", "parted", "taken up", "won"]);
});
