// The record across devices, which meet only through exported files.

import assert from "node:assert/strict";
import test from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { IDBObjectStore } from "fake-indexeddb";
import { merged } from "../../src/scorpion/site/js/game/fields.js";
import { canonical, isOver, isOwn, played, toldMoves } from "../../src/scorpion/site/js/game/game.js";
import { dailyRecord, statistics } from "../../src/scorpion/site/js/game/record.js";
import { firstSeen, lineOf, positionOf, viewNow } from "../../src/scorpion/site/js/game/replay.js";
import { nodesAlong, nodesOf } from "../../src/scorpion/site/js/game/tree.js";
import { deal } from "../../src/scorpion/site/js/rules/deals.js";
import { playOwn } from "../../src/scorpion/site/js/rules/own.js";
import { hiddenCards, usefulMoves } from "../../src/scorpion/site/js/rules/position.js";
import { writtenStart } from "../../src/scorpion/site/js/rules/starts.js";
import { noteSolved, noteTries } from "../../src/scorpion/site/js/storage/meta.js";
import { blankReview } from "../../src/scorpion/site/js/storage/reviews.js";
import { Browser } from "./browser.js";
import { dice, fromPython, SWEEP } from "./support.js";

const { wins } = fromPython("record");
const DEALS = Object.keys(wins);
const [DEAL] = DEALS;
const WIN = wins[DEAL];

/** Deal 617 as a player with their own cards enters it. */
const OWN = `?? ?? ?? ${deal("617", "scorpion")
  .columns.map(({ up }, i) => (i && i < 4 ? "?? ?? ?? " : "") + up.join(" "))
  .join(" / ")} | ?? ?? ??`;

const back = ({ owner }, moves) => owner.act({ type: "back", cursor: owner.game.cursor - moves, aid: "undo" });
const device = (deal) => new Browser().open(deal);
const carry = async (from, to) => to.import(await from.export());
const started = async (tab) => (await tab.export()).games.filter(({ state }) => state !== "dealt");
const rows = async (tab) => (await started(tab)).map(({ state, moves }) => `${state} ${moves}`).sort();

