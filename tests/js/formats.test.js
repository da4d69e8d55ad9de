// What earlier releases stored and exported, and records with damage in them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { Problem } from "../../src/scorpion/site/js/cards/cards.js";
import { FORMAT, played, toldMoves } from "../../src/scorpion/site/js/game/game.js";
import { moveToRedo } from "../../src/scorpion/site/js/game/lines.js";
import { lessons, statistics } from "../../src/scorpion/site/js/game/record.js";
import { firstSeen, lineOf } from "../../src/scorpion/site/js/game/replay.js";
import { nodesAlong } from "../../src/scorpion/site/js/game/tree.js";
import { ownPuzzles } from "../../src/scorpion/site/js/practice/puzzles.js";
import { Training } from "../../src/scorpion/site/js/practice/training.js";
import { Browser } from "./browser.js";
import { dice, fromPython, SWEEP } from "./support.js";

const { exports, wins } = fromPython("record");
/** What release 234c839 made of each sample of formats 1 and 2. */
const AS_SHOWN = JSON.parse(readFileSync(new URL("../fixtures/format-2/as-shown.json", import.meta.url)));
const FROM_TWO_DEVICES = exports["format-2/export-from-two-devices.json"];

/** Both ways in which an old record arrives. Each gives a tab that has it. */
const ARRIVALS = {
  async export(file) {
    const tab = await new Browser().open("7");
    await tab.import(file);
    return tab;
  },
  async database(file) {
    const browser = new Browser();
    browser.close(await browser.open("7"));
    const singles = ["settings", "order", "practice", "tries"].flatMap((key) => (file[key] ? [[key, file[key]]] : []));
    const reviews = (file.reviews ?? []).map((review, i) => [`review-${i}`, review]);
    await browser.storeAsOfOld(
      "games",
      file.games.map((game) => [game.id, game]),
    );
    await browser.storeAsOfOld("meta", [...singles, ...reviews]);
    return browser.open("7");
  },
};

function totals(games) {
  const { counted, averageTime, ...figures } = statistics(games, () => true);
  return figures;
}

test("every format has samples", () => {
  const formats = new Set(Object.values(exports).map(({ format }) => format));
  assert.equal(formats.size, FORMAT);
});

const pick = (record, fields) => fields.map((field) => record[field]);
const unstamped = (record) => record && { ...record, format: 0 };

for (const [way, arrive] of Object.entries(ARRIVALS)) {
  for (const [name, shown] of Object.entries(AS_SHOWN))
    test(`${name} opens whole from an old ${way}`, async () => {
      const file = exports[name];
      const tab = await arrive(file);
      const again = await tab.export();
      const games = new Map(again.games.map((game) => [game.id, game]));
      for (const old of file.games.flatMap((game) => [game, ...(game.copies ?? [])]))
        assert.equal(nodesAlong(games.get(old.origin).tree, old.moves).length, old.moves.length);
      const isAlone = (game) => file.games.every((other) => other === game || other.origin !== game.origin);
      const KEPT = "variant deal position daily grade moves cursor state counts winnable aids elapsed ended endedOn";
      for (const old of file.games.filter(isAlone)) {
        const game = games.get(old.origin);
        assert.deepEqual(pick(game, KEPT.split(" ")), pick(old, KEPT.split(" ")));
        assert.deepEqual(game.hint?.moves, old.hint?.moves);
        assert.deepEqual(
          toldMoves(game),
          old.moves.map((move, i) => move + (old.told?.[i] ?? "")),
        );
        assert.deepEqual(
          game.friends.map(({ opened, ...friend }) => friend),
          old.rival ? [old.rival] : [],
        );
        assert.deepEqual(lineOf(game).hinted, old.hinted ?? []);
      }
      for (const [id, cards] of Object.entries(shown.seen))
        if (games.get(id).deal)
          assert.equal(
            Object.keys(firstSeen(games.get(id)))
              .sort()
              .join(" "),
            cards,
          );
      // One loss in this file had been played on afterwards, which takes it back.
      const played = shown.statistics.played - Number(file === FROM_TWO_DEVICES);
      const { fewestMoves, ...figures } = shown.statistics;
      assert.deepEqual(totals(again.games), { ...figures, played });
      const { marks, ...learnt } = lessons(again.reviews);
      assert.deepEqual({ ...learnt, marks: marks.length }, shown.lessons);
      const training = await Training.read(tab);
      const mistakes = (await ownPuzzles(tab, "scorpion")).map((puzzle) => [puzzle.id, training.isSolved(puzzle)]);
      assert.deepEqual(mistakes, shown.mistakes);
      assert.deepEqual(
        [again.settings.values, ...pick(again, ["order", "practice", "tries"]).map(unstamped), again.unreadable],
        [
          file.settings.values,
          ...pick(file, ["order", "practice", "tries"]).map((each) => unstamped(each ?? null)),
          [],
        ],
      );
      assert.equal((await tab.import(file)).added, 0);
    });

  test(`copies that parted in an old ${way} become branches of one game, left where it was played last`, async () => {
    for (const [file, before, after] of [
      [exports["format-1/export-doubled.json"], ["playing 4", "playing 5", "won 53", "won 53"], ["won 53"]],
      [FROM_TWO_DEVICES, ["lost 33", "playing 3"], ["playing 3"]],
    ]) {
      const { origin } = file.games.find(({ state, cursor }) => `${state} ${cursor}` === after[0]);
      const rows = (games) => games.map(({ state, cursor }) => `${state} ${cursor}`).sort();
      assert.deepEqual(rows(file.games.filter((game) => game.origin === origin)), before);
      const { games } = await (await arrive(file)).export();
      assert.deepEqual(rows(games.filter(({ id }) => id.startsWith(origin))), after);
    }
  });

  test(`a review in an old ${way} keeps its mistakes, and a solved one stays solved`, async () => {
    const practice = { format: 1, solved: ["reviewed-32"] };
    const tab = await arrive({ ...exports["format-1/export-with-coach.json"], practice });
    const { reviewed, byMistake, marks } = lessons(await tab.reviews.all());
    assert.deepEqual([reviewed, byMistake, marks.length], [1, 1, 3]);
    const training = await Training.read(tab);
    assert.deepEqual(
      (await ownPuzzles(tab, "scorpion")).map((puzzle) => training.isSolved(puzzle)),
      [true],
    );
  });
}

