// The mode in which the page makes moves in the player's game: Show me a win, and a hint's Play it.

import { choice } from "../coach/bars.js";
import { played } from "../game/game.js";
import { isSeeThrough, viewNow } from "../game/replay.js";
import { t } from "../text/translate.js";

/**
 * A scene that shows a game and has no actions. Each mode adds its own.
 * @param {SavedGame} game
 * @returns {Scene}
 */
export const sceneOf = (game) => ({
  key: game.id,
  variant: game.variant,
  game,
  source: game,
  view: viewNow(game),
  moves: played(game),
  seeThrough: isSeeThrough(game),
  actions: {},
});

/** @implements {Mode} */
export class Showing {
  /** @type {Mode["name"]} */
  name = "showing";
  #state;
  #timer = 0;

  /**
   * @param {App} app
   * @param {string[]} moves
   * @param {"win" | "hint"} kind a win is shown slowly, with controls
   */
  constructor(app, moves, kind) {
    this.app = app;
    this.kind = kind;
    this.#state = app.stage.state({ isPaused: false });
    this.from = played(app.owner.game);
    this.line = [...this.from, ...moves];
    this.expected = this.from.join();
  }

  /** @param {AbortSignal} signal */
  enter(signal) {
    const { owner, dialogs, stage } = this.app;
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
    owner.changed.on(() => {
      if (played(owner.game).join() !== this.expected || owner.game.state === "lost") stage.goHome();
    }, signal);
    dialogs.changed.on(() => this.#schedule(), signal);
    this.#schedule(this.kind !== "win");
  }

  #schedule(atOnce = false) {
    const glide = this.app.glideTime();
    const wait = this.kind === "win" ? 500 + 1.5 * glide : 1.8 * glide;
    clearTimeout(this.#timer);
    if (!this.#state.isPaused && !this.app.dialogs.isOpen())
      this.#timer = setTimeout(() => this.#step(), atOnce ? 0 : wait);
  }

  #step() {
    const { owner, stage } = this.app;
    const { cursor } = owner.game;
    this.expected = this.line.slice(0, cursor + 1).join();
    this.#schedule();
    owner.act({ type: "move", move: this.line[cursor], isByPage: this.kind !== "hint" });
    if (stage.mode === this && (cursor + 1 === this.line.length || owner.game.cursor === cursor)) stage.goHome();
  }

  /** @param {boolean} isPaused */
  #pause(isPaused) {
    this.#state.isPaused = isPaused;
    this.#schedule();
  }

  #stepBack() {
    const { owner } = this.app;
    const cursor = owner.game.cursor - 1;
    this.expected = this.line.slice(0, cursor).join();
    this.#pause(true);
    owner.act({ type: "back", cursor, aid: "undo" });
  }

  /**
   * A player who moves a card takes the game over.
   * @param {string} move
   */
  #takeOver(move) {
    this.app.stage.goHome();
    this.app.owner.act({ type: "move", move });
  }

  /** @returns {Scene} */
  scene() {
    const { owner, stage } = this.app;
    const stop = () => stage.goHome();
    const scene = { ...sceneOf(owner.game), actions: { dismiss: stop, share: stage.everywhere["share-game"] } };
    if (this.kind === "hint") return scene;
    const choices = [
      choice(this.#state.isPaused ? t("Play") : t("Pause"), "playback-toggle", true),
      choice(t("Back"), "undo"),
      choice(t("Step"), "playback-step"),
      choice(t("Stop"), "playback-stop"),
    ];
    const actions = {
      ...scene.actions,
      "playback-toggle": () => this.#pause(!this.#state.isPaused),
      "playback-stop": stop,
      // The cards must keep still for a player who is about to move one.
      touch: () => this.#pause(true),
      undo: owner.game.cursor > this.from.length && (() => this.#stepBack()),
      "playback-step": () => {
        this.#pause(true);
        this.#step();
      },
    };
    /** @type {Bar} */
    const bar = {
      name: "playback",
      title: t("Showing a win."),
      text: [t("This game earns no result."), t("Move a card to take over.")],
      choices,
    };
    const play = (/** @type {string} */ move) => this.#takeOver(move);
    return {
      ...scene,
      light: { hint: this.line[owner.game.cursor] },
      bar,
      actions,
      play,
      isSelfPlaying: !this.#state.isPaused,
    };
  }
}
