// Finish, which plays a win out once every card is face up. It reveals nothing, and so is no help.

import * as questions from "../engine/questions.js";
import { isOver } from "../game/game.js";
import { asPlayed, lineOf, positionOf } from "../game/replay.js";
import { hiddenCards } from "../rules/position.js";

/** Looks for the win in one position. A new instance is made for each position. */
export class Finish {
  #state;

  /**
   * @param {App} app
   * @param {import("./requests.js").PositionRequests} requests
   * @param {Finish} [previous] that of the last position
   */
  constructor(app, requests, previous) {
    const { game } = app.owner;
    const isAllFaceUp = !isOver(game) && !hiddenCards(positionOf(game)).length;
    this.#state = app.stage.state({
      /** It stays in sight while the next position is being solved, so that it does not flicker. */
      isOffered: isAllFaceUp && Boolean(previous?.isOffered),
      moves: /** @type {string[] | null} */ (null),
    });
    if (!isAllFaceUp) return;
    requests.askQuietly(questions.rescue(asPlayed(lineOf(game)))).then((found) => {
      const isWon = found?.verdict === "won";
      Object.assign(this.#state, { isOffered: isWon, moves: isWon ? found.moves : null });
    });
  }

  /** @returns {boolean} */
  get isOffered() {
    return this.#state.isOffered;
  }

  /** The moves that it would play, once they are known. */
  get moves() {
    return this.#state.moves;
  }
}
