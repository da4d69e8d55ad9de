// The mode in which one puzzle is played to its goal. It never touches a game, or the statistics.

import { choice } from "../coach/bars.js";
import { Demonstration } from "../coach/demonstration.js";
import { PositionRequests } from "../coach/requests.js";
import { betterTopic, hasPlainLock, lockTopic, worseTopic } from "../coach/topics.js";
import * as questions from "../engine/questions.js";
import { startsWith } from "../game/lines.js";
import { OWN } from "../practice/puzzles.js";
import { Training } from "../practice/training.js";
import { canPlayAll, hiddenCards, playAll, statusOf, viewOf } from "../rules/position.js";
import { themeName } from "../text/coaching.js";
import { gradeName, moveName } from "../text/names.js";
import { t, tn } from "../text/translate.js";

/**
 * @typedef {object} Setting
 * @property {() => unknown} next
 * @property {(() => unknown) | false} [share]
 * @property {NonNullable<Mode["bookmark"]>} bookmark without the moves made so far, which the mode adds
 * @property {string[]} [moves] made before a reload
 * @property {string} [ending] if it is the last of its series: the label of the button that goes on
 * @property {[string, string]} [caption]
 * @property {string} [teaching] what a part of the course says before the goal
 * @property {string[]} [guide] moves to light unasked
 */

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
function goalText({ goal, theme }, turned = 0) {
  if (!goal)
    return theme === OWN ? t("You went wrong here. Find a better way.") : t("Find the best way to turn a card.");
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
  #isMissed = false;
  /** Shows how a wrong answer fails. */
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
    this.start = playAll(this.game.start, this.game.moves)[this.game.moves.length];
    /** Whether moves are judged by proof. Otherwise it is by the odds. */
    this.isInView = !hiddenCards(this.#viewAfter([])).includes(null);
    this.requests = new PositionRequests(app);
    this.#demonstration = new Demonstration(app);
    this.#state = app.stage.state({
      /** The player's moves so far. Only the last can be wrong. */
      line: /** @type {string[]} */ ([]),
      phase: /** @type {"asking" | "checking" | "right" | "wrong"} */ ("asking"),
      explanation: /** @type {Explanation | null} */ (null),
      chain: /** @type {Chain | undefined} */ (undefined),
      hint: /** @type {string | undefined} */ (undefined),
    });
  }

  /** @returns {Mode["bookmark"]} */
  get bookmark() {
    const { line, phase } = this.#state;
    return [...this.setting.bookmark, phase === "asking" || phase === "right" ? line : line.slice(0, -1)];
  }

  /** @param {AbortSignal} signal */
  enter(signal) {
    signal.addEventListener("abort", () => {
      this.requests.cancel();
      this.#demonstration.stop();
    });
    const { moves = [] } = this.setting;
    this.#goOnAfter(canPlayAll(this.start, moves) ? moves : []);
  }

  /** @param {string[]} moves */
  #viewAfter(moves) {
    const position = playAll(this.start, moves)[moves.length];
    return viewOf(position, (card) => Number(this.game.known?.[card]) <= this.game.moves.length);
  }

  /**
   * A visit is one try, which is settled by its first hint or wrong move, or else by reaching the goal. In the course,
   * only reaching the goal counts.
   * @param {boolean} isRight
   */
  #note(isRight) {
    if (this.setting.teaching && !isRight) return;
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
    Object.assign(this.#state, { line, phase, hint: undefined });
  }

  /** @param {string[]} line */
  #askAfter(line) {
    this.#goTo(line, "asking");
    if (this.setting.guide) this.#showHint();
  }

  async #showHint() {
    if (this.#state.phase === "wrong") this.#askAfter(this.#state.line.slice(0, -1));
    const { requests, puzzle } = this;
    const { line } = this.#state;
    const known = this.setting.guide ?? puzzle.answers.slice(0, 1);
    const listed = startsWith(known, line) ? known[line.length] : undefined;
    const advice = listed ? null : await requests.ask(questions.hint(this.#viewAfter(this.#state.line)));
    if (requests.signal.aborted) return;
    this.#state.hint = listed ?? advice?.lines[0]?.moves[0];
    if (advice && !this.#state.hint) this.app.messages.say(t("No hint found."));
    this.#note(false);
  }

  /** @param {string} move */
  async #answer(move) {
    const { game, puzzle } = this;
    const before = this.#state.line;
    const line = [...before, move];
    this.#goTo(line, "checking");
    const { requests } = this;
    if (before.length || !puzzle.answers.includes(move)) {
      const moves = [...game.moves, ...line];
      const step = await requests.ask(questions.judge({ ...game, moves }, moves.length - 1));
      if (requests.signal.aborted) return;
      if (!step) return this.#askAfter(before);
      // Once the choice that the puzzle is about has been made, a small slip in the odds is let pass.
      if (step.explanation && !(before.length && step.judgement === "inaccuracy")) return this.#fail(step.explanation);
    }
    return this.#goOnAfter(line);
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

  /** @param {Explanation} explanation */
  #fail(explanation) {
    const { variant } = this.start;
    const { why, lock } = explanation;
    this.#note(false);
    this.#state.explanation = explanation;
    this.#state.phase = "wrong";
    this.#demonstrate(lock && !why ? lockTopic(lock, variant, 1) : worseTopic("", explanation, variant));
  }

  /** @param {Topic} topic its moves start with the player's wrong one */
  #demonstrate(topic) {
    this.#demonstration.start(topic, this.#viewAfter(this.#state.line.slice(0, -1)), 1);
  }

  /** The lock that the wrong answer leads to, if that has not been shown yet. */
  #laterLock() {
    const explanation = this.#state.explanation;
    const isUnshown =
      explanation && !hasPlainLock(explanation) && this.#demonstration.onShow([])?.topic.chain === explanation.against;
    return isUnshown ? explanation.lock : null;
  }

  /** What the player needs to know before their first move. */
  #preface() {
    if (!this.isInView) return t("Moves are judged by the odds, on the cards that you can see.");
    return faceDownCount(this.start) ? t("The tinted cards are face down, but you may read them.") : "";
  }

  /** @returns {Omit<Bar, "name">} */
  #bar() {
    const next = choice(this.setting.ending ?? t("Next puzzle"), "puzzle-next");
    const done = choice(t("Close"), "dismiss");
    if (this.#state.phase === "right")
      return {
        title: t("Right."),
        text: [
          ...(this.#state.chain ? betterTopic("", this.#state.chain).text : []),
          this.isInView
            ? t("The game can still be won.")
            : t("That is by the odds: the hidden cards may still beat it."),
          this.#isMissed && t("Only a first try with no hint counts as solved."),
        ],
        choices: [{ ...next, primary: true }, done],
      };
    if (this.#state.phase === "wrong")
      return {
        title: this.isInView ? t("That loses.") : t("There is a better move."),
        text: [
          ...(this.#demonstration.onShow([])?.text ?? []),
          this.#laterLock() && choice(t("Show the lock"), "show-lock"),
          this.puzzle.theme === OWN && t("It will be asked again tomorrow."),
        ],
        choices: [choice(t("Try again"), "undo", true), next, done],
      };
    const made = this.#state.line.slice(0, this.#state.phase === "checking" ? -1 : undefined);
    const goal = this.puzzle.goal
      ? goalText(this.puzzle, faceDownCount(this.start) - faceDownCount(this.#viewAfter(made)))
      : t("Play on until a card turns or a run is finished.");
    const isUnderWay = made.length > 0;
    return {
      title: isUnderWay ? t("Good. Keep going.") : goalText(this.puzzle),
      text: [
        ...(isUnderWay ? [goal] : [this.setting.teaching, this.#preface()]),
        this.#state.hint && moveName(this.#state.hint),
      ],
      choices: [{ ...next, label: t("Skip") }, done],
    };
  }

  /** @returns {Scene} */
  scene() {
    const { app, puzzle, setting } = this;
    const { variant } = this.start;
    const line = this.#state.line;
    const lock = this.#laterLock();
    // A card that is turned by a move which may yet prove wrong would give the next try away.
    const isHeldBack = this.#state.phase === "checking" && !this.isInView;
    const moves = isHeldBack ? line.slice(0, -1) : line;
    const shown = this.#demonstration.onShow(line.slice(0, -1));
    return {
      key: `puzzle ${puzzle.id}`,
      variant,
      game: null,
      source: puzzle.source ?? null,
      caption: setting.caption ?? [
        puzzle.number ? t("Puzzle {number}", { number: puzzle.number }) : t("Practice"),
        [themeName(puzzle.theme), ...(puzzle.level ? [gradeName(puzzle.level)] : [])].join(" · "),
      ],
      view: this.#viewAfter(moves),
      moves,
      seeThrough: true,
      play: this.#state.phase === "asking" ? (move) => this.#answer(move) : null,
      light: { hint: this.#state.hint },
      ...shown?.table,
      bar: { name: "puzzle", ...this.#bar() },
      actions: {
        undo: line.length > 0 && (() => this.#askAfter(line.slice(0, -1))),
        restart: line.length > 0 && (() => this.#askAfter([])),
        hint: ["asking", "wrong"].includes(this.#state.phase) && (() => this.#showHint()),
        "show-lock": lock && (() => this.#demonstrate(lockTopic(lock, variant, 1))),
        ...shown?.actions,
        share: setting.share,
        "puzzle-next": () => Promise.resolve(this.#noting).then(setting.next),
        dismiss: () => app.stage.goHome(),
      },
    };
  }
}
