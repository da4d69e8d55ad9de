// The lock of the game in play: the one that the cards seen show, or else one that is looked for on request.

import * as questions from "../engine/questions.js";
import { startsWith } from "../game/lines.js";
import { lineOf, positionsOf, startAsKnown, viewNow } from "../game/replay.js";
import { usefulMoves, viewOf } from "../rules/position.js";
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
   * For each locked line that the player has gone back from, after how many of its moves they landed.
   * @type {Map<string, number>}
   */
  #landings;

  /**
   * @param {App} app
   * @param {import("./requests.js").PositionRequests} requests
   * @param {Lock} [previous] that of the last position, whose lock may still hold
   */
  constructor(app, requests, previous) {
    this.app = app;
    this.requests = requests;
    this.#landings = previous ? previous.#landings : new Map();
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

  get #line() {
    return `${this.app.owner.game.id} ${this.formed?.moves}`;
  }

  /**
   * After how many moves the player last had a choice before the lock formed; or null. Someone who has been sent there
   * already, and has found nothing better than the same line, is sent further back.
   */
  get wayBack() {
    const before = positionsOf(lineOf(this.app.owner.game)).slice(0, this.formed?.moves.length ?? 0);
    const choices = before.flatMap((position, i) => (usefulMoves(position).length > 1 ? i : []));
    return choices.findLast((i) => i < (this.#landings.get(this.#line) ?? Infinity)) ?? choices[0] ?? null;
  }

  /** @param {number} cursor the way back */
  goBack(cursor) {
    this.#landings.set(this.#line, cursor);
    this.app.owner.act({ type: "back", cursor, aid: "undo" });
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
  get plain() {
    return this.formed?.lock ?? this.#state.afterATry;
  }

  /**
   * Looks at every card, for the lock that Review would show. Unless further moves come before that lock, the view
   * shows only the hidden cards that it names.
   */
  async askWithEveryCard() {
    const { game } = this.app.owner;
    const loss = await this.app.judge.lossOf(game);
    const from = loss?.lock ? loss.index : game.cursor;
    const position = positionsOf(lineOf(game))[from];
    const lock = loss?.lock ?? (await this.requests.ask(questions.findLock(position)))?.lock;
    if (!lock || this.requests.signal.aborted) return null;
    const judged = loss?.lock ? 1 : 0;
    const needed = [...Object.keys(lineOf(game).known), ...litCards(lock)];
    const view = lock.after.steps.length > judged ? position : viewOf(position, (card) => needed.includes(card));
    return { view, from, topic: lockTopic(lock, game.variant, judged) };
  }
}