for (const [name, file] of Object.entries(exports).filter(([, { format }]) => format === FORMAT))
  test(`${name}, of today's format, comes back as it was`, async () => {
    const again = await (await ARRIVALS.export(file)).export();
    assert.deepEqual({ ...again, games: again.games.filter(({ deal }) => deal !== "7") }, file);
  });

test("records that an old tab exported as unreadable are read again", async () => {
  const { games, reviews } = exports[`format-${FORMAT}/export.json`];
  const tab = await ARRIVALS.export({ app: "scorpion", format: 2, games: [], unreadable: [...games, ...reviews] });
  const again = await tab.export();
  assert.deepEqual(
    [again.games.filter(({ deal }) => deal !== "7"), again.reviews, again.unreadable],
    [games, reviews, []],
  );
});

/** The tab that is opened next, once this one is closed and an old release's tab has stored a game. */
async function afterOldTab(browser, tab, game) {
  browser.close(tab);
  await browser.storeAsOfOld("games", [[game.id, game]]);
  return browser.open();
}

test("an old tab's later moves join the tree, from its database or its journal, and take nothing away", async () => {
  const old = FROM_TWO_DEVICES.games.find(({ deal }) => deal === "5");
  const onward = (count) => ({ ...old, moves: wins[5].slice(0, count), cursor: count, updated: Date.now() + count });
  const browser = new Browser();
  let tab = await afterOldTab(browser, await browser.open("7"), old);
  await tab.dealer.resume(await tab.games.byId(old.origin));
  await tab.play(["deal"]);
  tab = await afterOldTab(browser, tab, onward(11));
  assert.deepEqual(played(tab.owner.game), wins[5].slice(0, 11));
  browser.close(tab);
  browser.shared.setItem(`scorpion-journal-${old.id}`, JSON.stringify({ game: onward(12) }));
  const { owner, database } = await browser.open();
  assert.deepEqual(played(owner.game), wins[5].slice(0, 12));
  assert.equal(nodesAlong(owner.game.tree, [...old.moves, "deal"]).length, old.moves.length + 1);
  assert.deepEqual([(await database.getForeign("games")).size, owner.bookmarks.entries("scorpion-journal-")], [0, []]);
});

test("a later move in an old tab takes back a give-up that was made in a new one", async () => {
  const old = FROM_TWO_DEVICES.games.find(({ deal }) => deal === "5");
  const browser = new Browser();
  let tab = await afterOldTab(browser, await browser.open("7"), old);
  await tab.dealer.giveUp(await tab.games.byId(old.origin));
  const later = { ...old, moves: wins[5].slice(0, 11), cursor: 11, updated: Date.now() + 1000 };
  tab = await afterOldTab(browser, tab, later);
  const game = await tab.games.byId(old.origin);
  assert.deepEqual([game.state, nodesAlong(game.tree, later.moves).length], ["playing", 11]);
});

