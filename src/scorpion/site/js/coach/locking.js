// The lock of the game in play, once that game is stuck or has been found lost.

import * as questions from "../engine/questions.js";
import { lineOf, positionOf, viewNow } from "../game/replay.js";
import { viewOf } from "../rules/position.js";
import { litCards, lockTopic } from "./topics.js";

/** Asks for the lock of one position. A new instance is made for each position. */
export class Locking {
  /** @type {Protocol.Lock | null} */
  #plain = null;
  #hasAsked = false;

  /**
   * @param {App} app
   * @param {import("./requests.js").PositionRequests} requests
   */
  constructor(app, requests) {
    this.app = app;
    this.requests = requests;
  }

  /** The lock that the player's own knowledge shows, of a game with no way forward. It is null until it has come. */
  plainTopic() {
    const { engine, owner, stage } = this.app;
    if (!this.#hasAsked) {
      this.#hasAsked = true;
      engine.ask(questions.findLock(viewNow(owner.game)), this.requests.signal).then((reply) => {
        this.#plain = reply?.lock ?? null;
        if (this.#plain) stage.redraw();
      });
    }
    return this.#plain && lockTopic(this.#plain, owner.game.variant, 0);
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
