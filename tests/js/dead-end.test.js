// The one notice of a dead end, the way back, and the landing.

import assert from "node:assert/strict";
import test, { beforeEach, mock } from "node:test";
import { Playing } from "../../src/scorpion/site/js/modes/playing.js";
import { deal } from "../../src/scorpion/site/js/rules/deals.js";
import { writePosition } from "../../src/scorpion/site/js/rules/notation.js";
import { hiddenCards, play, statusOf, usefulMoves, viewOf } from "../../src/scorpion/site/js/rules/position.js";
import { fromPython } from "./support.js";
import { openTable, recorded } from "./table.js";

const NOTICE = "This game can no longer be won. [Why?]";
/** Its last move but two loses it, and no lock shows. */
const SPOILT = recorded("spoilt");
/** Its last move but two locks it. */
const LOCKED = recorded("locked");
const UNLUCKY = recorded("lost by a hint");
const { card, ownPack } = fromPython("dead_ends");

beforeEach(() => {
  mock.timers.reset();
  mock.timers.enable({ apis: ["setTimeout", "setInterval"] });
});

const knownBacks = ({ scene }) => hiddenCards(scene.view).filter(Boolean);

async function afterPlaying({ variant, deal: number, moves }, settings) {
  const table = await openTable({ variant, deal: number }, settings);
  await table.play(...moves);
  return table;
}

function stuckGame(number) {
  const moves = [];
  for (let at = deal(number, "scorpion"); statusOf(at) === "playing"; at = play(at, moves.at(-1)))
    moves.push(usefulMoves(at)[0]);
  return { variant: "scorpion", deal: number, moves };
}

test("a lock, no moves left, Hint, the question and the setting give one notice", async () => {
  const [seeing, asking] = [await openTable({ deal: SPOILT.deal }), await afterPlaying(SPOILT)];
  await seeing.owner.act({ type: "aid", aid: "see-through" });
  await seeing.play(...SPOILT.moves);
  await Promise.all([seeing.act("hint"), asking.act("can-win")]);
  const tables = [
    await afterPlaying(LOCKED),
    await afterPlaying(stuckGame("5")),
    seeing,
    asking,
    await afterPlaying(SPOILT, { warnLost: true }),
  ];
  for (const { words, choices, scene } of tables) {
    assert.deepEqual([words, choices[1], scene.bar.hasCross, scene.isResting], [NOTICE, "End the game", true, true]);
    assert.match(choices[0], /^Go back \d+ moves$/);
  }
});

test("a lock is told at once and as no aid, and a loss that the cards seen do not show is not", async () => {
  const table = await afterPlaying({ ...LOCKED, moves: LOCKED.moves.slice(0, -3) });
  assert.deepEqual([table.words, (await afterPlaying(SPOILT)).words], ["", ""]);
  await table.play(LOCKED.moves.at(-3));
  assert.deepEqual([table.words, table.owner.game.aids, knownBacks(table)], [NOTICE, [], []]);
});

test("a player who closes the notice and plays on is not told again, but Hint tells them", async () => {
  const table = await afterPlaying({ ...LOCKED, moves: LOCKED.moves.slice(0, -2) });
  await table.act("dismiss");
  await table.play(LOCKED.moves.at(-2));
  assert.deepEqual([table.words, Boolean(table.scene.isResting)], ["", false]);
  await table.act("hint");
  assert.deepEqual([table.words, table.choices[0], table.scene.light], [NOTICE, "Go back 2 moves", undefined]);
});

test("Go back shows the mistake, and from then on a move that loses is told at once", async () => {
  const table = await afterPlaying(SPOILT);
  await table.act("can-win", "go-back");
  const landed = () => [table.scene.moves, table.scene.light.mistake, table.words.split(". ")[0]];
  const landing = [SPOILT.moves.slice(0, -3), "KH-6", "You played KH into the gap here, and it lost the game"];
  assert.deepEqual(landed(), landing);
  table.stage.enter(new Playing(table)); // It remembers nothing, as after a reload.
  await table.settle();
  assert.deepEqual(landed(), landing);
  await table.play("KH-6");
  assert.deepEqual([table.words, table.choices[0]], [NOTICE, "Go back 1 move"]);
  await table.act("go-back");
  await table.play(...recorded("won").moves.slice(4, 9));
  await table.act("timeline");
  assert.deepEqual(
    table.scene.lines.map(({ detail }) => detail),
    ["Dead end", "Played to move 9"],
  );
});

test("undoing by hand keeps the notice until the game can be won", async () => {
  const table = await afterPlaying(LOCKED);
  await table.act("undo");
  assert.deepEqual([table.words, table.choices[0]], [NOTICE, "Go back 2 moves"]);
  await table.act("undo", "undo");
  assert.match(table.words, /^You played KC into the gap here, and it lost the game\. KD needs the gap more/);
});

test("the landing's Why? shows the dead end that the player met, and no card they have not seen", async () => {
  const table = await afterPlaying(LOCKED);
  await table.act("go-back");
  const known = knownBacks(table);
  await table.act("why");
  assert.match(table.words, /^After KC into the gap: 1\. 7C needs 8C, which lies under KD\./);
  assert.deepEqual([table.scene.moves, knownBacks(table)], [LOCKED.moves.slice(0, -2), known]);
});

test("after bad luck the landing names the hidden card, which then stays known", async () => {
  const table = await afterPlaying(UNLUCKY);
  await table.act("can-win", "go-back");
  assert.match(table.words, new RegExp(`You could not have known[^:]*: .*${card}`));
  await table.act("dismiss");
  assert.ok(knownBacks(table).includes(card));
});

test("Hint never gives a move that the player has been told loses", async () => {
  const table = await afterPlaying({ ...UNLUCKY, moves: UNLUCKY.moves.slice(0, -1) });
  await table.act("hint");
  assert.equal(table.scene.light.hint, UNLUCKY.moves.at(-1));
  const told = [];
  for (let tries = 0; tries < 30; tries += 1) {
    const move = table.scene.light.hint;
    assert.ok(!told.includes(move));
    await table.play(move);
    await table.act("can-win");
    if (table.words !== NOTICE) break;
    told.push(move);
    await table.act("go-back", "hint");
  }
  assert.deepEqual([told.length > 0, table.words], [true, "Yes, this game can still be won."]);
});

test("a deal that could never be won says so, and Hint gives it no chance", async () => {
  const table = await openTable({ deal: "1" });
  await table.act("hint");
  assert.deepEqual([Boolean(table.scene.light.hint), table.stage.action("hint-chance")], [true, null]);
  await table.play(...stuckGame("1").moves);
  assert.deepEqual([table.words, table.choices], ["This deal could never be won. [Why?]", ["New game"]]);
});

test("with a real pack, Go back is no promise, and the game can be ended", async () => {
  const position = writePosition(viewOf(deal(LOCKED.deal, "scorpion"), () => false));
  const table = await openTable({ position, moves: ownPack });
  assert.equal(table.words, NOTICE);
  await table.act("go-back");
  assert.deepEqual([table.scene.moves, table.choices], [LOCKED.moves.slice(0, -3), ["End the game"]]);
  assert.match(table.words, /^You played KC into the gap here\. .* that is no promise\.$/);
  await table.act("can-win");
  assert.match(table.words, /^Could not tell\./);
  await table.act("give-up");
  assert.equal(table.owner.game.state, "lost");
});
