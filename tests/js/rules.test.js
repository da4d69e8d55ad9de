import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import test from "node:test";
import { Problem } from "../../src/scorpion/site/js/cards/cards.js";
import { sha256 } from "../../src/scorpion/site/js/lib/sha256.js";
import { shippedPuzzles } from "../../src/scorpion/site/js/practice/puzzles.js";
import { Catalogue } from "../../src/scorpion/site/js/rules/catalogue.js";
import { deal } from "../../src/scorpion/site/js/rules/deals.js";
import { readPosition, readView, writePosition } from "../../src/scorpion/site/js/rules/notation.js";
import { fieldsOf, namesAStart, queryFor, readLink, readOpening } from "../../src/scorpion/site/js/rules/opening.js";
import { playTold } from "../../src/scorpion/site/js/rules/own.js";
import {
  isPointless,
  legalMoves,
  play,
  playAll,
  refusal,
  statusOf,
  viewOf,
} from "../../src/scorpion/site/js/rules/position.js";
import { problemText, remarkText } from "../../src/scorpion/site/js/text/problems.js";
import { fetchData, fromPython } from "./support.js";

const given = fromPython("rules");

test("the case files", () => {
  for (const [number, position] of given.cases.deals) assert.equal(writePosition(deal(number, "scorpion")), position);
  for (const [title, variant, before, move, after] of given.cases.rules) {
    const position = readPosition(before, variant);
    assert.equal(refusal(position, move) ? "illegal" : writePosition(play(position, move)), after, title);
  }
  const perft = (position, depth) =>
    legalMoves(position).reduce((sum, move) => sum + (depth > 1 ? perft(play(position, move), depth - 1) : 1), 0);
  for (const [variant, position, depth, total] of given.cases.perft)
    assert.equal(perft(readPosition(position, variant), Number(depth)), Number(total));
});

test("random games have equal views and refusals at every move", () => {
  for (const game of given.games) {
    const steps = playAll(deal(game.deal, game.variant), game.moves).map((position) => ({
      position: writePosition(position),
      view: writePosition(viewOf(position, () => false)),
      legal: legalMoves(position),
      pointless: legalMoves(position).filter((move) => isPointless(position, move)),
      refusals: Object.fromEntries(
        Object.keys(game.steps[0].refusals).map((move) => [
          move,
          refusal(position, move) && remarkText(refusal(position, move)),
        ]),
      ),
      status: statusOf(position),
    }));
    assert.deepEqual(steps, game.steps);
  }
  assert.ok(given.games.some(({ steps }) => steps.at(-1).status === "won"));
});

test("typed text is read or refused as Python does it, and a layout that the page lacks is never misread", () => {
  for (const [text, expected, mayBeRefused] of given.readings) {
    let found = null;
    try {
      const { variant, moves, ...start } = readOpening(text, "scorpion");
      const { start: first, unknown } = playTold(
        start.deal ? deal(start.deal, variant) : readView(start.position, variant),
        moves,
      );
      const last = playAll(
        first,
        moves.map((move) => move.split(":")[0]),
      ).at(-1);
      found = { variant, position: writePosition(viewOf(last, (card) => !unknown.has(card))) };
    } catch (error) {
      assert.doesNotMatch(problemText(error), /undefined|\{|“”/);
    }
    assert.deepEqual(found, mayBeRefused && !found ? null : expected, text);
  }
});

test("a link comes back whole, and one without a variant means Scorpion even when pasted into Wasp", () => {
  const position = writePosition(deal("7", "wasp2"));
  const opening = readLink(fieldsOf(queryFor({ variant: "wasp2", position }, ["deal"])));
  assert.deepEqual(opening, { variant: "wasp2", position, moves: ["deal"] });
  assert.equal(readOpening("https://example.org/?deal=617", "wasp").variant, "scorpion");
  assert.equal(readOpening("617", "wasp").variant, "wasp");
  assert.throws(() => readOpening("?daily=2026-02-30", "wasp"), Problem);
});

test("an address with a mistyped field is refused by name, even if it has no other", () => {
  for (const name of ["varient", "dael"]) {
    const fields = fieldsOf(`?${name}=wasp`);
    assert.ok(namesAStart(fields));
    assert.throws(() => readLink(fields), { remark: { code: "mistyped-field", text: name } });
  }
  assert.ok(!namesAStart(fieldsOf("?variant=wasp&fbclid=1")));
});

test("an address is read without the marks that a chat puts after it", () => {
  for (const query of ["?variant=wasp&deal=617", "?daily=2026-12-01", "?puzzle=3", "?deal=617&variant=wasp"])
    for (const marks of [".", ")", ").", "%22", "%E2%80%9D"])
      assert.deepEqual(readLink(fieldsOf(query + marks)), readLink(fieldsOf(query)));
});

test("the lists, the daily deal and each player's own order", async () => {
  const catalogue = new Catalogue(fetchData);
  for (const [variant, day, number] of given.dailies) assert.equal((await catalogue.daily(variant, day)).deal, number);
  for (const [variant, grade, seed, index, number] of given.orders)
    assert.equal((await catalogue.inOrder(variant, grade ?? "any", seed)).at(index).deal, number);
  for (const [variant, number, grade] of given.grades)
    assert.equal((await catalogue.numbered(variant, number, "2026-12-25")).grade, grade);
  const [variant, day, number] = given.dailies[2];
  assert.equal((await catalogue.numbered(variant, number, "2027-03-01")).daily, day);
  assert.equal((await catalogue.numbered(variant, number, "2026-12-24")).daily, null);
});

test("the packed puzzles", async () => {
  for (const [variant, rows] of Object.entries(given.puzzles)) {
    const puzzles = await shippedPuzzles({ fetchData }, variant);
    assert.deepEqual(
      puzzles.map(({ theme, level, goal, answers, game }) =>
        [
          theme,
          level,
          goal ? `${goal.kind} ${goal.count}` : "turn 1",
          answers.join(" "),
          writePosition(game.start),
        ].join("\t"),
      ),
      rows,
    );
  }
});

test("SHA-256 across the ends of its blocks", () => {
  for (const length of [0, 1, 55, 56, 63, 64, 119, 200]) {
    const digest = sha256("x".repeat(length)).map((word) => word.toString(16).padStart(8, "0"));
    assert.equal(digest.join(""), createHash("sha256").update("x".repeat(length)).digest("hex"));
  }
});

// A reader that took quadratic time would need minutes for any one of these.
test("long runs of every separator are read or refused", () => {
  for (const text of given.longRuns.flatMap(
    ([before, run, after]) => before + run.repeat(199_000 / run.length) + after,
  ))
    try {
      assert.ok(readOpening(text, "wasp").variant);
    } catch (error) {
      assert.ok(error instanceof Problem, error);
    }
});
