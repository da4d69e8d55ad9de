// When to ask the engine for a game's review, and what to keep of it.
//
// The game on the table is reviewed in the background as it is played. The engine remembers what it has worked out, so
// each question costs about one move, and the review is ready when the game ends. Nothing is shown or stored before
// then, unless the player opens Review. The judge has an engine of its own, so a hint never waits for it.

import * as questions from "../engine/questions.js";
import { isOver, isOwn, played } from "../game/game.js";
import { movesOf, pathsOf } from "../game/lines.js";
import { asPlayed, firstSeen, isPlayable, lineAlong, lineOf } from "../game/replay.js";
import { inOrder, sizeOf } from "../game/tree.js";
import { groupBy } from "../lib/groups.js";
import { blankReview, reviewKey } from "../storage/reviews.js";

/** The judge starts once the cards have come to rest. */
const REST_MS = 250;
const REMEMBERED = 4;

/**
 * The engine's review, and the game's moves in the order that its indexes refer to.
 * @typedef {Protocol.ReviewReply & {tried: TriedMove[]}} Report
 */

/**
 * Every move of a game, in the order in which they were first tried.
 * @param {SavedGame} game
 * @returns {TriedMove[]}
 */
function triedMoves(game) {
  const kept = played(game);
  /** @type {Map<TreeNode, TriedMove>} */
  const tried = new Map();
  for (const path of pathsOf(game)) {
    const moves = movesOf(path);
    let isKept = true;
    for (const [index, node] of path.entries()) {
      isKept &&= node.move === kept[index];
      if (!tried.has(node)) tried.set(node, { node, moves, index, isKept });
    }
  }
  return [...tried.values()].sort((a, b) => inOrder(a.node, b.node));
}

/**
 * @param {SavedGame} game
 * @param {TriedMove[]} tried
 */
function questionOn(game, tried) {
  const indexes = new Map(tried.map(({ node }, index) => [node, index]));
  const triedBy = (/** @type {number} */ time) => tried.filter(({ node }) => node.at <= time).length;
  const line = lineAlong(game, game.moves);
  const seen = () => Object.fromEntries(Object.entries(firstSeen(game)).map(([card, time]) => [card, triedBy(time)]));
  const tree = {
    start: asPlayed(line).start,
    known: isOwn(game) ? line.known : seen(),
    tried: tried.map(({ node: { parent, move, hint } }) => ({
      parent: parent && Number(indexes.get(parent)),
      move,
      help: /** @type {Protocol.Help} */ (hint) || null,
    })),
  };
  const last = tried.findLastIndex(({ isKept }) => isKept);
  // The move before the first look at the hidden cards is the one that the player asked about, or went back from.
  return questions.review(
    tree,
    last < 0 ? null : last,
    triedBy(game.help.rescue ?? Infinity) - Number("rescue" in game.help),
  );
}

/**
 * What to store: the review of the line on the table, with the card, and one for each mistake in a line that was left.
 * @param {SavedGame} game
 * @param {Report} report
 * @returns {Review[]}
 */
function reviewsOf(game, { tried, steps, accuracy, hasEnoughChoices, decisions, hints, undos }) {
  const marked = tried.flatMap((move, i) => {
    const { teaches, judgement, fact } = steps[i];
    return teaches && judgement ? { ...move, mark: { index: move.index, judgement, fact } } : [];
  });
  const own = {
    ...blankReview(lineOf(game)),
    losing: tried.find(({ isKept }, i) => isKept && steps[i].hasLost)?.index ?? null,
    marks: marked.flatMap(({ isKept, mark }) => (isKept ? mark : [])),
    card: {
      accuracy,
      hasEnoughChoices,
      decisions: decisions.map(({ index, isRight }) => ({ index: tried[index].index, isRight })),
      best: null,
      worst: null,
      hints,
      undos,
      size: sizeOf(game.tree),
    },
  };
  const left = groupBy(
    marked.filter(({ isKept }) => !isKept),
    ({ moves }) => moves,
  );
  const others = [...left].map(([moves, its]) => ({
    ...blankReview(lineAlong(game, moves)),
    marks: its.map(({ mark }) => mark),
  }));
  return [own, ...others];
}

export class Judge {
  /** @type {Map<string, Promise<Report | null>>} */
  #reports = new Map();
  #timer = 0;
  #isKeepingUp = false;

  /** @param {Pick<App, "engine" | "reviews" | "owner">} app */
  constructor(app) {
    this.app = app;
    app.owner.changed.on(() => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#keepUp(), REST_MS);
    });
    app.owner.ended.on((game) => game.counts && isPlayable(game) && this.review(game, true));
  }

  /** A question is never cancelled, since that would end the worker with all that it remembers. */
  async #keepUp() {
    if (this.#isKeepingUp) return;
    this.#isKeepingUp = true;
    for (let game; game !== this.app.owner.game; ) {
      game = this.app.owner.game;
      if (game.tree && !isOver(game)) await this.#ask(game, true);
    }
    this.#isKeepingUp = false;
  }

  /**
   * @param {SavedGame} game
   * @param {boolean} isUnprompted
   */
  async #ask(game, isUnprompted) {
    const key = [game.id, game.position, game.tree, played(game), game.help.rescue].join(" ");
    if (!this.#reports.has(key)) {
      const tried = triedMoves(game);
      const asked = this.app.engine.ask(questionOn(game, tried), undefined, isUnprompted);
      this.#reports.set(
        key,
        asked.then((reply) => reply && { ...reply, tried }),
      );
      for (const old of [...this.#reports.keys()].slice(0, -REMEMBERED)) this.#reports.delete(old);
    }
    const report = await this.#reports.get(key);
    if (!report) this.#reports.delete(key);
    return report ?? null;
  }

  /**
   * Reviews a game, and stores the findings if it counts. Null if the engine fails.
   * @param {SavedGame} game
   * @param {boolean} [isUnprompted] whether the player has not asked, and so is not told of a failure
   */
  async review(game, isUnprompted = false) {
    const report = await this.#ask(game, isUnprompted);
    if (report && game.counts) this.app.reviews.merge(reviewsOf(game, report));
    return report;
  }

  /**
   * A game's stored report card, if it has one, and whether that is of the game as it now is. One whose size is not
   * the tree's is worked out again when it is next shown.
   * @param {SavedGame} game
   */
  async storedCard(game) {
    const card = (await this.app.reviews.byKey(reviewKey({ id: game.id, moves: played(game) })))?.card;
    return { card, isCurrent: card?.size === sizeOf(game.tree) };
  }
}
