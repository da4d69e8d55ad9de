// Hint, a shown win, Finish and the bars of the playing mode.

import assert from "node:assert/strict";
import test, { beforeEach, mock } from "node:test";
import * as questions from "../../src/scorpion/site/js/engine/questions.js";
import { asPlayed, lineOf, viewNow } from "../../src/scorpion/site/js/game/replay.js";
import { deal } from "../../src/scorpion/site/js/rules/deals.js";
import { hiddenCards } from "../../src/scorpion/site/js/rules/position.js";
import { openTable, recorded } from "./table.js";

const WON = recorded("won");
/** Its last move but two loses it. */
const SPOILT = recorded("spoilt");

beforeEach(() => {
  mock.timers.reset();
  mock.timers.enable({ apis: ["setTimeout", "setInterval"] });
});

const adviceAt = ({ engine, owner }) => engine.ask(questions.hint(viewNow(owner.game), { withExplanation: true }));
const winFrom = async ({ engine, owner }) => (await engine.ask(questions.rescue(asPlayed(lineOf(owner.game))))).moves;
const knownBacks = ({ scene }) => hiddenCards(scene.view).filter(Boolean);

test("a hint says why, gives its chance, offers another idea and plays itself", async () => {
  const table = await openTable({ deal: "617" });
  const { lines } = await adviceAt(table);
  const other = lines.find(({ moves }) => moves[0] !== lines[0].moves[0]);
  await table.act("hint");
  assert.match(table.words, /turns a card in column 3/);
  await table.act("hint-chance");
  const game = { start: deal("617", "scorpion"), moves: lines[0].moves.slice(0, 1) };
  const { chance } = await table.engine.ask(questions.explain(game, 0));
  assert.ok(table.words.includes(`about ${Math.round(100 * chance)}%`), table.words);
  await table.act("hint-another");
  assert.equal(table.scene.light.hint, other.moves[0]);
  await table.act("hint-play");
  await table.wait(mock.timers);
  assert.deepEqual(
    table.scene.moves,
    other.chain.steps.map(({ move }) => move),
  );
});

for (const number of ["8", "617", "33"])
  test(`deal ${number}: the other move is played out without changing the game or showing a hidden card`, async () => {
    const table = await openTable({ deal: number });
    const { against } = (await adviceAt(table)).explanation;
    const faceUp = () => table.scene.view.columns.flatMap(({ up }) => up).sort();
    const before = faceUp();
    await table.act("hint", "hint-why-not");
    await table.wait(mock.timers);
    assert.match(table.words, /^Why not/);
    assert.deepEqual(
      table.scene.moves,
      against.steps.map(({ move }) => move).filter((move) => move !== "deal"),
    );
    assert.deepEqual([faceUp(), knownBacks(table)], [before, []]);
    await table.act("dismiss");
    assert.deepEqual([table.scene.moves, table.owner.game.tree], [[], ""]);
  });

for (const [variant, position] of [
  ["scorpion", "- / - / - / KH QH JH TH 9H 8H 7H 5H 6H 4H / - / - / - | <3H> <AH> <2H>"],
  ["scorpion", "AH KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H / - / - / - / - / - / - | -"],
  ["wasp", "KH QH JH TH 9H 8H 7H 6H 5H 4H 2H 3H AH / - / - / - / - / - / - | -"],
])
  test(`the notice waits until it is true: ${position}`, async () => {
    const table = await openTable({ variant, position });
    await table.act("hint");
    assert.ok(table.scene.light.hint);
    assert.doesNotMatch(table.words, /be won\./);
  });

test("the hint remembers what was seen before a restart", async () => {
  const table = await openTable({ deal: "617" });
  await table.play("deal");
  await table.act("restart", "hint");
  assert.deepEqual(knownBacks(table), deal("617", "scorpion").reserve);
  assert.deepEqual(table.owner.game.hint.moves, (await adviceAt(table)).lines[0].moves);
});

