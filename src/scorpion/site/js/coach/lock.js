// The lock of the game in play, once that game is stuck or has been found lost.

import * as questions from "../engine/questions.js";
import { lineOf, positionOf, viewNow } from "../game/replay.js";
import { viewOf } from "../rules/position.js";
import { litCards, lockTopic } from "./topics.js";

/** Asks for the lock of one position. A new instance is made for each position. */
export class Lock {
  #state;

  /**
   * @param {App} app
   * @param {import("./requests.js").PositionRequests} requests
   */
  constructor(app, requests) {
    this.app = app;
    this.requests = requests;
    this.#state = app.stage.state({ plain: /** @type {Protocol.Lock | null} */ (null) });
  }

  /** Looks among the cards that the player knows. Call it only if the game has no way forward. */
  async askPlainly() {
    this.#state.plain ??=
      (await this.requests.askQuietly(questions.findLock(viewNow(this.app.owner.game))))?.lock ?? null;
  }

  /** What `askPlainly` has found. */
  get plainTopic() {
    const { plain } = this.#state;
    return plain && lockTopic(plain, this.app.owner.game.variant, 0);
  }

  /** Looks at every card. If no moves come before the lock, the view shows only the hidden cards that it names. */
  async askWithEveryCard() {
    const { game } = this.app.owner;
    const position = positionOf(game);
    const lock = (await this.requests.ask(questions.findLock(position)))?.lock;
    if (!lock) return null;
    const needed = [...Object.keys(lineOf(game).known), ...litCards(lock)];
    const view = lock.after.steps.length ? position : viewOf(position, (card) => needed.includes(card));
    return { view, topic: lockTopic(lock, game.variant, 0) };
  }
}
