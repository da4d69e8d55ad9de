// The mode in which a game is stepped through, with each move judged. The game on the table waits.

import * as questions from "../engine/questions.js";
import { asPlayed, isSeeThrough, lineOf, positionsOf } from "../game/replay.js";
import { byId, find, write } from "../lib/dom.js";
import { hiddenCards, viewOf } from "../rules/position.js";
import { moveName } from "../text/names.js";
import { t } from "../text/translate.js";
import { Demonstration } from "./demonstration.js";
import { drawGraph } from "./graph.js";
import { losingMove } from "./reviewer.js";
import { betterTopic, lockTopic, worseTopic } from "./topics.js";
import { badLuckText, markedText, praiseText, summaryText, unmarkedText, worstMove } from "./verdicts.js";

/** @implements {Mode} */
export class Reviewing {
  /** @type {Mode["name"]} */
  name = "review";
  /** How many moves are on the table. The panel describes the next one. */
  #at = 0;
  #isSteered = false;
  /** @type {Rescue | null} */
  #found = null;
  /** @type {Protocol.HindsightReply | null} */
  #hindsight = null;
  /**
   * What is being played out from the position on show, and its title.
   * @type {{title: string, demonstration: Demonstration} | null}
   */
  #aside = null;
  #timer = 0;

  /**
   * @param {App} app
   * @param {SavedGame} game
   * @param {number} [at] the index of the move to open at
   */
  constructor(app, game, at) {
    this.app = app;
    this.game = game;
    /** @type {Mode["bookmark"]} */
    this.bookmark = ["review-game", game.id];
    this.played = asPlayed(lineOf(game));
    this.moves = this.played.moves;
    this.positions = positionsOf(lineOf(game));
    /** @type {(Step | undefined)[]} */
    this.steps = this.moves.map(() => undefined);
    this.shows = this.moves.map(
      (_, i) => hiddenCards(this.positions[i + 1]).length < hiddenCards(this.positions[i]).length,
    );
    this.#at = this.moves.length;
    if (at !== undefined) this.#openAt(Math.min(at, this.moves.length));
  }

  get #losing() {
    return losingMove(this.#found);
  }

  /** @param {AbortSignal} signal */
  enter(signal) {
    const { stage, dialogs } = this.app;
    const slider = find("review-at", HTMLInputElement);
    byId("review").hidden = false;
    slider.max = String(this.moves.length);
    slider.addEventListener("input", () => this.#goTo(slider.valueAsNumber), { signal });
    addEventListener("resize", () => stage.redraw(), { signal });
    dialogs.changed.on(() => dialogs.isOpen() && this.#goTo(this.#at), signal);
    signal.addEventListener("abort", () => {
      this.#stop();
      byId("review").hidden = true;
    });
    slider.focus({ preventScroll: true });
    this.#work(signal);
  }

  /**
   * The review opens at the losing move if that was the player's own fault. If it was bad luck, it opens at their worst
   * choice before it, once all have been judged.
   * @param {AbortSignal} signal
   */
  async #work(signal) {
    const { engine, stage, reviewer } = this.app;
    for await (const { found, index, steps } of reviewer.watch(this.game, signal)) {
      this.#found = found;
      if (index === null) {
        stage.redraw();
        continue;
      }
      const losing = this.#losing;
      if (index === losing) this.#hindsight = await engine.ask(questions.hindsight(this.played, index), signal);
      if (signal.aborted) return;
      this.steps[index] = steps[index];
      if (index === losing && steps[index]?.judgement) this.#openAt(index);
      if (losing !== null && !steps.includes(undefined)) this.#openAt(worstMove(steps, losing) ?? losing);
      stage.redraw();
    }
  }

  /**
   * Chooses the move to show first, unless one has been chosen already.
   * @param {number} index
   */
  #openAt(index) {
    if (!this.#isSteered) this.#at = index;
    this.#isSteered = true;
  }

  #stop() {
    clearInterval(this.#timer);
    this.#timer = 0;
    this.#aside?.demonstration.stop();
    this.#aside = null;
  }

  /** @param {number} place */
  #goTo(place) {
    this.#stop();
    this.#isSteered = true;
    this.#at = Math.max(0, Math.min(this.moves.length, place));
    this.app.stage.redraw();
  }

