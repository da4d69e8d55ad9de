// The mode in which a game is stepped through, with each move judged. The game on the table waits.

import * as questions from "../engine/questions.js";
import { asPlayed, isSeeThrough, positionsOf } from "../game/replay.js";
import { byId, find, h, write } from "../lib/dom.js";
import { hiddenCards, playAll, viewOf } from "../rules/position.js";
import { faultText, judgementName } from "../text/coaching.js";
import { moveName, percent } from "../text/names.js";
import { t, tn } from "../text/translate.js";
import { drawGraph } from "./graph.js";

const NOTABLE_LUCK = 0.1;

/** @implements {Mode} */
export class Reviewing {
  /** @type {Mode["name"]} */
  name = "review";
  /** How many moves are on the table. The panel describes the next one. */
  #at = 0;
  #isSteered = false;
  /** @type {Rescue | null} */
  #found = null;
  /**
   * How many moves of the better line are on the table, while that is being watched.
   * @type {number | null}
   */
  #watched = null;
  #timer = 0;

  /**
   * @param {App} app
   * @param {SavedGame} game
   */
  constructor(app, game) {
    this.app = app;
    this.game = game;
    this.played = asPlayed(game);
    this.moves = this.played.moves;
    this.positions = positionsOf(game);
    /** @type {(Step | undefined)[]} */
    this.steps = this.moves.map(() => undefined);
    this.shows = this.moves.map(
      (_, i) => hiddenCards(this.positions[i + 1]).length < hiddenCards(this.positions[i]).length,
    );
    this.#at = this.moves.length;
  }