/** Two devices that both have the same game on the table. */
async function pair(moves, position) {
  const [a, b] = [await device(DEAL), await device()];
  if (position) await a.dealer.open({ variant: "scorpion", position, moves: [] }, true);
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

test("a game that went two ways is one game with two branches, and can be won unaided", async () => {
  const [a, b] = await pair(WIN.slice(0, 3));
  await b.play(["deal"]);
  await pause(5);
  await a.play(WIN.slice(3, 5));
  await exchange(a, b);
  assert.deepEqual(await rows(b), [`playing ${WIN.slice(0, 5)}`]);
  await b.play(WIN.slice(5));
  await exchange(a, b);
  assert.deepEqual(await rows(a), [`won ${WIN}`]);
  assert.equal(nodesAlong(a.owner.game.tree, [...WIN.slice(0, 3), "deal"]).length, 4);
  assert.equal(statistics(await started(a), () => true).unaided, 1);
});

test("the cards seen in a line that was left stay known beside another device's longer line", async () => {
  const [a, b] = await pair(WIN.slice(0, 3));
  await a.play(["deal"]);
  await back(a, 1);
  await a.play(WIN.slice(3, 4));
  await pause(5);
  await b.play(WIN.slice(3, 9));
  await carry(b, a);
  assert.deepEqual([a.owner.game.cursor, viewNow(a.owner.game).reserve], [9, positionOf(a.owner.game).reserve]);
});

for (const [onward, kept] of [
  ["QS-1", 3],
  ["6D-3", 2],
])
  test(`a corrected card outlasts a device that plays on, with the ${kept} moves that still hold`, async () => {
    const [a, b] = await pair(["4D-2"], OWN);
    await a.owner.act({ type: "move", move: "deal", told: ":KS:KC:7D" });
    await carry(a, b);
    await back(a, 1);
    await a.owner.act({ type: "move", move: "deal", told: ":KS:KC:4H" });
    await pause(5);
    await b.owner.act({ type: "move", move: onward });
    assert.equal(b.owner.game.cursor, 3);
    await exchange(a, b);
    for (const { owner } of [a, b])
      assert.deepEqual(toldMoves(owner.game), ["4D-2", "deal:KS:KC:4H", onward].slice(0, kept));
  });

test("an old export revives nothing, however often the game was nearly finished and restarted", async () => {
  const tab = await device(DEAL);
  await tab.play([...WIN.slice(0, 2), "deal"]);
  const file = await tab.export();
  for (let round = 0; round < 40; round += 1) {
    await back(tab, tab.owner.game.cursor);
    await tab.play(round % 2 ? WIN.slice(0, -1) : ["deal"]);
  }
  const before = await started(tab);
  await tab.import(file);
  assert.deepEqual(await started(tab), before);
});

test("a win keeps its own help, whenever another device took some", async () => {
  for (const isBefore of [true, false]) {
    const [a, b] = await pair(WIN.slice(0, 3));
    const steps = [() => b.owner.act({ type: "aid", aid: "hint" }), () => a.play(WIN.slice(3))];
    for (const step of isBefore ? steps : steps.reverse()) await step().then(() => pause(5));
    await exchange(a, b);
    assert.deepEqual([b.owner.game.state, b.owner.game.aids], ["won", []]);
  }
});

const resultOf = ({ state, moves, cursor, aids, elapsed, ended }) =>
  JSON.stringify([state, moves, cursor, ended, ...(state === "won" ? [aids, elapsed] : [])]);

test("of two wins, the first keeps its moves, its time and its help", async () => {
  const [a, b] = await pair(WIN.slice(0, 3));
  a.owner.clock.set(90_000);
  await a.play(WIN.slice(3)).then(() => pause(5));
  const first = resultOf(a.owner.game);
  b.owner.act({ type: "aid", aid: "hint" });
  await b.play(WIN.slice(3));
  await exchange(a, b);
  assert.deepEqual([resultOf(b.owner.game), b.owner.game.aids], [first, []]);
});

test("play that came after a give-up takes it back, whichever way the file goes", async () => {
  for (const isToPlayer of [true, false]) {
    const [a, b] = await pair(WIN.slice(0, 4));
    await a.dealer.giveUp(a.owner.game).then(() => pause(5));
    await b.play(WIN.slice(4, 40));
    const [from, to] = isToPlayer ? [a, b] : [b, a];
    await carry(from, to);
    assert.deepEqual(await rows(to), [`playing ${WIN.slice(0, 40)}`]);
    assert.equal(to.dealer.givenUpHere(), undefined);
    await to.play(WIN.slice(40));
    assert.deepEqual([to.owner.game.state, to.owner.game.aids], ["won", []]);
  }
});

test("a corrected starting card stays one game, with its time and its help, on every device", async () => {
  const [a, b] = await pair(["4D-2"], OWN);
  a.owner.clock.set(90_000);
  await a.owner.act({ type: "aid", aid: "hint" }).then(() => pause(5));
  await a.owner.act({ type: "correct", wrong: "AC", right: "KS" });
  await exchange(a, b);
  const games = (await started(b)).map((game) => [game.position, game.moves, game.aids, game.elapsed >= 90_000]);
  assert.deepEqual(games, [[OWN.replace("AC", "KS"), ["4D-2"], ["hint"], true]]);
});

test("help taken on one copy counts on the other", async () => {
  const [a, b] = await pair(WIN.slice(0, 3));
  b.owner.act({ type: "aid", aid: "hint" });
  await b.play(["deal"]).then(() => pause(5));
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

test("a streak never reaches across a day that is not won, and its best never falls", () => {
  const day = (date, state, endedOn = date) => ({
    ...{ variant: "wasp", counts: true, state, ended: Date.parse(endedOn) },
    ...{ daily: date, begunOn: date, endedOn },
  });
  const games = [1, 2, 3, 4].map((date) => day(`2027-01-0${date}`, date === 3 ? "lost" : "won"));
  const figures = (all, today) => ["streak", "bestStreak"].map((name) => dailyRecord(all, "wasp", today)[name]);
  assert.deepEqual(figures(games.slice(0, 3), "2027-01-04"), [2, 2]);
  assert.deepEqual(figures(games, "2027-01-04"), [1, 2]);
  assert.deepEqual(figures(games, "2027-01-05"), [1, 2]);
  assert.deepEqual(figures([...games, day("2027-01-03", "won", "2027-01-04")], "2027-01-04"), [4, 4]);
});

/** What a player may do on one device. The moves are few and often the same, so that lines meet, part and cross. */
function doings(roll, files) {
  const pick = (things) => things[roll(things.length)];
  /** With their own cards a player names one of two cards for each that is shown, and so often corrects another. */
  const stray = ({ owner }) => {
    const { game } = owner;
    const moves = usefulMoves(positionOf(game));
    const move = isOwn(game) && moves.includes("deal") && roll(2) ? "deal" : moves[roll(2)];
    if (!move || !isOwn(game)) return move && owner.act({ type: "move", move });
    const after = (told) => playOwn(writtenStart(game), [...toldMoves(game).slice(0, game.cursor), move + told]);
    let told = "";
    while (after(told).wanted) told += `:${[...after(told).unknown][roll(2)]}`;
    return owner.act({ type: "move", move, told });
  };
  const onward = (tab, count) => {
    const { deal, cursor } = tab.owner.game;
    const isOnIt = played(tab.owner.game).every((move, i) => move === wins[deal]?.[i]);
    return tab.play(isOnIt ? (wins[deal] ?? []).slice(cursor, cursor + count) : []);
  };
  const resume = async (tab) => tab.dealer.resume(pick(await tab.games.where("state", "playing")));
  return [
    (tab) => (isOwn(tab.owner.game) ? stray(tab) : onward(tab, 1 + roll(3))),
    (tab) => (isOwn(tab.owner.game) ? stray(tab) : onward(tab, roll(3) ? 2 : 99)),
    stray,
    stray,
    (tab) => back(tab, 1 + roll(2)),
    (tab) => back(tab, 1),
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
    ({ owner }) =>
      owner.game.deal && owner.act({ type: "challenge", friend: { moves: [], elapsed: roll(5), isAided: false } }),
    ({ preferences }) => preferences.change(pick([{ table: pick(["blue", "wine"]) }, { sound: roll(2) > 0 }])),
    ({ database }) => noteSolved(database, [`wasp-${roll(9)}`]),
    ({ database }) => noteTries(database, [[`wasp-${roll(9)}`, Date.now(), roll(2) > 0]]),
    ({ reviews, owner }) => reviews.merge([{ ...blankReview(lineOf(owner.game)), isDone: roll(2) > 0 }]),
    async (tab) => files.push(await tab.export()),
    (tab) => tab.import(pick(files)),
    (tab, all) => carry(pick(all), tab),
    (tab, all) => carry(pick(all), tab),
  ];
}

const recordOf = async (tab) => JSON.parse(canonical(await tab.export()));
const endings = (games) => games.filter(isOver).map(({ id, state }) => `${id} ${state}`);
const pathTo = (node) => (node ? `${pathTo(node.parent)} ${node.move}` : "");

/** What must never be lost of a game. The place, the cards told and a give-up can be changed, and are checked apart. */
const contentOf = (game) =>
  [
    ...nodesOf(game.tree).map(pathTo),
    ...(isOwn(game) ? [] : Object.keys(firstSeen(game))),
    ...game.friends.map(({ elapsed }) => `friend ${elapsed}`),
    ...Object.keys(game.help),
  ].map((fact) => `${game.id} ${fact}`);

/** What the players have done, as seen on their tables and not in any merged record. */
class Witness {
  facts = new Set();
  /** For each node, every telling of its cards, and those that a player has replaced by another. */
  tellings = new Map();

  noteStep(before, game) {
    const line = played(game).map((_, i) => ` ${game.moves.slice(0, i + 1).join(" ")}`);
    const seen = isOwn(game) ? [] : hiddenCards(viewNow(game)).filter(Boolean);
    const friends = game.friends.map(({ elapsed }) => `friend ${elapsed}`);
    for (const fact of [...line, ...seen, ...friends, ...game.aids]) this.facts.add(`${game.id} ${fact}`);
    if (before?.id !== game.id || game.cursor !== before.cursor + 1 || !isOwn(game)) return;
    const [old, node] = [before, game].map(({ tree }) => nodesAlong(tree, played(game))[before.cursor]);
    const key = `${game.id} ${line.at(-1)}`;
    const told = this.tellings.get(key) ?? { standing: new Set(), isCorrected: false };
    if (old?.told === node.told) return;
    told.isCorrected ||= told.standing.delete(`${old?.told} ${old?.toldAt}`);
    told.standing.add(`${node.told} ${node.toldAt}`);
    this.tellings.set(key, told);
  }

  assertKept(games, message) {
    const kept = new Set(games.flatMap(contentOf));
    for (const fact of this.facts) assert.ok(kept.has(fact), `${message}: ${fact}`);
    for (const game of games)
      for (const node of nodesOf(game.tree)) {
        const told = this.tellings.get(`${game.id} ${pathTo(node)}`);
        assert.ok(told?.standing.has(`${node.told} ${node.toldAt}`) ?? true, `${message}: a corrected card is back`);
      }
  }
}

function assertLaws(files, id, roll) {
  const copies = files.flatMap(({ games }) => games.filter((game) => game.id === id));
  for (let i = 0; i < 30; i += 1) {
    const [a, b, c] = [0, 0, 0].map(() => copies[roll(copies.length)]);
    assert.deepEqual(merged(a, b), merged(b, a));
    assert.deepEqual(merged(merged(a, b), c), merged(a, merged(b, c)));
    assert.deepEqual(merged(merged(a, b), b), merged(a, b));
  }
}

test(
  "three devices whose clocks disagree come to one record, with all that any of them did",
  SWEEP,
  async (context) => {
    const seen = new Set();
    let now = 1.8e12;
    let skew = 0;
    let byte;
    const mocks = [
      context.mock.method(Date, "now", () => now + skew),
      context.mock.method(performance, "now", () => 0),
      context.mock.method(crypto, "getRandomValues", (bytes) => bytes.map(() => byte(256))),
    ];
    for (let seed = 1; seed <= 40; seed += 1) {
      const roll = dice(seed * 7919);
      byte = dice(seed);
      for (const { mock } of mocks) mock.resetCalls();
      const all = [...(await (seed % 3 ? pair(WIN.slice(0, 1)) : pair(["4D-2"], OWN))), await device()];
      const { id } = all[0].owner.game;
      const skews = [0, 3e8, -5e6];
      const files = [await all[0].export()];
      await all[2].import(files[0]);
      const actions = doings(roll, files);
      const witness = new Witness();
      const takenUp = new Set();
      const ended = new Set();
      for (let step = 0; step < 70; step += 1) {
        const at = roll(3);
        [now, skew] = [now + roll(5000), skews[at]];
        const before = endings(await started(all[at]));
        const { game } = all[at].owner;
        const action = actions[roll(actions.length)];
        await action(all[at], all);
        await all[at].owner.settled();
        witness.noteStep(actions.indexOf(action) < 4 ? game : null, all[at].owner.game);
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
      witness.assertKept(record.games, `seed ${seed}`);
      const standing = endings(record.games);
      for (const ending of ended) assert.ok(ending.endsWith("lost") || standing.includes(ending), `seed ${seed}`);
      for (const game of record.games) {
        const copies = last.flatMap(({ games }) => games.filter((copy) => copy.id === game.id));
        const isSame = (copy) => resultOf(copy) === resultOf(game);
        assert.ok(copies.some(isSame), `seed ${seed}: no device had this result`);
        const latest = Math.max(...copies.map(({ placed, state }) => (state === "dealt" ? 0 : placed)));
        const playedLast = copies.filter(({ placed, state }) => placed === latest && state !== "dealt");
        if (game.state !== "won" && playedLast.length) assert.ok(playedLast.some(isSame), `seed ${seed}: not the last`);
      }
      assertLaws([...files, ...last], id, roll);

      const sizes = [record, ...last].map(({ games }) => nodesOf(games.find((game) => game.id === id).tree).length);
      seen.add(sizes[0] > Math.max(...sizes.slice(1)) && "parted").add(takenUp.size && "taken up");
      for (const game of record.games) seen.add(isOver(game) && game.state).add(game.friends.length > 1 && "friends");
      for (const { isCorrected } of witness.tellings.values()) seen.add(isCorrected && "corrected");
    }
    assert.deepEqual([...seen].filter(Boolean).sort(), ["corrected", "friends", "lost", "parted", "taken up", "won"]);
  },
);
