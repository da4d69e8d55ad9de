// Judging a game's moves, and keeping what is found.
//
// The game on the table is judged in the background as it is played, so that its report card and its review are ready
// when it ends. Nothing is shown or stored before then, unless the player opens Review. Any other game is judged only
// while something of it is on show. The judge has an engine of its own, so a hint never waits for it.

import { triedAlong, triedMoves } from "../game/lines.js";
import { hasEveryCard, isPlayable, knowsEveryCard, lineAlong, lineOf } from "../game/replay.js";
import { groupBy } from "../lib/groups.js";
import { isOver, played } from "../storage/format.js";
import { blankReview, reviewKey } from "../storage/reviews.js";
import { sizeOf } from "../storage/tree.js";
import { Answers } from "./answers.js";

/** The judge starts once the cards have come to rest. */
const REST_MS = 250;
const GAMES_REMEMBERED = 4;

/**
 * The index of the move that is proven to have lost the game.
 * @param {Protocol.RescueReply} found
 * @param {Line} line
 */
const losingMove = (found, line) =>
  found.verdict === "lost" && found.certain && knowsEveryCard(line) ? found.lastWinnable : null;

/** @type {(index: number, step: Step) => Mark[]} */
const markOf = (index, { judgement, explanation }) =>
  judgement ? [{ index, judgement, fact: explanation?.why?.fact ?? null }] : [];

/**
 * What to store of a game: the review of the line on the table, with the card, and one for each line that was left and
 * has a mistake.
 * @param {SavedGame} game
 * @param {{steps: Step[], report: Protocol.ReportReply}} judged
 * @param {number | null} losing
 * @returns {Review[]}
 */
function reviewsOf(game, { steps, report }, losing) {
  const tried = triedMoves(game);
  const movesTo = (/** @type {number | null} */ i) =>
    i === null ? null : tried[i].line.moves.slice(0, tried[i].index + 1);
  const card = {
    ...report,
    decisions: report.decisions.map(({ index, isRight }) => ({ index: tried[index].index, isRight })),
    best: movesTo(report.best),
    worst: movesTo(report.worst),
    size: sizeOf(game.tree),
  };
  const marks = tried.flatMap(({ index, isKept }, i) => (isKept ? markOf(index, steps[i]) : []));
  const undone = report.decisions.flatMap(({ index, isRight }) => (isRight || tried[index].isKept ? [] : index));
  const left = [...groupBy(undone, (i) => tried[i].line)].map(([line, indexes]) => ({
    ...blankReview(line),
    marks: indexes.flatMap((i) => markOf(tried[i].index, steps[i])),
  }));
  return [{ ...blankReview(lineOf(game)), losing, marks, card }, ...left];
}

export class Judge {
  /** @type {Map<string, Answers>} */
  #answers = new Map();
  #following = new AbortController();
  #timer = 0;

