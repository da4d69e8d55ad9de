// The mode in which Finish plays its moves out. The game is won before the first of them is shown, so nothing that the
// player does meanwhile can lose it, and any tap or key skips to the end.

import { lineOf, positionsOf } from "../game/replay.js";
import { sceneOf } from "./showing.js";

/** @implements {Mode} */
export class Finishing {
  /** @type {Mode["name"]} */
  name = "showing";
  #state;

  /**
   * @param {App} app
   * @param {string[]} moves
   */
  constructor(app, moves) {
    this.app = app;
    this.moves = moves;
    this.#state = app.stage.state({ shown: app.owner.game.cursor + 1 });
  }

  /** @param {AbortSignal} signal */
  enter(signal) {
    const { owner, stage, glideTime } = this.app;
    for (const move of this.moves) owner.act({ type: "move", move, isByPage: true });
    const step = () => {
      this.#state.shown += 1;
      if (this.#state.shown >= owner.game.cursor) stage.goHome();
      else timer = setTimeout(step, 0.8 * glideTime());
    };
    let timer = setTimeout(step, 0.8 * glideTime());
    signal.addEventListener("abort", () => clearTimeout(timer));
  }

  /** @returns {Scene} */
  scene() {
    const { owner, stage } = this.app;
    const scene = sceneOf(owner.game);
    const shown = Math.min(this.#state.shown, owner.game.cursor);
    return {
      ...scene,
      view: positionsOf(lineOf(owner.game))[shown],
      moves: scene.moves.slice(0, shown),
      actions: { finish: false, skip: () => stage.goHome() },
    };
  }
}