  #replay() {
    if (this.#timer) return this.#goTo(this.#at);
    this.#goTo(this.#at === this.moves.length ? 0 : this.#at);
    const step = () => {
      this.#at += 1;
      if (this.#at === this.moves.length) this.#stop();
      this.app.stage.redraw();
    };
    this.#timer = setInterval(step, 450 + 1.5 * this.app.glideTime());
    this.app.stage.redraw();
  }

  /** The position on show, as the player knew it then. */
  #viewThen() {
    return viewOf(this.positions[this.#at], (card) => Number(this.played.known?.[card]) <= this.#at);
  }

  /**
   * An action that plays a topic out.
   * @param {string} title
   * @param {import("./topics.js").Topic} topic
   * @param {View} view
   */
  #demonstrating(title, topic, view) {
    return () => {
      this.#goTo(this.#at);
      this.#aside = { title, demonstration: new Demonstration(this.app, view, topic) };
      this.app.stage.redraw();
    };
  }

  /** What can be played out from the move on show. Hindsight turns every card over. */
  #topicActions() {
    const { variant } = this.game;
    const { explanation, praise } = this.steps[this.#at] ?? {};
    const hindsight = this.#at === this.#losing ? this.#hindsight : null;
    const then = this.#viewThen();
    const everyCard = this.positions[this.#at];
    const lock = explanation?.lock ?? hindsight?.lock;
    const lockView = explanation?.lock ? then : everyCard;
    return {
      "review-worse": explanation && this.#demonstrating(t("Your move."), worseTopic(explanation, variant), then),
      "review-better": explanation && this.#demonstrating(t("The better way."), betterTopic(explanation.chain), then),
      "review-praised": praise && this.#demonstrating(t("Well found."), betterTopic(praise.chain), then),
      "review-win":
        hindsight && this.#demonstrating(t("This would have won."), betterTopic(hindsight.chain), everyCard),
      "show-lock": lock && this.#demonstrating(t("The cards are locked."), lockTopic(lock, variant, 1), lockView),
    };
  }

  /** @returns {Passage} its first part is the title */
  #verdict() {
    if (this.#aside) return [this.#aside.title, ...this.#aside.demonstration.text];
    const at = this.#at;
    const step = this.steps[at];
    const losing = this.#losing;
    if (at === this.moves.length) return summaryText(this.#found, losing, this.steps);
    if (!step) return [t("Thinking…")];
    const lost = at === losing && t("Move {number} lost the game.", { number: at + 1 });
    const showLock = this.#topicActions()["show-lock"] && { label: t("Show the lock"), action: "show-lock" };
    if (!step.explanation)
      return lost
        ? [lost, ...badLuckText(this.#hindsight), showLock]
        : [...praiseText(step.praise), ...unmarkedText(step, this.shows[at] ? this.steps[at + 1] : undefined)];
    const asTheyLay = lost && step.chance > 0 && t("But as the hidden cards lay, your move could not win.");
    const isWorst = !lost && !this.steps.includes(undefined) && at === worstMove(this.steps, losing);
    return [lost, isWorst && t("Your worst choice."), ...markedText(step, step.explanation), asTheyLay, showLock];
  }

  #drawPanel() {
    const { messages } = this.app;
    const at = this.#at;
    const count = this.moves.length;
    const slider = find("review-at", HTMLInputElement);
    const place =
      at < count
        ? t("Move {number} of {count} · {move}", { number: at + 1, count, move: moveName(this.moves[at]) })
        : t("The last position");
    slider.value = String(at);
    slider.setAttribute("aria-valuetext", place);
    write("review-place", place);
    const [title, ...passage] = this.#verdict().filter(Boolean);
    messages.write(byId("review-verdict"), String(title), passage);
    byId("review-verdict").setAttribute("aria-live", this.#timer ? "off" : "polite");
    byId("review").setAttribute("aria-busy", String(this.steps.includes(undefined)));
    drawGraph(find("review-graph", SVGElement), this.steps, this.shows, at);
    messages.offer(byId("review-choices"), [
      this.#aside
        ? { label: t("Back"), action: "review-stay" }
        : { label: this.#timer ? t("Pause") : t("Replay"), action: "review-play" },
      { label: t("Play from here"), action: "review-from" },
      { label: t("Done"), action: "dismiss", primary: true },
    ]);
  }

  /** @returns {Scene} */
  scene() {
    const { app, game, moves } = this;
    const at = this.#at;
    const step = this.steps[at];
    const notable = [...this.steps.keys()].filter((i) => this.steps[i]?.judgement || i === this.#losing);
    const back = at > 0 && (() => this.#goTo(at - 1));
    const on = at < moves.length && (() => this.#goTo(at + 1));
    const isEnd = game.state === "won" && at === moves.length;
    // The panel names the card that nobody could know of, so the table shows where it lay.
    const unforeseen = at === this.#losing && step && !step.judgement ? this.#hindsight?.unforeseen : "";
    this.#drawPanel();
    return {
      key: `review ${game.id}`,
      variant: game.variant,
      game: { ...game },
      view: unforeseen ? viewOf(this.positions[at], (card) => card === unforeseen) : this.#viewThen(),
      moves: moves.slice(0, at),
      seeThrough: isSeeThrough(game) || Boolean(unforeseen),
      light: {
        made: moves[at],
        better: step?.better[0],
        cards: unforeseen ? [unforeseen] : step?.explanation?.why?.cards,
      },
      ...this.#aside?.demonstration.overlay(moves.slice(0, at)),
      actions: {
        undo: back,
        redo: on,
        "review-back": back,
        "review-on": on,
        "review-next": notable.some((i) => i !== at) && (() => this.#goTo(notable.find((i) => i > at) ?? notable[0])),
        "review-play": () => this.#replay(),
        "review-stay": () => this.#goTo(at),
        ...this.#topicActions(),
        "review-from": !isEnd && (() => app.dealer.playFrom(game, at, "rescue")),
        restart: () => app.dealer.playFrom(game, 0, "restart"),
        share: app.stage.everywhere["share-game"],
        dismiss: () => app.stage.goHome(),
      },
    };
  }
}
