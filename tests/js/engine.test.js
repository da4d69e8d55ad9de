import assert from "node:assert/strict";
import test from "node:test";
import * as questions from "../js/engine/questions.js";
import { deal } from "../js/rules/deals.js";
import { readPosition } from "../js/rules/notation.js";
import { hiddenCards, viewOf } from "../js/rules/position.js";
import { given, loadEngine } from "./support.js";

const { ask, imports } = loadEngine();
const { variant } = given;

/** Each unknown card gives way to the next. */
function shuffled(position, known) {
  const unknown = hiddenCards(position).filter((card) => !known.includes(card));
  const other = (card) => (known.includes(card) ? card : unknown.at(unknown.indexOf(card) - 1));
  return {
    ...position,
    reserve: position.reserve.map(other),
    columns: position.columns.map(({ down, up }) => ({ down: down.map(other), up })),
  };
}

test("the module needs nothing of the browser's", () => assert.deepEqual(imports, []));

test("equal verdicts and node counts", () => {
  assert.deepEqual(
    given.solved.map((_, i) => Object.values(ask(questions.solve(deal(String(i + 1), variant))))),
    given.solved,
  );
});

test("equal hints and chances, with the unknown cards shuffled", () => {
  for (const [text, known, lines] of given.hints) {
    const advice = ask(
      questions.hint(
        viewOf(shuffled(readPosition(text, variant), known), (card) => known.includes(card)),
        true,
      ),
    );
    assert.deepEqual(
      advice.lines.map(({ chance, moves }) => [chance, moves]),
      lines,
      text,
    );
  }
});

test("an equal rescue and review", () => {
  const game = { start: deal(given.game.deal, variant), moves: given.game.moves };
  assert.equal(ask(questions.rescue(game)).lastWinnable, given.lastWinnable);
  const steps = game.moves.map((_, index) => ask(questions.judge(game, index)));
  assert.deepEqual(
    steps.map(({ chance, best, judgement, better, why }) => [chance, best, judgement, better, why?.fact ?? null]),
    given.steps,
  );
});