  /** @param {Pick<App, "engine" | "reviews" | "owner">} app */
  constructor(app) {
    this.app = app;
    app.owner.changed.on(() => {
      clearTimeout(this.#timer);
      this.#following.abort();
      this.#following = new AbortController();
      this.#timer = setTimeout(() => this.#keepUp(app.owner.game, this.#following.signal), REST_MS);
    });
    app.owner.ended.on((game) => game.counts && isPlayable(game) && this.#workOutCard(game));
  }

  /**
   * @param {SavedGame} game
   * @param {boolean} [isWanted] whether the player is waiting
   */
  #about({ id }, isWanted = false) {
    const answers = this.#answers.get(id) ?? new Answers(this.app.engine);
    answers.isWanted ||= isWanted;
    this.#answers.delete(id);
    this.#answers.set(id, answers);
    const others = [...this.#answers.keys()].filter((other) => other !== this.app.owner.game.id);
    for (const other of others.slice(0, -GAMES_REMEMBERED)) this.#answers.delete(other);
    return answers;
  }

  /**
   * @param {SavedGame} game
   * @param {AbortSignal} signal
   */
  async #keepUp(game, signal) {
    if (isOver(game) || !game.tree || !hasEveryCard(game) || !(await this.#stepsOf(game, signal))) return;
    const answers = this.#about(game);
    const found = await answers.rescue(lineOf(game));
    const losing = found && losingMove(found, lineOf(game));
    if (losing !== null && !signal.aborted) await answers.hindsight(lineOf(game), losing);
    for (const { id, moves, card, marks } of await this.app.reviews.all()) {
      const wasCutShort = id === game.id && !card && !marks.length;
      if (wasCutShort && !signal.aborted) await this.#workOutCard({ ...game, moves, cursor: moves.length }, signal);
    }
  }

  /**
   * The judgement of each of `triedMoves`. Null if the engine fails or the signal is aborted.
   * @param {SavedGame} game
   * @param {AbortSignal} [signal]
   */
  async #stepsOf(game, signal) {
    const answers = this.#about(game);
    const steps = [];
    for (const move of triedMoves(game)) {
      const step = await answers.step(move);
      if (!step || signal?.aborted) return null;
      steps.push(step);
    }
    return steps;
  }

  /**
   * Judges the whole game, and stores the findings if it counts.
   * @param {SavedGame} game
   * @param {AbortSignal} [signal]
   */
  async #workOutCard(game, signal) {
    const answers = this.#about(game);
    const steps = await this.#stepsOf(game, signal);
    const report = steps && (await answers.report(triedMoves(game), steps));
    const found = report && (await answers.rescue(lineOf(game)));
    if (!steps || !report || !found) return null;
    const reviews = reviewsOf(game, { steps, report }, losingMove(found, lineOf(game)));
    if (game.counts) await this.app.reviews.merge(reviews);
    return { report, card: reviews[0].card };
  }

  /**
   * A game's stored report card, if it has one, and whether that is of the game as it now is.
   * @param {SavedGame} game
   */
  async storedCard(game) {
    const card = (await this.app.reviews.byKey(reviewKey({ id: game.id, moves: played(game) })))?.card;
    return { card, isCurrent: card?.size === sizeOf(game.tree) };
  }

  /**
   * A game's report card, which is worked out now unless it is stored. Undefined if the engine fails or is cancelled.
   * @param {SavedGame} game
   * @param {AbortSignal} signal
   */
  async cardOf(game, signal) {
    const { card, isCurrent } = await this.storedCard(game);
    if (isCurrent) return card;
    this.#about(game, true);
    return (await this.#workOutCard(game, signal))?.card;
  }

  /**
   * The judgement of the last of some moves that were tried.
   * @param {SavedGame} game
   * @param {string[]} moves
   */
  async stepAfter(game, moves) {
    const move = triedAlong(game, moves)[moves.length - 1];
    return move ? this.#about(game, true).step(move) : null;
  }

  /**
   * The index of the move that lost a game, and what Review would say of it; or null.
   * @param {SavedGame} game
   */
  async lossOf(game) {
    const answers = this.#about(game, true);
    const found = await answers.rescue(lineOf(game));
    const index = found && losingMove(found, lineOf(game));
    const hindsight = index === null ? null : await answers.hindsight(lineOf(game), index);
    return hindsight && { ...hindsight, index: Number(index) };
  }

  /**
   * Reviews one line of a game: the losing move first, and then the others in order. Yields after each answer.
   * @param {SavedGame} game
   * @param {string[]} moves
   * @param {AbortSignal} signal
   * @returns {AsyncGenerator<Partial<ReviewProgress>>}
   */
  async *review(game, moves, signal) {
    const answers = this.#about(game, true);
    // The mistakes are kept even if the player leaves at once. After a reload, a blank review is taken up again.
    if (game.counts && !isOver(game)) this.app.reviews.merge([blankReview(lineOf(game))]);
    signal.addEventListener("abort", () => game.counts && this.#workOutCard(game));
    const line = lineAlong(game, moves);
    const tried = triedAlong(game, moves);
    const found = await answers.rescue(line);
    if (!found || signal.aborted) return;
    const losing = losingMove(found, line);
    yield { found, losing };
    const hindsight = losing === null ? null : await answers.hindsight(line, losing);
    /** @type {Step[]} */
    const steps = Array(moves.length);
    for (const index of new Set([...(losing === null ? [] : [losing]), ...moves.keys()])) {
      const step = await answers.step(tried[index]);
      if (!step || signal.aborted) return;
      steps[index] = step;
      yield { hindsight, steps: [...steps] };
    }
    // No move counts as the worst once the game is lost.
    const counted = tried.slice(0, losing === null ? undefined : losing + 1).map((move) => ({ ...move, isKept: true }));
    yield { worst: (await answers.report(counted, steps))?.worst ?? null };
    const decisions = (await this.#workOutCard(game, signal))?.report.decisions ?? [];
    const right = decisions.flatMap(({ index, isRight }) => (isRight ? triedMoves(game)[index] : []));
    yield { praised: tried.flatMap((move, index) => (right.includes(move) ? index : [])), isDone: true };
  }
}
