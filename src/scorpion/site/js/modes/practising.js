// The mode in which a puzzle, or one of the player's own mistakes, is played to its goal.
// It never touches a game, or the statistics.

import { choice } from "../coach/bars.js";
import { Demonstration } from "../coach/demonstration.js";
import { momentParts } from "../coach/moment.js";
import { PositionRequests } from "../coach/requests.js";
import * as questions from "../engine/questions.js";
import { startsWith } from "../game/lines.js";
import { Training } from "../practice/training.js";
import { canPlayAll, hiddenCards, playAll, standIn, statusOf, viewOf } from "../rules/position.js";
import { chainText, moveText, stepAt, themeName } from "../text/coaching.js";
import { habitText, playedText } from "../text/moments.js";
import { gradeName } from "../text/names.js";
import { t, tn } from "../text/translate.js";

/**
 * @typedef {object} Setting
 * @property {() => unknown} next
 * @property {(() => unknown) | false} [share]
 * @property {NonNullable<Mode["bookmark"]>} bookmark without the moves made so far, which the mode adds
 * @property {string[]} [moves] made before a reload
 * @property {string} [ending] if it is the last of its series: the label of the button that goes on
 * @property {[string, string]} [caption]
 * @property {string} [teaching] in the course: what its part teaches, which the guided step says
 * @property {string[]} [guide] moves to light unasked
 * @property {Protocol.Moment} [moment] of the player's own mistake, if it has been worked out
 * @property {{wholeGame(): unknown, playOn(): unknown}} [review] in Review, which is no test and tells at once
 */

/** @typedef {{title: string, text: Passage, light?: Light, why?: [Topic, View] | null}} Saying */

/** @param {View} view */
const faceDownCount = (view) => hiddenCards(view).length - view.reserve.length;

/**
 * @param {Puzzle["goal"]} goal
 * @param {View} start
 * @param {View} view
 */
function isReached(goal, start, view) {
  const runs = view.finished.length - start.finished.length;
  if (statusOf(view) === "won") return true;
  if (!goal) return runs > 0 || hiddenCards(view).length < hiddenCards(start).length;
  return (goal.kind === "run" ? runs : faceDownCount(start) - faceDownCount(view)) >= goal.count;
}

/**
 * @param {Puzzle} puzzle
 * @param {number} [turned] how many cards have been turned so far
 */
function goalText({ goal }, turned = 0) {
  if (!goal) return t("Find the best way to turn a card.");
  if (goal.kind === "run") return t("Finish a run, and keep the game winnable.");
  return tn(
    "Turn {count} card, and keep the game winnable.",
    "Turn {count} cards, and keep the game winnable.",
    goal.count - turned,
  );
}

/** @implements {Mode} */
export class Practising {
  /** @type {Mode["name"]} */
  name = "puzzle";
  #state;
  /** @type {Promise<void> | undefined} */
  #noting;
  /** @type {Promise<unknown> | undefined} */
  #explaining;
  #isMissed = false;
  #demonstration;

