// The lock of the game in play: the one that the cards seen show, or else one that is looked for on request.

import * as questions from "../engine/questions.js";
import { startsWith } from "../game/lines.js";
import { lineOf, positionOf, startAsKnown, viewNow } from "../game/replay.js";
import { viewOf } from "../rules/position.js";
import { played } from "../storage/format.js";
import { litCards, lockTopic } from "./topics.js";

/**
 * Asks whether the cards that the player has seen lock a line. That reads only what is on the table, and is no aid. It
 * is too quick to be worth cancelling.
 * @param {App["engine"]} engine
 * @param {SavedGame} game
 * @param {string[]} moves
 * @returns {Promise<FormedLock | null>}
 */
export async function firstLock(engine, game, moves) {
  const reply = await engine.ask(questions.firstLock(startAsKnown(game), moves), undefined, true);
  return reply?.lock ? { lock: reply.lock, moves: moves.slice(0, reply.formed) } : null;
}

/** @typedef {{lock: Protocol.Lock, moves: string[]}} FormedLock with the moves after which it first showed */

/** Asks for the lock of one position. A new instance is made for each position. */
export class Lock {
  #state;

  /**
   * @param {App} app
   * @param {import("./requests.js").PositionRequests} requests
   * @param {Lock} [previous] that of the last position, whose lock may still hold
   */
  constructor(app, requests, previous) {
    this.app = app;
    this.requests = requests;
    const holds = previous?.formed && startsWith(played(app.owner.game), previous.formed.moves);
    this.#state = app.stage.state({
      formed: /** @type {FormedLock | null} */ (holds ? previous.formed : null),
      isPassedOver: Boolean(holds && previous.isPassedOver),
      afterATry: /** @type {Protocol.Lock | null} */ (null),
    });
  }

  /** @returns {FormedLock | null} */
  get formed() {
    return this.#state.formed;
  }

  /**
   * Whether the player has chosen to play on.
   * @returns {boolean}
   */
  get isPassedOver() {
    return this.#state.isPassedOver;
  }

  passOver() {
    this.#state.isPassedOver = this.formed !== null;
  }

  async look() {
    const { game } = this.app.owner;
    if (game.cursor) this.#state.formed = await firstLock(this.app.engine, game, played(game));
  }

  /** Plays on among the cards that the player knows, until a lock shows. Call it only if the game is known lost. */
  async lookFurther() {
    this.#state.afterATry ??=
      (await this.requests.askQuietly(questions.findLock(viewNow(this.app.owner.game))))?.lock ?? null;
  }

  /** What has been found among the cards that the player knows. */
  get plainTopic() {
    const lock = this.formed?.lock ?? this.#state.afterATry;
    return lock && lockTopic(lock, this.app.owner.game.variant, 0);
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