  /** The index of the move that is proven to have lost the game. */
  get #losing() {
    return this.#found?.verdict === "lost" && this.#found.certain ? this.#found.lastWinnable : null;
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
      clearInterval(this.#timer);
      byId("review").hidden = true;
    });
    slider.focus({ preventScroll: true });
    this.#work(signal);
  }

  /**
   * Finds the losing move and judges it first, then judges the other moves in order.
   * @param {AbortSignal} signal
   */
  async #work(signal) {
    const { engine, stage, owner } = this.app;
    this.#found = await engine.ask(questions.rescue(this.played), signal);
    if (!this.#found) return;
    const losing = this.#losing;
    if (losing !== null && !this.#isSteered) this.#at = losing;
    for (const index of new Set([...(losing === null ? [] : [losing]), ...this.moves.keys()])) {
      stage.redraw();
      this.steps[index] = (await engine.ask(questions.judge(this.played, index), signal)) ?? undefined;
      if (!this.steps[index]) return;
    }
    const marks = this.steps.flatMap((step, index) =>
      step?.judgement ? { index, judgement: step.judgement, fact: step.why?.fact ?? null } : [],
    );
    if (this.game.counts) owner.actOn(this.game, { type: "review", review: { losing, marks } });
    stage.redraw();
  }

  /** @param {number} place */
  #goTo(place) {
    clearInterval(this.#timer);
    this.#timer = 0;
    this.#watched = null;
    this.#isSteered = true;
    this.#at = Math.max(0, Math.min(this.moves.length, place));
    this.app.stage.redraw();
  }

  /**
   * @param {number} from
   * @param {() => boolean} step says whether there is more
   */
  #run(from, step) {
    this.#goTo(from);
    this.#timer = setInterval(
      () => {
        if (!step()) {
          clearInterval(this.#timer);
          this.#timer = 0;
        }
        this.app.stage.redraw();
      },
      450 + 1.5 * this.app.glideTime(),
    );
  }

  #replay() {
    if (this.#timer && this.#watched === null) return this.#goTo(this.#at);
    this.#run(this.#at === this.moves.length ? 0 : this.#at, () => {
      this.#at += 1;
      return this.#at < this.moves.length;
    });
    this.app.stage.redraw();
  }

  /** @param {string[]} line */
  #watch(line) {
    if (this.#watched !== null) return this.#goTo(this.#at);
    this.#run(this.#at, () => {
      this.#watched = Number(this.#watched) + 1;
      return this.#watched < line.length;
    });
    this.#watched = 0;
    this.app.stage.redraw();
  }

  #summary() {
    const found = this.#found;
    const losing = this.#losing;
    if (!found) return [t("Looking at the hidden cards…")];
    const marked = this.steps.filter((step) => step?.judgement).length;
    let count = "";
    if (!this.steps.includes(undefined))
      count = marked ? tn("{count} move is marked.", "{count} moves are marked.", marked) : t("No move is marked.");
    if (losing !== null) return [t("Move {number} lost the game.", { number: losing + 1 }), count];
    if (found.verdict === "won") return [found.moves.length ? t("This game can still be won.") : t("Won."), count];
    return [
      found.certain && found.lastWinnable === null ? t("This deal could never be won.") : t("Could not tell."),
      count,
    ];
  }

  /** @param {View} view */
  #verdict(view) {
    const at = this.#at;
    const step = this.steps[this.#at];
    const next = this.steps[this.#at + 1];
    if (at === this.moves.length) return this.#summary();
    const lost = at === this.#losing ? t("Move {number} lost the game.", { number: at + 1 }) : "";
    if (!step) return [lost, t("Thinking…")];
    const values = {
      chance: percent(step.chance),
      best: percent(step.best),
      move: step.better.length ? moveName(step.better[0]) : "",
    };
    if (step.judgement)
      return [
        lost,
        judgementName(step.judgement),
        ...(step.why ? faultText(step.why, view) : []),
        t("Better: {move}", values),
        t("That leaves a chance of {best}, against {chance}.", values),
      ];
    const luck = next && this.shows[at] ? next.best - step.chance : 0;
    const then = { chance: percent(next?.best ?? 0) };
    const sentences = [
      lost,
      lost && t("Bad luck: from what you could know, no move was clearly better."),
      t("Chance of winning: about {chance}.", values),
    ];
    if (luck >= NOTABLE_LUCK) sentences.push(t("What it showed raised that to {chance}.", then));
    if (luck <= -NOTABLE_LUCK) sentences.push(t("What it showed cut that to {chance}.", then));
    return sentences;
  }

  /**
   * @param {View} view
   * @param {Choice[]} choices
   */
  #drawPanel(view, choices) {
    const at = this.#at;
    const count = this.moves.length;
    const slider = find("review-at", HTMLInputElement);
    const place =
      at < count
        ? t("Move {number} of {count} · {move}", { number: at + 1, count, move: moveName(this.moves[at]) })
        : t("The last position");
    const [first = "", ...rest] = this.#verdict(view).filter(Boolean);
    const verdict = byId("review-verdict");
    slider.value = String(at);
    slider.setAttribute("aria-valuetext", place);
    write("review-place", place);
    if (verdict.textContent !== `${first} ${rest.join(" ")}`)
      verdict.replaceChildren(h("strong", {}, first), " ", rest.join(" "));
    verdict.setAttribute("aria-live", this.#timer ? "off" : "polite");
    byId("review").setAttribute("aria-busy", String(this.steps.includes(undefined)));
    drawGraph(find("review-graph", SVGElement), this.steps, this.shows, at);
    this.app.messages.offer(byId("review-choices"), choices);
  }

  /** @returns {Scene} */
  scene() {
    const { app, game, moves } = this;
    const at = this.#at;
    const watched = this.#watched;
    const step = this.steps[this.#at];
    const better = step?.better ?? [];
    const line = better.slice(0, watched ?? 0);
    const view = viewOf(
      playAll(this.positions[at], line)[line.length],
      (card) => Number(this.played.known?.[card]) <= at,
    );
    const notable = [...this.steps.keys()].filter((i) => this.steps[i]?.judgement || i === this.#losing);
    const back = at > 0 && (() => this.#goTo(at - 1));
    const on = at < moves.length && (() => this.#goTo(at + 1));
    const replay = { label: this.#timer ? t("Pause") : t("Replay"), action: "review-play" };
    this.#drawPanel(
      viewOf(this.positions[at], () => false),
      [
        better.length && !(this.#timer && watched === null)
          ? { label: watched === null ? t("Better line") : t("Back"), action: "review-better" }
          : replay,
        { label: t("Play from here"), action: "review-from" },
        { label: t("Done"), action: "dismiss", primary: true },
      ],
    );
    const isEnd = game.state === "won" && at === moves.length;
    return {
      key: `review ${game.id}`,
      variant: game.variant,
      game: { ...game },
      view,
      moves: [...moves.slice(0, at), ...line],
      seeThrough: isSeeThrough(game),
      light:
        watched === null
          ? { made: moves[at], better: better[0], cards: step?.why?.cards }
          : { better: better[watched] },
      actions: {
        undo: back,
        redo: on,
        "review-back": back,
        "review-on": on,
        "review-next": notable.some((i) => i !== at) && (() => this.#goTo(notable.find((i) => i > at) ?? notable[0])),
        "review-play": () => this.#replay(),
        "review-better": () => this.#watch(better),
        "review-from": !isEnd && (() => app.dealer.playFrom(game, at, "rescue")),
        restart: () => app.dealer.playFrom(game, 0, "restart"),
        share: app.stage.everywhere["share-game"],
        dismiss: () => app.stage.goHome(),
      },
    };
  }
}
