// Written by tools/generate.py from engine/wire/protocol.py. Do not edit: run `make generate`.

/** @typedef {import("../engine/codec.js").Writer} Writer */
/** @typedef {import("../engine/codec.js").Reader} Reader */

export const PAGE_NODES = 500000;
export const LONGEST_GAME = 20000;
export const NO_CARD = -1;
export const NO_INDEX = -1;
export const MOVE_STEP = 64;
export const DEAL_CODE = 63;
export const SEARCH_BYTES = 24024576;

/** @type {Protocol.Help[]} */
export const HELPS = [
  "seen",
  "followed",
  "finish"
];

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

/** @type {Protocol.Opens[]} */
export const OPENSS = [
  "card",
  "gap",
  "turn",
  "run",
  "reserve"
];

/** @type {Protocol.Ending[]} */
export const ENDINGS = [
  "turn",
  "run",
  "reserve",
  "gap",
  "gap-back",
  "ace",
  "hidden",
  "own-column",
  "open"
];

/** @type {Protocol.Fact[]} */
export const FACTS = [
  "reserve-early",
  "reserve-covers",
  "gap-spent",
  "own-target",
  "ring",
  "knot",
  "buried",
  "build-lost",
  "turn-passed",
  "gap-passed",
  "too-early",
  "gap-needed",
  "deal-too-early"
];

/** @type {Protocol.Detail[]} */
export const DETAILS = [
  "gap-parts",
  "wins-back",
  "needs-gap",
  "bares",
  "turns",
  "empties",
  "covers",
  "on-hidden",
  "target-lands",
  "card-lands"
];

/** @type {Protocol.Wait[]} */
export const WAITS = [
  "covered",
  "tied",
  "face-down",
  "hidden",
  "gap",
  "home"
];

/** @type {Protocol.Judgement[]} */
export const JUDGEMENTS = [
  "inaccuracy",
  "mistake",
  "blunder"
];

/** @type {Protocol.Place[]} */
export const PLACES = [
  "dealt",
  "reserve",
  "face-down"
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
  words.flag(value.withExplanation);
}

/**
 * @param {Writer} words
 * @param {Protocol.Rescue} value
 */
function writeRescue(words, value) {
  words.number(value.nodes);
  writeLayout(words, value.start);
  words.list(value.moves, 20000, (item) => words.move(item));
}

/**
 * @param {Writer} words
 * @param {Protocol.TriedMove} value
 */
function writeTriedMove(words, value) {
  words.index(value.parent);
  words.move(value.move);
  words.code(HELPS, value.help);
}

/**
 * @param {Writer} words
 * @param {Protocol.PlayedGame} value
 */
function writePlayedGame(words, value) {
  writeLayout(words, value.start);
  words.list(value.knownSince, 52, (item) => words.number(item));
  words.list(value.moves, 20000, (item) => writeTriedMove(words, item));
}

/**
 * @param {Writer} words
 * @param {Protocol.Review} value
 */
function writeReview(words, value) {
  words.number(value.nodes);
  words.number(value.seed);
  writePlayedGame(words, value.game);
  words.index(value.last);
  words.number(value.watchedSince);
  words.flag(value.withPraise);
}

/**
 * @param {Writer} words
 * @param {Protocol.Explain} value
 */
function writeExplain(words, value) {
  words.number(value.nodes);
  words.number(value.seed);
  writePlayedGame(words, value.game);
  words.number(value.index);
}

/**
 * @param {Writer} words
 * @param {Protocol.FindChains} value
 */
function writeFindChains(words, value) {
  writeLayout(words, value.position);
  words.list(value.moves, 1000, (item) => words.move(item));
}

/**
 * @param {Writer} words
 * @param {Protocol.FindLock} value
 */
function writeFindLock(words, value) {
  writeLayout(words, value.position);
}

/**
 * @param {Writer} words
 * @param {Protocol.FirstLock} value
 */
function writeFirstLock(words, value) {
  writeLayout(words, value.start);
  words.list(value.moves, 20000, (item) => words.move(item));
}

/** @type {(words: Reader) => Protocol.SolveReply} */
const readSolveReply = (words) => ({
  verdicts: words.list(() => words.code(VERDICTS)),
  nodes: words.list(() => words.number()),
  causes: words.list(() => words.optionalCode(CAUSES)),
  lengths: words.list(() => words.number()),
  wins: words.list(() => words.list(() => words.move())),
});

/** @type {(words: Reader) => Protocol.ChainStep} */
const readChainStep = (words) => ({
  move: words.move(),
  onto: words.card(),
  column: words.number(),
  opens: words.code(OPENSS),
  card: words.card(),
  runs: words.cards(),
});

/** @type {(words: Reader) => Protocol.Chain} */
const readChain = (words) => ({
  steps: words.list(() => readChainStep(words)),
  ending: words.code(ENDINGS),
});