for (const [actions, move, hinted] of [
  [["hint"], "4D-2", [0]],
  [["hint"], "deal", []],
  [["hint", "dismiss"], "deal", []],
])
  test(`${move} after ${actions.join(" and ")} is noted as made with a hint in sight`, async () => {
    const table = await openTable({ deal: "617" });
    await table.act(...actions);
    await table.play(move);
    assert.deepEqual([lineOf(table.owner.game).hinted, lineOf(table.owner.game).advised], [hinted, [0]]);
  });

test("a see-through game shows every card, is won by hints and counts as aided", async () => {
  const table = await openTable({ deal: "617" }, { seeThrough: true, grade: "hard" });
  await table.dealer.startNew("scorpion", null);
  await table.settle();
  assert.deepEqual(
    [knownBacks(table).length, table.scene.seeThrough, table.owner.game.aids],
    [15, true, ["see-through"]],
  );
  for (let hints = 0; hints < 70 && table.owner.game.state !== "won"; hints += 1) {
    await table.act("hint", "hint-play");
    await table.wait(mock.timers);
  }
  assert.deepEqual(await table.totals(), [1, 1, 0]);
});

test("a shown win pauses and steps, and finishing it by hand earns nothing", async () => {
  const table = await openTable({ deal: WON.deal });
  const line = await winFrom(table);
  await table.act("show-win", "playback-toggle");
  await table.wait(mock.timers);
  for (const move of line.slice(0, -1)) {
    assert.equal(table.scene.light.hint, move);
    await table.act("playback-step");
  }
  await table.act("playback-stop");
  await table.play(line.at(-1));
  assert.deepEqual([table.words, await table.totals()], ["Won.", [0, 0, 0]]);
  await table.act("restart");
  await table.play(...line);
  assert.deepEqual(await table.totals(), [1, 1, 0]);
});

test("in a shown win the player can step back and take over", async () => {
  const table = await openTable({ deal: "617" });
  const line = await winFrom(table);
  await table.act("show-win", "touch", "playback-step", "playback-step", "undo");
  await table.wait(mock.timers);
  assert.deepEqual(table.scene.moves, line.slice(0, 1));
  await table.play("deal");
  assert.deepEqual([table.scene.moves, table.stage.mode.name], [[line[0], "deal"], "play"]);
});

test("the warning comes and goes with its setting", async () => {
  const table = await openTable({ deal: SPOILT.deal });
  await table.play(...SPOILT.moves);
  assert.equal(table.words, "");
  for (const [warnLost, words] of [
    [true, /can no longer be won/],
    [false, /^$/],
  ]) {
    await table.preferences.change({ warnLost });
    assert.match((await table.settle()).words, words);
  }
});

test("Finish plays out an unaided win, once every card is face up", async () => {
  const table = await openTable({ deal: WON.deal });
  assert.equal(table.scene.actions.finish, undefined);
  await table.play(...WON.moves.slice(0, -1));
  await table.act("finish");
  await table.wait(mock.timers);
  assert.deepEqual(await table.totals(), [1, 1, 1]);
});

test("the welcome does not return after a hint is played", async () => {
  const table = await openTable({ deal: "617" }, { welcomed: false });
  assert.match(table.words, /^New to Scorpion\?/);
  await table.act("hint", "hint-play");
  await table.wait(mock.timers);
  assert.deepEqual([table.scene.moves.length > 0, table.stage.mode.name, table.words], [true, "play", ""]);
});

test("a new game is a loss only if the last was started and could be won", async () => {
  const table = await openTable({ deal: "617" });
  const giveUp = () => table.dealer.startNew("scorpion", table.owner.game).then(table.totals);
  assert.deepEqual(await giveUp(), [0, 0, 0]);
  await table.dealer.open({ variant: "scorpion", deal: "1", moves: [] }, true);
  await table.play("deal");
  assert.deepEqual([table.owner.game.winnable, await giveUp()], [false, [0, 0, 0]]);
  await table.play("deal");
  assert.deepEqual(await giveUp(), [1, 0, 0]);
});