test("a game that format 3 stored as lost can be taken up if it was played on, and a real give-up cannot", async () => {
  const file = exports["format-3/export.json"];
  const real = file.games.find(({ state, cursor }) => state === "lost" && cursor === 5);
  const merged = { ...real, id: "merged", placed: real.placed + 9, updated: real.placed + 9 };
  const tab = await ARRIVALS.export({ ...file, games: [...file.games, merged] });
  const lost = (await tab.games.all()).filter(({ state }) => state === "lost");
  const taken = [];
  for (const { id, cursor } of lost) taken.push(`${cursor} ${(await tab.dealer.takeUp(id))?.cursor}`);
  assert.deepEqual(taken.sort(), ["2 undefined", "33 3", "5 5", "5 undefined"]);
});

test("a merge that sets a game back leaves the way on to Redo, and playing it again counts as undo", async () => {
  const [ahead, behind] = [await new Browser().open("5"), await new Browser().open("7")];
  await ahead.play(wins[5].slice(0, 2));
  await behind.import(await ahead.export());
  await ahead.play(wins[5].slice(2, 20));
  await behind.dealer.resume(await behind.games.byId(ahead.owner.game.id));
  const copy = (await behind.play([wins[5][2]]).then(behind.export)).games.find(({ deal }) => deal === "5");
  await ahead.import({ app: "scorpion", format: FORMAT, games: [{ ...copy, placed: Date.now() + 5000 }] });
  assert.deepEqual([ahead.owner.game.cursor, moveToRedo(ahead.owner.game)], [3, wins[5][3]]);
  await ahead.play([wins[5][3]]);
  assert.deepEqual(ahead.owner.game.aids, ["undo"]);
});

test("a won game whose moves do not win is set aside, in any format", async () => {
  for (const file of [FROM_TWO_DEVICES, exports[`format-${FORMAT}/export.json`]]) {
    const won = file.games.find(({ state }) => state === "won");
    for (const spoilt of [{ moves: [...won.moves].reverse() }, { cursor: 3 }]) {
      const tab = await ARRIVALS.export({ ...file, games: [{ ...won, ...spoilt }] });
      const again = await (await ARRIVALS.export(await tab.export())).export();
      assert.deepEqual([totals(again.games).won, again.unreadable.map(({ deal }) => deal)], [0, [won.deal]]);
    }
  }
});

test("a game whose id is taken by a damaged record or by another deal is kept beside it", async () => {
  const [one, other] = exports[`format-${FORMAT}/export.json`].games;
  const tab = await new Browser().open("7");
  await tab.database.update("games", [one.id], () => "damaged");
  for (const _ of [1, 2]) await tab.import({ app: "scorpion", format: FORMAT, games: [one, { ...other, id: one.id }] });
  const { games, unreadable } = await tab.export();
  assert.deepEqual(
    [games.map(({ deal }) => deal).sort(), unreadable],
    [[one.deal, other.deal, "7"].sort(), ["damaged"]],
  );
});

const ODD = [
  null,
  undefined,
  true,
  0,
  -1,
  1.5,
  99,
  7e15,
  "",
  "1",
  "KS-1",
  "won",
  "2026-02-31",
  "__proto__",
  "constructor",
  [],
  ["KS-1"],
  [99],
  [null],
  {},
];

/** A copy of a record with one value, somewhere inside it, replaced. */
function damaged(record, roll) {
  const keys = typeof record === "object" && record ? Object.keys(record) : [];
  if (!keys.length || !roll(12)) return ODD[roll(ODD.length)];
  const key = keys[roll(keys.length)];
  return Object.assign(structuredClone(record), { [key]: damaged(record[key], roll) });
}

test(
  "a damaged export is refused with a reason, or else leaves a record that opens, sums up and exports",
  SWEEP,
  async () => {
    const roll = dice(22);
    const files = Object.values(exports);
    const outcomes = { refused: 0, taken: 0 };
    for (let i = 0; i < 400; i += 1) {
      const file = files[roll(files.length)];
      const spoilt = roll(3) ? { ...file, games: damaged(file.games, roll) } : damaged(file, roll);
      const browser = new Browser();
      const tab = await browser.open("7");
      await tab.import(file);
      const { won } = totals(await tab.games.all());
      try {
        await tab.import(spoilt ?? null);
        outcomes.taken += 1;
      } catch (error) {
        assert.ok(error instanceof Problem, error);
        outcomes.refused += 1;
      }
      const next = await browser.open();
      for (const game of await next.games.all()) await next.dealer.resume(game);
      await next.dealer.startNew("wasp", null);
      await ownPuzzles(next, "scorpion");
      const again = await next.export();
      assert.ok(totals(again.games).won >= won);
      await next.import(again);
    }
    assert.ok(outcomes.taken > 20 && outcomes.refused > 20, JSON.stringify(outcomes));
  },
);