  /**
   * @param {App} app
   * @param {Puzzle} puzzle
   * @param {Setting} setting
   */
  constructor(app, puzzle, setting) {
    this.app = app;
    this.puzzle = puzzle;
    this.setting = setting;
    this.game = puzzle.game;
    this.start = playAll(standIn(this.game.start), this.game.moves)[this.game.moves.length];
    this.isInView = !hiddenCards(this.#viewAfter([])).includes(null);
    this.requests = new PositionRequests(app);
    this.#demonstration = new Demonstration(app);
    this.#state = app.stage.state({
      /** The player's moves so far. A wrong one is taken back at once. */
      line: /** @type {string[]} */ ([]),
      phase: /** @type {"asking" | "checking" | "right"} */ ("asking"),
      /** Of the player's own mistake. */
      moment: setting.moment ?? null,
      /** Of the wrong move that was just tried. */
      miss: /** @type {Protocol.Moment | null} */ (null),
      chain: /** @type {Chain | undefined} */ (undefined),
      hint: /** @type {string | undefined} */ (undefined),
    });
  }

  /** @returns {Mode["bookmark"]} */
  get bookmark() {
    const { line, phase } = this.#state;
    return [...this.setting.bookmark, phase === "checking" ? line.slice(0, -1) : line];
  }

  /** @param {AbortSignal} signal */
  enter(signal) {
    signal.addEventListener("abort", () => {
      this.requests.cancel();
      this.#demonstration.stop();
    });
    const { moves = [] } = this.setting;
    this.#goOnAfter(canPlayAll(this.start, moves) ? moves : []);
    const { mistake } = this.puzzle;
    if (mistake && !this.#state.moment)
      this.#explaining = this.app.engine
        .ask(questions.explain(mistake, this.game.moves.length), signal)
        .then((moment) => (this.#state.moment = moment));
  }

  /** Whether any move that keeps the win is right. Otherwise moves are judged by the odds. */
  get #isByProof() {
    return this.isInView || Boolean(this.#state.moment?.hasLost);
  }

  /** @param {string[]} moves */
  #positionAfter(moves) {
    return playAll(this.start, moves)[moves.length];
  }

  /** @param {string[]} moves */
  #viewAfter(moves) {
    const unforeseen = this.#state?.moment?.luck?.card;
    const isKnown = (/** @type {string} */ card) =>
      card === unforeseen || Number(this.game.known?.[card]) <= this.game.moves.length;
    return viewOf(this.#positionAfter(moves), isKnown);
  }

  /**
   * A visit is one try, which is settled by its first hint or wrong move, or else by reaching the goal. In the course,
   * only reaching the goal counts.
   * @param {boolean} isRight
   */
  #note(isRight) {
    if (this.setting.review || (this.setting.teaching && !isRight)) return;
    this.#isMissed ||= !isRight;
    this.#noting ??= Training.note(this.app, this.puzzle, isRight);
  }

  /**
   * @param {string[]} line
   * @param {"asking" | "checking"} phase
   */
  #goTo(line, phase) {
    this.requests.cancel();
    this.requests = new PositionRequests(this.app);
    this.#demonstration.stop();
    Object.assign(this.#state, { line, phase, hint: undefined, miss: null });
  }

  /** @param {string[]} line */
  #askAfter(line) {
    this.#goTo(line, "asking");
    if (this.setting.guide) this.#showHint();
  }

  async #showHint() {
    if (this.#explaining) await this.#explaining;
    // Review's better move is the one for its moment, wherever the player's tries have led.
    if (this.setting.review && !startsWith(this.#state.moment?.better.slice(0, -1) ?? [], this.#state.line))
      this.#goTo([], "asking");
    const { requests, puzzle, game } = this;
    const { line, moment } = this.#state;
    const known = this.setting.guide ?? moment?.better ?? puzzle.answers.slice(0, 1);
    const byEngine = async () =>
      moment?.hasLost
        ? (await requests.ask(questions.rescue({ ...game, moves: [...game.moves, ...line] })))?.moves[0]
        : (await requests.ask(questions.hint(this.#viewAfter(line))))?.lines[0]?.moves[0];
    const hint = (startsWith(known, line) && known[line.length]) || (await byEngine());
    if (requests.signal.aborted) return;
    Object.assign(this.#state, { hint, miss: null });
    if (!hint) this.app.messages.say(t("No hint found."));
    this.#note(false);
  }

  /** @param {string} move */
  async #answer(move) {
    const { game, puzzle } = this;
    const before = this.#state.line;
    const line = [...before, move];
    this.#goTo(line, "checking");
    const { requests } = this;
    await this.#explaining;
    const isListed =
      startsWith(this.#state.moment?.better ?? [], line) || (!before.length && puzzle.answers.includes(move));
    const moves = [...game.moves, ...line];
    const found = isListed ? undefined : await requests.ask(questions.explain({ ...game, moves }, moves.length - 1));
    if (requests.signal.aborted) return;
    if (found === null) return this.#askAfter(before);
    // Once the choice that the puzzle is about has been made, a small slip in the odds is let pass.
    const isWorse = found?.judgement && !(before.length && found.judgement === "inaccuracy");
    if (!found || !(this.#isByProof ? found.hasLost : isWorse)) return this.#goOnAfter(line);
    this.#note(false);
    this.#goTo(before, "asking");
    // A puzzle that is judged by the odds says nothing of how the hidden cards lie.
    this.#state.miss = this.#isByProof ? found : { ...found, hasLost: false, deadEnd: null, luck: null };
  }

  /** @param {string[]} line of right moves */
  async #goOnAfter(line) {
    if (!isReached(this.puzzle.goal, this.start, this.#viewAfter(line))) return this.#askAfter(line);
    this.#state.line = line;
    this.#note(true);
    const { requests } = this;
    const found = await requests.ask(questions.findChains(this.#viewAfter([]), line));
    if (requests.signal.aborted) return;
    // The answer is told by the player's own moves.
    this.#state.chain = found ? { steps: found.chains.map(({ steps }) => steps[0]), ending: "open" } : undefined;
    this.#state.phase = "right";
  }

  /** What the player needs to know before their first move. */
  #preface() {
    if (!this.isInView) return t("Moves are judged by the odds, on the cards that you can see.");
    return faceDownCount(this.start) ? t("The tinted cards are face down, but you may read them.") : "";
  }

  /**
   * What is said of the player's own mistake, before they have made another move.
   * @param {string} mistake
   * @returns {Saying}
   */
  #ofMistake(mistake) {
    const { moment, hint } = this.#state;
    const played = playedText(stepAt(this.start, mistake), Boolean(moment?.hasLost));
    if (!moment || !(this.setting.review || hint))
      return { title: played, text: [t("Find a better move.")], light: { mistake } };
    const title = habitText(moment);
    if (hint) return { title, text: [t("Better:"), ...chainText(moment.chain)], light: { hint } };
    const { reason, ...shown } = momentParts(mistake, moment, this.#viewAfter([]), this.start);
    return { title, text: [played, ...reason, t("Try another move.")], ...shown };
  }

  /** @returns {Saying} */
  #saying() {
    const { line, phase, moment, miss, hint, chain } = this.#state;
    const { puzzle, setting } = this;
    if (phase === "right")
      return {
        title: t("Right."),
        text: [
          ...(chain ? chainText(chain) : []),
          this.#isByProof
            ? t("The game can still be won.")
            : t("That is by the odds: the hidden cards may still beat it."),
          moment && !setting.review && habitText(moment),
          this.#isMissed && t("Only a first try with no hint counts as solved."),
        ],
      };
    if (miss) {
      const [step] = miss.played.steps;
      const { reason, ...shown } = momentParts(step.move, miss, this.#viewAfter(line), this.#positionAfter(line));
      const title = miss.hasLost ? t("That loses.") : t("There is a better move.");
      const again = puzzle.mistake && !setting.review && t("It will be asked again tomorrow.");
      return { title, text: [...reason, t("Try another move."), again], ...shown };
    }
    const made = phase === "checking" ? line.slice(0, -1) : line;
    if (puzzle.mistake && !made.length) return this.#ofMistake(puzzle.mistake.moves[this.game.moves.length]);
    const goal = puzzle.goal
      ? goalText(puzzle, faceDownCount(this.start) - faceDownCount(this.#viewAfter(made)))
      : t("Play on until a card turns or a run is finished.");
    return {
      title: made.length ? t("Good so far.") : goalText(puzzle),
      text: [
        ...(made.length ? [goal] : [setting.guide ? setting.teaching : this.#preface()]),
        hint && t("Try {move}.", { move: moveText(stepAt(this.#positionAfter(line), hint)) }),
      ],
      light: { hint },
    };
  }

  #choices() {
    const { ending, review } = this.setting;
    const isRight = this.#state.phase === "right";
    const next = choice(
      isRight || review ? (ending ?? t("Next puzzle")) : t("Skip"),
      "puzzle-next",
      isRight || Boolean(review),
    );
    return review ? [choice(t("Better move"), "hint"), choice(t("Whole game"), "whole-game"), next] : [next];
  }

  /** @returns {Scene} */
  scene() {
    const { app, puzzle, setting, game } = this;
    const { line, phase } = this.#state;
    // A card that is turned by a move which may yet prove wrong would give the next try away. With a real pack, it may
    // not be known at all.
    const isHeldBack =
      (phase === "checking" && !this.isInView) || (phase === "right" && hiddenCards(game.start).includes(null));
    const moves = isHeldBack ? line.slice(0, -1) : line;
    const view = this.#viewAfter(moves);
    const { title, text, light, why } = this.#saying();
    const shown = this.#demonstration.onShow(moves);
    const playOn = setting.review && choice(t("Play from here"), "review-from");
    return {
      key: `puzzle ${puzzle.id}`,
      variant: view.variant,
      game: null,
      source: puzzle.source ?? null,
      caption: setting.caption ?? [
        puzzle.number ? t("Puzzle {number}", { number: puzzle.number }) : t("Practice"),
        [themeName(puzzle.theme), ...(puzzle.level ? [gradeName(puzzle.level)] : [])].join(" · "),
      ],
      view,
      moves,
      seeThrough: true,
      play: phase === "asking" ? (move) => this.#answer(move) : null,
      light,
      bar: { name: "puzzle", title, text: [...text, playOn], choices: this.#choices(), hasCross: true },
      ...shown,
      actions: {
        undo: line.length > 0 && (() => this.#askAfter(line.slice(0, -1))),
        restart: line.length > 0 && (() => this.#askAfter([])),
        hint: phase === "asking" && !shown && (() => this.#showHint()),
        why: why && (() => this.#demonstration.start(...why)),
        "whole-game": setting.review?.wholeGame,
        "review-from": setting.review?.playOn,
        share: setting.share,
        "puzzle-next": () => Promise.resolve(this.#noting).then(setting.next),
        dismiss: () => app.stage.goHome(),
        ...shown?.actions,
      },
    };
  }
}