/** @type {(words: Reader) => Protocol.RankedLine} */
const readRankedLine = (words) => ({
  chance: words.number(),
  moves: words.list(() => words.move()),
  chain: readChain(words),
});

/** @type {(words: Reader) => Protocol.Reason} */
const readReason = (words) => ({
  fact: words.code(FACTS),
  card: words.card(),
  other: words.card(),
  number: words.number(),
  cards: words.cards(),
  detail: words.optionalCode(DETAILS),
  detailCard: words.card(),
});

/** @type {(words: Reader) => Protocol.Link} */
const readLink = (words) => ({
  card: words.card(),
  wait: words.code(WAITS),
  blockers: words.cards(),
});

/** @type {(words: Reader) => Protocol.ColumnLink} */
const readColumnLink = (words) => ({
  column: words.number(),
  link: readLink(words),
});

/** @type {(words: Reader) => Protocol.Lock} */
const readLock = (words) => ({
  after: readChain(words),
  links: words.list(() => readLink(words)),
  columns: words.list(() => readColumnLink(words)),
});

/** @type {(words: Reader) => Protocol.Explanation} */
const readExplanation = (words) => ({
  chain: readChain(words),
  against: readChain(words),
  why: words.optional(() => readReason(words)),
  lock: words.optional(() => readLock(words)),
  odds: words.number(),
  worseOdds: words.number(),
});

/** @type {(words: Reader) => Protocol.HintReply} */
const readHintReply = (words) => ({
  outlook: words.code(OUTLOOKS),
  verdict: words.code(VERDICTS),
  worlds: words.number(),
  winnableWorlds: words.number(),
  triedEveryWorld: words.flag(),
  lines: words.list(() => readRankedLine(words)),
  explanation: words.optional(() => readExplanation(words)),
  chanceTerms: words.list(() => words.number()),
});

/** @type {(words: Reader) => Protocol.RescueReply} */
const readRescueReply = (words) => ({
  verdict: words.code(VERDICTS),
  lastWinnable: words.index(),
  certain: words.flag(),
  moves: words.list(() => words.move()),
});

/** @type {(words: Reader) => Protocol.Step} */
const readStep = (words) => ({
  chance: words.number(),
  best: words.number(),
  judgement: words.optionalCode(JUDGEMENTS),
  fact: words.optionalCode(FACTS),
  hasLost: words.flag(),
  teaches: words.flag(),
});

/** @type {(words: Reader) => Protocol.Luck} */
const readLuck = (words) => ({
  card: words.card(),
  place: words.code(PLACES),
  other: words.card(),
  column: words.number(),
});

/** @type {(words: Reader) => Protocol.Moment} */
const readMoment = (words) => ({
  index: words.number(),
  played: readChain(words),
  chance: words.number(),
  best: words.number(),
  judgement: words.optionalCode(JUDGEMENTS),
  hasLost: words.flag(),
  better: words.list(() => words.move()),
  chain: readChain(words),
  explanation: words.optional(() => readExplanation(words)),
  deadEnd: words.optional(() => readLock(words)),
  luck: words.optional(() => readLuck(words)),
});

/** @type {(words: Reader) => Protocol.KeyDecision} */
const readKeyDecision = (words) => ({
  index: words.number(),
  isRight: words.flag(),
});

/** @type {(words: Reader) => Protocol.ReviewReply} */
const readReviewReply = (words) => ({
  steps: words.list(() => readStep(words)),
  moments: words.list(() => readMoment(words)),
  verdict: words.code(VERDICTS),
  wasHopeless: words.flag(),
  deadEnds: words.number(),
  accuracy: words.number(),
  hasEnoughChoices: words.flag(),
  decisions: words.list(() => readKeyDecision(words)),
  best: words.index(),
  passedOver: words.move(),
  worst: words.index(),
  hints: words.number(),
  undos: words.number(),
});

/** @type {(words: Reader) => Protocol.ExplainReply} */
const readExplainReply = (words) => ({
  moment: readMoment(words),
});

/** @type {(words: Reader) => Protocol.ChainsReply} */
const readChainsReply = (words) => ({
  chains: words.list(() => readChain(words)),
});

/** @type {(words: Reader) => Protocol.LockReply} */
const readLockReply = (words) => ({
  lock: words.optional(() => readLock(words)),
});

/** @type {(words: Reader) => Protocol.FirstLockReply} */
const readFirstLockReply = (words) => ({
  formed: words.index(),
});

export const solve = { number: 0, write: writeSolve, read: readSolveReply };

export const hint = { number: 3, write: writeHint, read: readHintReply };

export const rescue = { number: 4, write: writeRescue, read: readRescueReply };

export const review = { number: 5, write: writeReview, read: readReviewReply };

export const explain = { number: 6, write: writeExplain, read: readExplainReply };

export const findChains = { number: 7, write: writeFindChains, read: readChainsReply };

export const findLock = { number: 8, write: writeFindLock, read: readLockReply };

export const firstLock = { number: 10, write: writeFirstLock, read: readFirstLockReply };
