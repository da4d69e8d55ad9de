// The mode in which a game is stepped through, with each move judged. The game on the table waits.

import { choice } from "../coach/bars.js";
import { Demonstration } from "../coach/demonstration.js";
import { LineList, stopsAlong } from "../coach/timeline.js";
import { betterTopic, exampleTopic, lockTopic, worseTopic } from "../coach/topics.js";
import {
  badLuckLead,
  badLuckText,
  leadText,
  markedText,
  markName,
  praiseText,
  summaryText,
  unmarkedText,
} from "../coach/verdicts.js";
import { friendIn } from "../game/friends.js";
import { startsWith } from "../game/lines.js";
import { isSeeThrough, lineAlong, positionsOf, shownAlong } from "../game/replay.js";
import { viewOf } from "../rules/position.js";
import { played } from "../storage/format.js";
import { harmText } from "../text/coaching.js";
import { moveName } from "../text/names.js";
import { friendName } from "../text/results.js";
import { t } from "../text/translate.js";

/** @implements {Mode} */
export class Reviewing {
  /** @type {Mode["name"]} */
  name = "review";
  #state;
  #isSteered = false;
  #demonstration;
  #lines;

  /**
   * @param {App} app
   * @param {SavedGame} game
   * @param {number} [at] the index of the move to open at
   * @param {string[]} [moves] the line, if it is not the one on the table
   */
  constructor(app, game, at, moves = played(game)) {
    this.app = app;
    this.game = game;
    /** @type {Mode["bookmark"]} */
    this.bookmark = ["review-game", game.id];
    this.line = lineAlong(game, moves);
    this.moves = moves;
    this.positions = positionsOf(this.line);
    this.shows = shownAlong(this.line).map((cards) => cards.length > 0);
    this.#demonstration = new Demonstration(app);
    this.#lines = new LineList(app);
    const isWin = game.state === "won" && startsWith(moves, game.moves);
    /** @type {ReviewProgress} */
    const progress = {
      found: null,
      losing: null,
      hindsight: null,
      steps: moves.map(() => undefined),
      worst: null,
      praised: [],
      isDone: false,
    };
    this.#state = app.stage.state({
      ...progress,
      /** How many moves are on the table. The panel describes the next one. */
      at: isWin ? 0 : moves.length,
      /** Whether the player has asked for all that there is to say. */
      isExpanded: false,
      /** The timer of a replay, or 0. */
      replay: 0,
    });
    if (at !== undefined) this.#openAt(Math.min(at, moves.length));
  }

  /** @param {AbortSignal} signal */
  enter(signal) {
    const { dialogs } = this.app;
    dialogs.changed.on(() => dialogs.isOpen() && this.#goTo(this.#state.at), signal);
    signal.addEventListener("abort", () => this.#stop());
    this.#lines.look(this.game, this.moves);
    this.#work(signal);
  }

  /**
   * The review opens at the losing move if that was the player's own fault. Otherwise it opens at their worst choice,
   * once all have been judged; or else at the losing move, or the first that they found well.
   * @param {AbortSignal} signal
   */
  async #work(signal) {
    for await (const progress of this.app.judge.review(this.game, this.moves, signal)) {
      const { losing, steps, worst, praised } = Object.assign(this.#state, progress);
      if (losing !== null && steps[losing]?.judgement) this.#openAt(losing);
      const notable = worst ?? losing ?? praised[0];
      if (notable !== undefined && ("worst" in progress || progress.isDone)) this.#openAt(notable);
    }
  }

  /**
   * Chooses the move to show first, unless one has been chosen already.
   * @param {number} index
   */
  #openAt(index) {
    if (!this.#isSteered) this.#state.at = index;
    this.#isSteered = true;
  }

  #stop() {
    clearInterval(this.#state.replay);
    this.#state.replay = 0;
    this.#demonstration.stop();
  }

  /** @param {number} place */
  #goTo(place) {
    this.#stop();
    this.#isSteered = true;
    this.#state.at = Math.max(0, Math.min(this.moves.length, place));
  }

  #replay() {
    if (this.#state.replay) return this.#goTo(this.#state.at);
    this.#goTo(this.#state.at === this.moves.length ? 0 : this.#state.at);
    const step = () => {
      this.#state.at += 1;
      if (this.#state.at === this.moves.length) this.#stop();
    };
    this.#state.replay = setInterval(step, 450 + 1.5 * this.app.glideTime());
  }

  /** The position on show, as the player knew it then. */
  #viewThen() {
    return viewOf(this.positions[this.#state.at], (card) => Number(this.line.known[card]) <= this.#state.at);
  }

  /**
   * An action that plays a topic out.
   * @param {Topic} topic
   * @param {View} view
   */
  #demonstrating(topic, view) {
    return () => {
      this.#goTo(this.#state.at);
      this.#demonstration.start(topic, view);
    };
  }

  /** What can be played out from the move on show. Hindsight turns every card over. */
  #topicActions() {
    const { variant } = this.game;
    const { explanation } = this.#state.steps[this.#state.at] ?? {};
    const hindsight = this.#state.at === this.#state.losing ? this.#state.hindsight : null;
    const then = this.#viewThen();
    const everyCard = this.positions[this.#state.at];
    const lock = explanation?.lock ?? hindsight?.lock;
    const lockView = explanation?.lock ? then : everyCard;
    const worse = explanation?.example
      ? exampleTopic(t("Your move."), explanation.example, variant, harmText(explanation))
      : explanation && worseTopic(t("Your move."), explanation, variant);
    return {
      "review-worse": worse && this.#demonstrating(worse, then),
      "review-better": explanation && this.#demonstrating(betterTopic(t("The better way."), explanation.chain), then),
      "review-win":
        hindsight && this.#demonstrating(betterTopic(t("This would have won."), hindsight.chain), everyCard),
      "show-lock": lock && this.#demonstrating(lockTopic(lock, variant, 1), lockView),
    };
  }

  /**
   * What there is to say of the move on show: a title, a sentence or so to lead with, and the whole of it.
   * @returns {{title: string, lead: Passage, whole?: Passage}}
   */
  #verdict() {
    const { at, steps, found, losing, hindsight, worst, praised } = this.#state;
    const step = steps[at];
    if (at === this.moves.length) {
      const [title, ...lead] = summaryText(found, losing, steps);
      return { title: String(title), lead };
    }
    const number = at + 1;
    /** @param {string} [words] */
    const titled = (words) =>
      at === losing
        ? t("Move {number} lost the game.", { number })
        : [t("Move {number}", { number }), words].filter(Boolean).join(" · ");
    if (!step) return { title: titled(), lead: [t("Thinking…")] };
    const showLock = this.#topicActions()["show-lock"] && choice(t("Show the lock"), "show-lock");
    if (step.explanation) {
      const title = titled(at === worst ? t("Your worst choice.") : markName(step));
      return { title, lead: leadText(step.explanation), whole: [...markedText(step.explanation), showLock] };
    }
    if (at === losing)
      return { title: titled(), lead: [badLuckLead(hindsight)], whole: [...badLuckText(hindsight), showLock] };
    const [chance, ...luck] = unmarkedText(step, this.shows[at] ? steps[at + 1] : undefined);
    if (!step.praise || !praised.includes(at)) return { title: titled(String(chance)), lead: luck };
    const praise = praiseText(step.praise);
    return { title: titled(t("Well found.")), lead: praise.slice(0, 1), whole: [...praise, chance, ...luck] };
  }

  /**
   * @param {Passage | null} shown the words of a demonstration
   * @returns {ReviewPanel}
   */
  #panel(shown) {
    const { at, steps, replay, isDone, isExpanded } = this.#state;
    const count = this.moves.length;
    const { title, lead, whole = lead } = this.#verdict();
    const more = choice(isExpanded ? t("Less") : t("More"), "review-more");
    return {
      at,
      place:
        at < count
          ? t("Move {number} of {count} · {move}", { number: at + 1, count, move: moveName(this.moves[at]) })
          : t("The last position"),
      steps,
      shows: this.shows,
      verdict: shown ?? [title, ...(isExpanded ? whole : lead), more],
      isExpanded: isExpanded && !shown,
      isReplaying: replay !== 0,
      isDone,
      choices: [
        shown ? choice(t("Back"), "review-stay") : choice(replay ? t("Pause") : t("Replay"), "review-play"),
        choice(t("Play from here"), "review-from"),
        choice(t("Done"), "dismiss", true),
      ],
      goTo: (place) => this.#goTo(place),
    };
  }

  /** @returns {Scene} */
  scene() {
    const { app, game, moves } = this;
    const { at } = this.#state;
    const step = this.#state.steps[at];
    const notable = [...this.#state.steps.keys()].filter(
      (i) => this.#state.steps[i]?.merit.hasLesson || i === this.#state.losing,
    );
    const back = at > 0 && (() => this.#goTo(at - 1));
    const on = at < moves.length && (() => this.#goTo(at + 1));
    const isEnd = game.state === "won" && at === game.cursor && startsWith(moves, game.moves);
    // The panel names the card that did the harm, so the table shows where it lay.
    const unforeseen = at === this.#state.losing && step && !step.judgement ? this.#state.hindsight?.luck?.card : "";
    const friend = friendIn(game.id);
    const shown = this.#demonstration.onShow(moves.slice(0, at));
    return {
      key: `review ${game.id}`,
      variant: game.variant,
      game: { ...game },
      source: game,
      ...(friend && { caption: [t("Deal {deal}", { deal: String(game.deal) }), friendName(friend.number)] }),
      view: unforeseen ? viewOf(this.positions[at], (card) => card === unforeseen) : this.#viewThen(),
      moves: moves.slice(0, at),
      seeThrough: isSeeThrough(game) || Boolean(unforeseen),
      light: {
        made: moves[at],
        better: step?.better[0],
        cards: unforeseen ? [unforeseen] : step?.explanation?.why?.cards,
      },
      ...shown?.table,
      panel: this.#panel(shown && [shown.topic.title, ...shown.text]),
      lines: this.#lines.choices(game, moves, (line) => app.stage.enter(new Reviewing(app, game, undefined, line))),
      isAtStop: Boolean(stopsAlong(game, moves)[at]),
      isWatched: this.#state.replay !== 0,
      actions: {
        undo: back,
        redo: on,
        "review-back": back,
        "review-on": on,
        "review-next": notable.some((i) => i !== at) && (() => this.#goTo(notable.find((i) => i > at) ?? notable[0])),
        "review-more": () => (this.#state.isExpanded = !this.#state.isExpanded),
        "review-play": () => this.#replay(),
        "review-stay": () => this.#goTo(at),
        ...this.#topicActions(),
        ...shown?.actions,
        "review-from": !isEnd && (() => app.dealer.playFrom({ ...game, moves, cursor: moves.length }, at, "undo")),
        restart: () => app.dealer.playFrom(game, 0, "restart"),
        share: app.stage.everywhere["share-game"],
        dismiss: () => app.stage.goHome(),
      },
    };
  }
}
