// The mode in which one puzzle is tried. It never touches a game, or the statistics.

import { DEAL, groupOf, targetOf } from "../cards/cards.js";
import * as questions from "../engine/questions.js";
import { isPointless, playAll, viewOf } from "../rules/position.js";
import { noteSolved } from "../storage/meta.js";
import { themeName } from "../text/coaching.js";
import { gradeName, moveName } from "../text/names.js";
import { t } from "../text/translate.js";
import { Demonstration } from "./demonstration.js";
import { PositionRequests } from "./requests.js";
import { hasPlainLock, lockTopic, worseTopic } from "./topics.js";

/**
 * Whether a move is pointless, or only moves a card from its target to an empty column, from where it can go back.
 * @param {View} view
 * @param {string} move
 */
function changesNothing(view, move) {
  if (move === DEAL) return false;
  const card = move.slice(0, 2);
  const target = targetOf(card);
  return isPointless(view, move) || (target !== null && groupOf(view, target)[1] === card);
}

/** @implements {Mode} */
export class Practising {
  /** @type {Mode["name"]} */
  name = "puzzle";
  /**
   * The player's answer, once there is one.
   * @type {string[]}
   */
  #line = [];
  /** @type {"asking" | "checking" | "right" | "wrong" | "told"} */
  #stage = "asking";
  /** @type {Step | null} */
  #step = null;
  #wasTold = false;
  /**
   * Shows how a wrong answer fails.
   * @type {Demonstration | null}
   */
  #demonstration = null;

  /**
   * @param {App} app
   * @param {Puzzle} puzzle
   * @param {{next: () => unknown, share: (() => unknown) | false}} exits
   * @param {Mode["bookmark"]} bookmark
   */
  constructor(app, puzzle, exits, bookmark) {
    this.bookmark = bookmark;
    this.app = app;
    this.puzzle = puzzle;
    this.exits = exits;
    this.game = puzzle.game;
    this.start = playAll(this.game.start, this.game.moves)[this.game.moves.length];
    this.requests = new PositionRequests(app);
  }

  /** @param {AbortSignal} signal */
  enter(signal) {
    signal.addEventListener("abort", () => {
      this.requests.cancel();
      this.#demonstration?.stop();
    });
  }

  /** @param {Position} position */
  #viewOf(position) {
    return viewOf(position, (card) => Number(this.game.known?.[card]) <= this.game.moves.length);
  }

  /** @param {"asking" | "told"} stage */
  #reset(stage) {
    this.requests.cancel();
    this.requests = new PositionRequests(this.app);
    this.#demonstration?.stop();
    this.#demonstration = null;
    this.#line = [];
    this.#stage = stage;
    this.#wasTold ||= stage === "told";
    this.app.stage.redraw();
  }

  /** @param {string} move */
  async #answer(move) {
    const { app, game, puzzle, requests } = this;
    const index = this.game.moves.length;
    const isListed = puzzle.answers?.includes(move);
    if (changesNothing(this.start, move)) return app.messages.say(t("That changes nothing. Try another move."));
    this.#line = [move];
    this.#stage = isListed ? "right" : "checking";
    app.stage.redraw();
    const step = isListed
      ? null
      : await requests.ask(questions.judge({ ...game, moves: [...game.moves, move] }, index));
    if (requests.signal.aborted) return;
    if (!puzzle.answers && !step) return this.#reset("asking");
    this.#step = step;
    const isRight = isListed ?? !step?.judgement;
    this.#stage = isRight ? "right" : "wrong";
    if (step?.explanation) {
      const { why, lock } = step.explanation;
      const { variant } = game.start;
      this.#demonstrate(lock && !why ? lockTopic(lock, variant, 1) : worseTopic(step.explanation, variant));
    }
    if (isRight && !this.#wasTold) noteSolved(app.database, [puzzle.id]);
    app.stage.redraw();
  }

  /** @param {import("./topics.js").Topic} topic its moves start with the player's answer */
  #demonstrate(topic) {
    this.#demonstration?.stop();
    this.#demonstration = new Demonstration(this.app, this.#viewOf(this.start), topic, 1);
    this.app.stage.redraw();
  }

  /** The lock that the wrong answer leads to, if that has not been shown yet. */
  #laterLock() {
    const explanation = this.#step?.explanation;
    const isUnshown =
      explanation && !hasPlainLock(explanation) && this.#demonstration?.topic.chain === explanation.against;
    return isUnshown ? explanation.lock : null;
  }

  /**
   * @param {string | undefined} answer
   * @returns {Bar}
   */
  #bar(answer) {
    const next = { label: t("Next puzzle"), action: "puzzle-next" };
    const done = { label: t("Done"), action: "dismiss" };
    const tell = answer ? [{ label: t("Show the answer"), action: "hint" }] : [];
    const isProved = this.puzzle.answers !== null;
    switch (this.#stage) {
      case "right":
        return {
          title: t("Right."),
          text: [isProved ? t("That move keeps the win.") : t("That is a good move.")],
          choices: [{ ...next, primary: true }, done],
        };
      case "wrong":
        return {
          title: isProved ? t("That loses.") : t("There is a better move."),
          text: [
            ...(this.#demonstration?.text ?? []),
            this.#laterLock() && { label: t("Show the lock"), action: "show-lock" },
          ],
          choices: [{ label: t("Try again"), action: "restart", primary: true }, ...tell, done],
        };
      case "told":
        return { title: moveName(String(answer)), choices: [next, done] };
      default:
        return {
          title: isProved
            ? t("Only one card’s move keeps the win. Find it.")
            : t("You went wrong here. Find a better move."),
          choices: [...tell, done],
        };
    }
  }

  /** @returns {Scene} */
  scene() {
    const { app, puzzle, game, exits } = this;
    const answer = puzzle.answers?.[0] ?? this.#step?.better[0];
    const lock = this.#laterLock();
    const again = this.#line.length > 0 && (() => this.#reset("asking"));
    return {
      key: `puzzle ${puzzle.id}`,
      variant: game.start.variant,
      game: null,
      caption: [
        puzzle.number ? t("Puzzle {number}", { number: puzzle.number }) : t("Practice"),
        [themeName(puzzle.theme), ...(puzzle.level ? [gradeName(puzzle.level)] : [])].join(" · "),
      ],
      view: this.#viewOf(playAll(this.start, this.#line)[this.#line.length]),
      moves: [...this.#line],
      seeThrough: true,
      play: this.#line.length ? null : (move) => this.#answer(move),
      light: this.#stage === "told" ? { hint: answer } : {},
      ...this.#demonstration?.overlay([]),
      bar: this.#bar(answer),
      actions: {
        undo: again,
        restart: again,
        hint: answer ? () => this.#reset("told") : null,
        "show-lock": lock && (() => this.#demonstrate(lockTopic(lock, game.start.variant, 1))),
        share: exits.share,
        "puzzle-next": exits.next,
        dismiss: () => app.stage.goHome(),
      },
    };
  }
}
