// What earlier releases stored and exported, and records with damage in them.

import assert from "node:assert/strict";
import test from "node:test";
import { Problem } from "../../src/scorpion/site/js/cards/cards.js";
import { ownPuzzles } from "../../src/scorpion/site/js/coach/puzzles.js";
import { Training } from "../../src/scorpion/site/js/coach/training.js";
import { lessons, statistics } from "../../src/scorpion/site/js/game/record.js";
import { FORMAT } from "../../src/scorpion/site/js/storage/format.js";
import { Browser } from "./browser.js";
import { dice, fromPython } from "./support.js";

const { exports } = fromPython("record");

/** Both ways in which an old record arrives. Each gives a tab that has it. */
const ARRIVALS = {
  async export(file) {
    const tab = await new Browser().open("7");
    await tab.import(file);
    return tab;
  },
  async database(file) {
    const browser = new Browser();
    const { database } = await browser.open("7");
    for (const game of file.games) await database.update("games", [game.id], () => game);
    for (const key of ["settings", "order", "practice"])
      await database.update("meta", [key], () => file[key] ?? undefined);
    return browser.open("7");
  },
};

function totals(games) {
  const { counted, ...figures } = statistics(games, () => true);
  return figures;
}

test("every released format has samples", () => {
  const formats = new Set(Object.values(exports).map(({ format }) => format));
  assert.equal(formats.size, FORMAT);
});

for (const [way, arrive] of Object.entries(ARRIVALS)) {
  for (const [name, file] of Object.entries(exports))
    test(`${name} opens whole from an old ${way}`, async () => {
      const again = await (await arrive(file)).export();
      const isAlone = (game) => file.games.every((other) => other === game || other.origin !== game.origin);
      for (const game of file.games.filter(isAlone))
        assert.deepEqual(
          again.games.find(({ id }) => id === game.id),
          game,
        );
      assert.deepEqual(totals(again.games), totals(file.games));
      assert.deepEqual(
        [again.settings.values, again.order, again.practice, again.unreadable],
        [file.settings.values, file.order ?? null, file.practice ?? null, []],
      );
    });

  test(`copies that were doubled in an old ${way} become one`, async () => {
    const file = exports["format-1/export-doubled.json"];
    const { origin } = file.games.find(({ state }) => state === "won");
    const lines = ({ games }) =>
      games
        .filter((game) => game.origin === origin)
        .map(({ state, cursor }) => `${state} ${cursor}`)
        .sort();
    assert.deepEqual(lines(file), ["playing 4", "playing 5", "won 53", "won 53"]);
    assert.deepEqual(lines(await (await arrive(file)).export()), ["playing 4", "won 53"]);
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

test("reviews that an old tab exported as unreadable are read again", async () => {
  const { reviews } = exports["format-2/export.json"];
  const tab = await ARRIVALS.export({ app: "scorpion", format: 1, games: [], unreadable: reviews });
  const again = await tab.export();
  assert.deepEqual([again.reviews, again.unreadable], [reviews, []]);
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

test("a damaged export is refused with a reason, or else leaves a record that opens, sums up and exports", async () => {
  const roll = dice(22);
  const files = Object.values(exports);
  const outcomes = { refused: 0, taken: 0 };
  for (let i = 0; i < 400; i += 1) {
    const file = files[roll(files.length)];
    const spoilt = roll(3) ? { ...file, games: damaged(file.games, roll) } : damaged(file, roll);
    const browser = new Browser();
    const tab = await browser.open("7");
    await tab.import(file);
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
    assert.ok(totals(again.games).won >= totals(file.games).won);
    await next.import(again);
  }
  assert.ok(outcomes.taken > 20 && outcomes.refused > 20, JSON.stringify(outcomes));
});
