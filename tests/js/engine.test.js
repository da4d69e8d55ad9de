import assert from "node:assert/strict";
import test from "node:test";
import { Writer } from "../../src/scorpion/site/js/engine/codec.js";
import * as questions from "../../src/scorpion/site/js/engine/questions.js";
import * as protocol from "../../src/scorpion/site/js/generated/protocol.js";
import { VARIANTS } from "../../src/scorpion/site/js/generated/variants.js";
import { readPosition } from "../../src/scorpion/site/js/rules/notation.js";
import { hiddenCards, viewOf } from "../../src/scorpion/site/js/rules/position.js";
import { fromPython } from "./support.js";
import { answer } from "./worker.js";

const seenIn = (position, known) => viewOf(position, (card) => known.includes(card));

const QUESTIONS = {
  Solve: (start) => questions.solve(start),
  Hint: (start, { known }) => questions.hint(seenIn(start, known), { withChances: true, withExplanation: true }),
  FindChains: (start, { known, moves }) => questions.findChains(seenIn(start, known), moves),
  FindLock: (start) => questions.findLock(start),
  Rescue: (start, game) => questions.rescue({ ...game, start }),
  Explain(start, game) {
    const { write, read } = questions.explain({ ...game, start }, game.index);
    return { write, read: (words) => ({ moment: read(words) }) };
  },
  Review(start, { moves, known, hinted }) {
    const tried = moves.map((move, i) => ({
      parent: i ? i - 1 : null,
      move,
      help: hinted.includes(i) ? "followed" : null,
    }));
    return questions.review({ start, known, tried }, moves.length - 1, 5);
  },
};

/** A request for a hint that holds the cards where they really lie, and only calls some of them stand-ins. */
function tellingAll(position, standIns) {
  const layout = {
    anyCardFillsGap: VARIANTS[position.variant].anyCardFillsGap,
    reserve: position.reserve,
    columns: position.columns.map(({ down, up }) => ({ faceDown: down.length, cards: [...down, ...up] })),
    standIns,
  };
  const writer = new Writer();
  writer.number(protocol.hint.number);
  protocol.hint.write(writer, {
    position: layout,
    method: null,
    thumb: null,
    withChances: true,
    withExplanation: true,
  });
  return writer.words;
}

for (const [variant, exchanges] of Object.entries(fromPython("engine"))) {
  test(`${variant}: requests and whole replies are the same as Python's`, async () => {
    for (const each of exchanges) {
      const question = QUESTIONS[each.question](readPosition(each.position, variant), each);
      assert.deepEqual(question.write(), each.request);
      const words = await answer(question.write());
      // The first word is no part of the answer. It counts nodes, of which a review's kept worlds save some.
      for (const reply of each.replies) assert.deepEqual(words.slice(1), reply.slice(1), each.position);
      assert.deepEqual(question.read(words), each.reply);
    }
  });

  test(`${variant}: the engine does not look at where the unknown cards lie`, async () => {
    for (const each of exchanges.filter(({ question }) => question === "Hint").slice(0, 4)) {
      const position = readPosition(each.position, variant);
      const unknown = hiddenCards(position).filter((card) => !each.known.includes(card));
      assert.notDeepEqual(tellingAll(position, unknown), each.request);
      assert.deepEqual(await answer(tellingAll(position, unknown)), each.replies[0]);
      assert.notDeepEqual(await answer(tellingAll(position, [])), each.replies[0]);
    }
  });
}

test("a game that is too long for the engine is refused", () => {
  const start = readPosition("KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H / AH / - / - / - / - / - | -", "wasp");
  const moves = Array(protocol.LONGEST_GAME + 1).fill("AH-3");
  assert.throws(() => questions.rescue({ start, moves }).write(), RangeError);
});
