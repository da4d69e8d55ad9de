// The mode in which one puzzle is tried. It never touches a game, or the statistics.

import * as questions from "../engine/questions.js";
import { pause } from "../lib/waiting.js";
import { DEAL, targetOf } from "../rules/cards.js";
import { groupOf, isPointless, playAll, usefulMoves, viewOf } from "../rules/position.js";
import { noteSolved } from "../storage/backup.js";
import { faultText, themeName } from "../text/coaching.js";
import { gradeName, moveName } from "../text/names.js";
import { t } from "../text/translate.js";
import { PositionRequests } from "./requests.js";

const LONGEST_SHOWING = 40;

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
   * The player's answer, followed by any moves that are played to show how it fails.
   * @type {string[]}
   */
  #line = [];
  /** @type {"asking" | "checking" | "right" | "failing" | "failed" | "told"} */
  #stage = "asking";
  /** @type {Step | null} */
  #step = null;
  #wasTold = false;

  /**
   * @param {App} app
   * @param {Puzzle} puzzle
   * @param {{next: () => unknown, share: (() => unknown) | false}} exits
   */
  constructor(app, puzzle, exits) {
    this.app = app;
    this.puzzle = puzzle;
    this.exits = exits;
    this.game = puzzle.game;
    this.start = playAll(this.game.start, this.game.moves)[this.game.moves.length];
    this.requests = new PositionRequests(app);
  }

  /** @param {AbortSignal} signal */
  enter(signal) {
    signal.addEventListener("abort", () => this.requests.cancel());
  }

  get #position() {
    return playAll(this.start, this.#line)[this.#line.length];
  }

  /** @param {"asking" | "told"} stage */
  #reset(stage) {
    this.requests.cancel();
    this.requests = new PositionRequests(this.app);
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
    this.#stage = isRight ? "right" : "failing";
    if (this.#stage === "failing") return this.#showFailing(requests);
    if (!this.#wasTold) noteSolved(app.database, [puzzle.id]);
    app.stage.redraw();
  }

  /**
   * Shows how a wrong answer fails, by playing the best moves until nothing is left to build. A puzzle made from the
   * player's own mistake is only explained, not played out.
   * @param {PositionRequests} requests
   */
  async #showFailing(requests) {
    const { engine, stage, dialogs, glideTime } = this.app;
    stage.redraw();
    while (this.puzzle.answers && this.#line.length < LONGEST_SHOWING) {
      const position = this.#position;
      const advice = await engine.ask(questions.hint(position), requests.signal);
      const build = usefulMoves(position).find(
        (move) => move === DEAL || position.columns[Number(move[3]) - 1].up.length,
      );
      const moves = advice?.lines[0]?.moves ?? (build ? [build] : []);
      if (!moves.length) break;
      for (const move of moves) {
        const glides = this.#line.length > 1 ? 2 : 5; // The player's own move stays in view for longer.
        do await pause(glides * glideTime() || 300);
        while (dialogs.isOpen() && !requests.signal.aborted);
        if (requests.signal.aborted) return;
        this.#line.push(move);
        stage.redraw();
      }
    }
    if (requests.signal.aborted) return;
    this.#stage = "failed";
    stage.redraw();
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
      case "failing":
      case "failed": {
        const why = this.#step?.why ? faultText(this.#step.why, this.start) : [];
        const outcome = this.#stage === "failed" ? t("This is as far as it goes.") : t("Watch what follows.");
        return {
          title: isProved ? t("That loses.") : t("There is a better move."),
          text: [...why, isProved ? outcome : ""],
          choices: [{ label: t("Try again"), action: "restart", primary: true }, ...tell, done],
        };
      }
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
    const again = this.#line.length > 0 && (() => this.#reset("asking"));
    return {
      key: `puzzle ${puzzle.id}`,
      variant: game.start.variant,
      game: null,
      caption: [
        puzzle.number ? t("Puzzle {number}", { number: puzzle.number }) : t("Practice"),
        [themeName(puzzle.theme), ...(puzzle.level ? [gradeName(puzzle.level)] : [])].join(" · "),
      ],
      view: viewOf(this.#position, (card) => Number(game.known?.[card]) <= game.moves.length),
      moves: [...this.#line],
      seeThrough: true,
      play: this.#line.length ? null : (move) => this.#answer(move),
      light:
        this.#stage === "told"
          ? { hint: answer }
          : { cards: this.#stage.startsWith("fail") ? this.#step?.why?.cards : [] },
      bar: this.#bar(answer),
      actions: {
        undo: again,
        restart: again,
        hint: answer ? () => this.#reset("told") : null,
        share: exits.share,
        "puzzle-next": exits.next,
        dismiss: () => app.stage.goHome(),
      },
    };
  }
}
