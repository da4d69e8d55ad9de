// Written by tools/generate.py from engine/protocol.py. Do not edit: run `make generate`.

/** @typedef {import("../engine/words.js").Writer} Writer */
/** @typedef {import("../engine/words.js").Reader} Reader */

export const PAGE_NODES = 500000;
export const LONGEST_GAME = 20000;
export const NO_CARD = -1;
export const NO_INDEX = -1;
export const MOVE_STEP = 64;
export const DEAL_CODE = 63;
export const SEARCH_BYTES = 24024576;

/** @type {Protocol.Verdict[]} */
export const VERDICTS = [
  "won",
  "lost",
  "unknown"
];

/** @type {Protocol.Cause[]} */
export const CAUSES = [
  "covers-own-target",
  "ring",
  "no-gap",
  "buried",
  "knot",
  "deep"
];

/** @type {Protocol.Outlook[]} */
export const OUTLOOKS = [
  "line",
  "wins",
  "none-exists",
  "none-found",
  "finished"
];

/** @type {Protocol.Fact[]} */
export const FACTS = [
  "reserve-early",
  "gap-spent",
  "own-target",
  "ring",
  "knot",
  "buried",
  "build-lost",
  "turn-passed",
  "gap-passed"
];

/** @type {Protocol.Judgement[]} */
export const JUDGEMENTS = [
  "inaccuracy",
  "mistake",
  "blunder"
];

/**
 * @param {Writer} words
 * @param {Protocol.Search} value
 */
function writeSearch(words, value) {
  words.number(value.nodes);
  words.flag(value.pruneDeadEnds);
  words.flag(value.pruneMoves);
  words.flag(value.withMoves);
}

/**
 * @param {Writer} words
 * @param {Protocol.Column} value
 */
function writeColumn(words, value) {
  words.number(value.faceDown);
  words.list(value.cards, 52, (item) => words.card(item));
}

/**
 * @param {Writer} words
 * @param {Protocol.Layout} value
 */
function writeLayout(words, value) {
  words.flag(value.anyCardFillsGap);
  words.list(value.reserve, 3, (item) => words.card(item));
  words.list(value.columns, 7, (item) => writeColumn(words, item));
  words.cards(value.standIns);
}

/**
 * @param {Writer} words
 * @param {Protocol.Solve} value
 */
function writeSolve(words, value) {
  writeSearch(words, value.search);
  words.list(value.positions, 250, (item) => writeLayout(words, item));
}

/**
 * @param {Writer} words
 * @param {Protocol.Method} value
 */
function writeMethod(words, value) {
  words.number(value.lineNodes);
  words.number(value.lines);
  words.number(value.worlds);
  words.number(value.work);
  words.number(value.trust);
  words.number(value.lookaheadNodes);
}

/**
 * @param {Writer} words
 * @param {Protocol.Thumb} value
 */
function writeThumb(words, value) {
  words.number(value.turned);
  words.number(value.clearedPile);
  words.number(value.built);
  words.number(value.gap);
  words.number(value.kingHome);
  words.number(value.exposedAce);
  words.number(value.reserveKept);
}

/**
 * @param {Writer} words
 * @param {Protocol.Hint} value
 */
function writeHint(words, value) {
  writeLayout(words, value.position);
  words.optional(value.method, (item) => writeMethod(words, item));
  words.optional(value.thumb, (item) => writeThumb(words, item));
  words.flag(value.withChances);
}

/**
 * @param {Writer} words
 * @param {Protocol.PlayedGame} value
 */
function writePlayedGame(words, value) {
  writeLayout(words, value.start);
  words.list(value.knownSince, 52, (item) => words.number(item));
  words.list(value.moves, 20000, (item) => words.move(item));
  words.list(value.hinted, 20000, (item) => words.number(item));
}

/**
 * @param {Writer} words
 * @param {Protocol.Rescue} value
 */
function writeRescue(words, value) {
  words.number(value.nodes);
  writePlayedGame(words, value.game);
}

/**
 * @param {Writer} words
 * @param {Protocol.Judge} value
 */
function writeJudge(words, value) {
  words.number(value.index);
  words.number(value.seed);
  writePlayedGame(words, value.game);
}

/** @type {(words: Reader) => Protocol.SolveReply} */
const readSolveReply = (words) => ({
  verdicts: words.list(() => words.code(VERDICTS)),
  nodes: words.list(() => words.number()),
  causes: words.list(() => words.optionalCode(CAUSES)),
  lengths: words.list(() => words.number()),
  wins: words.list(() => words.list(() => words.move())),
});

/** @type {(words: Reader) => Protocol.RankedLine} */
const readRankedLine = (words) => ({
  chance: words.number(),
  moves: words.list(() => words.move()),
});

/** @type {(words: Reader) => Protocol.Reason} */
const readReason = (words) => ({
  fact: words.code(FACTS),
  card: words.card(),
  other: words.card(),
  number: words.number(),
  cards: words.cards(),
});

/** @type {(words: Reader) => Protocol.HintReply} */
const readHintReply = (words) => ({
  outlook: words.code(OUTLOOKS),
  verdict: words.code(VERDICTS),
  worlds: words.number(),
  winnableWorlds: words.number(),
  triedEveryWorld: words.flag(),
  lines: words.list(() => readRankedLine(words)),
  rival: words.number(),
  why: words.optional(() => readReason(words)),
  chanceTerms: words.list(() => words.number()),
});

/** @type {(words: Reader) => Protocol.RescueReply} */
const readRescueReply = (words) => ({
  verdict: words.code(VERDICTS),
  lastWinnable: words.index(),
  certain: words.flag(),
  moves: words.list(() => words.move()),
});

/** @type {(words: Reader) => Protocol.JudgeReply} */
const readJudgeReply = (words) => ({
  chance: words.number(),
  best: words.number(),
  judgement: words.optionalCode(JUDGEMENTS),
  better: words.list(() => words.move()),
  why: words.optional(() => readReason(words)),
});

export const solve = { number: 0, write: writeSolve, read: readSolveReply };

export const hint = { number: 3, write: writeHint, read: readHintReply };

export const rescue = { number: 4, write: writeRescue, read: readRescueReply };

export const judge = { number: 5, write: writeJudge, read: readJudgeReply };
