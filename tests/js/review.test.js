// Review's moments, the whole game, and the line that tells a result.

import assert from "node:assert/strict";
import test, { beforeEach, mock } from "node:test";
import * as questions from "../../src/scorpion/site/js/engine/questions.js";
import { asPlayed, lineOf, positionsOf } from "../../src/scorpion/site/js/game/replay.js";
import { Practising } from "../../src/scorpion/site/js/modes/practising.js";
import { openReview } from "../../src/scorpion/site/js/modes/review.js";
import { ownPuzzles } from "../../src/scorpion/site/js/practice/puzzles.js";
import { Training } from "../../src/scorpion/site/js/practice/training.js";
import { hiddenCards } from "../../src/scorpion/site/js/rules/position.js";
import { storyOf } from "../../src/scorpion/site/js/text/results.js";
import { fromPython } from "./support.js";
import { openTable, recorded, wordsOf } from "./table.js";

const { unlucky, spoiltEarlier } = fromPython("reviewed");
const LOCKED = recorded("locked");

beforeEach(() => {
  mock.timers.reset();
  mock.timers.enable({ apis: ["setTimeout", "setInterval"] });
});

function review(table) {
  openReview(table, table.owner.game);
  return table.settle();
}

async function afterPlaying(deal, moves) {
  const table = await openTable({ deal });
  await table.play(...moves);
  return table;
}

async function win(table) {
  await table.play(...(await table.engine.ask(questions.rescue(asPlayed(lineOf(table.owner.game))))).moves);
  return table;
}

async function wonAfterADeadEnd() {
  const table = await afterPlaying(LOCKED.deal, LOCKED.moves);
  await table.act("go-back");
  return win(table);
}

async function story({ owner: { game }, judge, settle }) {
  const report = await judge.review(game);
  await settle();
  return wordsOf([storyOf(game, report, positionsOf(lineOf(game)))]);
}

test("Review opens on the move that lost a line, leads with the habit, and says if another move holds", async () => {
  const table = await review(await wonAfterADeadEnd());
  assert.deepEqual([table.scene.light.mistake, table.choices.slice(0, 2)], ["KC-7", ["Better move", "Whole game"]]);
  assert.match(
    table.words,
    /^Save a gap for the card that needs it most\. You played KC into the gap here, and it lost/,
  );
  assert.match(table.words, /KD needs the gap more than KC does\. KD covers 8C, which 7C needs\./);
  await table.play("KC-7");
  assert.deepEqual([table.words.slice(0, 11), table.scene.moves], ["That loses.", []]);
  await table.act("hint");
  await table.play(table.scene.light.hint);
  assert.match(table.words, /^(Good so far|Right)\./);
  assert.equal((await Training.read(table)).tries.size, 0);
  await table.act("whole-game");
  assert.equal(table.words, "Move 5: KC into the gap It lost the game. [Why?]");
  assert.match(table.scene.panel.accuracy, /^Accuracy \d\d%$/);
  await table.act("why", "review-from");
  assert.deepEqual([table.stage.mode.name, table.scene.moves], ["play", LOCKED.moves.slice(0, 4)]);
});

test("the same mistake comes back in Practice, where the reason waits for a try", async () => {
  const table = await wonAfterADeadEnd();
  const [puzzle] = (await ownPuzzles(table, "scorpion")).filter(({ game }) => game.moves.length === 4);
  table.stage.enter(new Practising(table, puzzle, { bookmark: [] }));
  assert.equal(
    (await table.settle()).words,
    "You played KC into the gap here, and it lost the game. Find a better move.",
  );
  await table.play("KC-7");
  assert.match(table.words, /^That loses\. KD needs the gap.* asked again tomorrow\.$/);
});

test("bad luck names the card that nobody could know, and the better move wins", async () => {
  const table = await review(await openTable(unlucky));
  assert.deepEqual(table.scene.light.mistake, unlucky.moves[unlucky.losing - 1]);
  assert.match(table.words, new RegExp(`^A sound move can still lose\\..*could not have known.*${unlucky.unforeseen}`));
  assert.deepEqual(hiddenCards(table.scene.view).filter(Boolean), [unlucky.unforeseen]);
  await table.act("hint");
  assert.equal(table.scene.light.hint, unlucky.chain[0]);
});

test("there are at most five moments, each with a reason, and the move that lost the game is first", async () => {
  const table = await review(await openTable(spoiltEarlier));
  const { moments } = await table.judge.review(table.owner.game);
  assert.ok(moments.length <= 5 && moments.every(({ hasLost, explanation }) => hasLost || explanation.why));
  assert.equal(moments[0].index + 1, spoiltEarlier.losing);
  for (const { index } of moments) {
    assert.equal(table.scene.light.mistake, spoiltEarlier.moves[index]);
    await table.act("puzzle-next");
  }
  assert.equal(table.stage.mode.name, "play");
});

test("praise comes only when there is nothing to mend", async () => {
  const table = await review(await openTable(recorded("won by hints")));
  assert.match(table.words, /^Nothing to mend\. Well found: .* was clearly better than/);
});

test("a move that brought the dead end's notice is no slip", async () => {
  const table = await afterPlaying("557", "QD-7,JC-6,3C-3,deal,2S-2,3H-1,AS-2,9H-1,9C-7,2H-1,KS-7".split(","));
  await table.act("go-back");
  const { accuracy, moments } = await (await win(table)).judge.review(table.owner.game);
  assert.deepEqual([accuracy < 0.8, moments[0].played.steps[0].move], [true, "KS-7"]);
  assert.ok((await ownPuzzles(await table.settle(), "scorpion")).some(({ game }) => game.moves.length === 10));
});

test("a result tells the game in one line", async () => {
  const givenUp = async (deal, moves) => {
    const table = await afterPlaying(deal, moves);
    await table.dealer.giveUp(table.owner.game);
    return table;
  };
  const hinted = await openTable({ deal: "1156" });
  await hinted.act("hint");
  const first = "2S-4";
  assert.deepEqual(
    [
      await story(await win(await openTable({ deal: "1156" }))),
      await story(await wonAfterADeadEnd()),
      await story(await win(hinted)),
      await story(await win(await afterPlaying("1156", [first, "undo"]))),
      await story(await givenUp(LOCKED.deal, LOCKED.moves)),
      await story(await givenUp("1", ["deal"])),
      await story(await givenUp("1156", [first])),
    ],
    [
      "Won unaided",
      "Won after 1 dead end",
      "Won with 1 hint",
      "Won with undo",
      "The game was lost at move 5: KC into the gap.",
      "This deal could never be won.",
      "You gave up.",
    ],
  );
});

test("a ring that only the reserve closes is not blamed on the move alone", async () => {
  const table = await openTable({ deal: "5057" });
  for (const card of "5C QC JS 6H 7S KD 8C AC 3C TC JD".split(" ")) await table.owner.act({ type: "seen", card });
  await table.play(
    ..."9S-7 8S-7 3H-7 2S-6 5D-5 AD-5 JH-7 9D-7 8D-7 4H-6 3D-3 2D-3 QH-5 6C-7 AH-4 6D-5 4S-1".split(" "),
  );
  assert.match(
    (await review(table)).words,
    /^Keep the cards .* reserve’s way\..*Then the reserve lands\. That makes a ring/,
  );
});
