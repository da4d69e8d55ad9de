// Owns the game on the table. An action is shown at once, and is then applied again to the latest stored copy in one
// transaction. If another tab has changed the game meanwhile, the stored result replaces what was shown.

import { today } from "../lib/days.js";
import { Signal } from "../lib/signal.js";
import { apply, asFarAsItHolds, readied } from "./actions.js";
import { isOver, played } from "./game.js";
import { isPlayable } from "./replay.js";
import { Stopwatch } from "./stopwatch.js";

/**
 * Why the game on the table changed. "followed" means that it was updated from storage. "overtaken" means that another
 * tab had moved first, so a move or an undo made here was dropped.
 * @typedef {"opened" | "acted" | "followed" | "overtaken"} Cause
 */

export class Owner {
  /** @type {Signal<{cause: Cause, before: SavedGame | undefined}>} */
  changed = new Signal();
  /**
   * Whether anything is waiting to be written or opened.
   * @type {Signal<boolean>}
   */
  busy = new Signal();
  /**
   * Gives each game that is won or given up in this tab, as it was stored.
   * @type {Signal<SavedGame>}
   */
  ended = new Signal();
  clock = new Stopwatch();
  /** Set by the first `show`, before anything listens to the player. */
  game = /** @type {SavedGame} */ (/** @type {unknown} */ (undefined));
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #waiting = 0;
  /**
   * How many actions on each game are not yet stored.
   * @type {Map<string, number>}
   */
  #unwritten = new Map();
  #isInSight = true;

  /**
   * @param {import("../storage/games.js").Games} games
   * @param {import("../storage/bookmarks.js").Bookmarks} bookmarks
   */
  constructor(games, bookmarks) {
    this.games = games;
    this.bookmarks = bookmarks;
    games.changedElsewhere.on((ids) => ids.includes(this.game?.id) && this.catchUp());
  }

  /**
   * Runs a task once all earlier ones are done.
   * @template Value
   * @param {() => Promise<Value> | Value} task
   * @returns {Promise<Value>}
   */
  inTurn(task) {
    this.#waiting += 1;
    this.busy.emit(true);
    const done = this.#queue.then(task).finally(() => {
      this.#waiting -= 1;
      this.busy.emit(this.#waiting > 0);
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  async settled() {
    while (this.#waiting) await this.#queue;
  }

  /** Finishes the saves that closed tabs left in the journal. Without storage, play goes on from them in memory. */
  async recover() {
    const saves = this.bookmarks.unfinishedSaves();
    if ((await this.games.merge(saves)).isStored) for (const { id } of saves) this.bookmarks.clearJournal(id);
  }

  /** Notes the clock in the journal, for a tab that is closed without warning. */
  noteTime() {
    if (this.#isInSight && this.game?.state === "playing")
      this.bookmarks.journal({ ...this.game, elapsed: this.clock.read() }, true);
  }

  /**
   * @param {SavedGame} game
   * @param {Cause} cause
   */
  #take(game, cause) {
    const before = /** @type {SavedGame | undefined} */ (this.game);
    this.game = game;
    this.clock.set(
      game.id === before?.id && game.state === "playing" ? Math.max(game.elapsed, this.clock.read()) : game.elapsed,
    );
    this.clock.run(this.#isInSight && game.state === "playing");
    this.changed.emit({ cause, before });
  }

  /**
   * Puts a stored game on the table. Call it from a task passed to `inTurn`.
   * @param {SavedGame} game
   * @param {boolean} isChosen see `Bookmarks`
   */
  show(game, isChosen) {
    if (this.game?.state === "playing" && this.game.id !== game.id) this.actOn(this.game, { type: "time" });
    this.bookmarks.setCurrent(game.id, isChosen);
    this.#take(game, "opened");
  }

  /**
   * The clock runs only while the player can see the game.
   * @param {boolean} isInSight
   */
  setInSight(isInSight) {
    if (isInSight === this.#isInSight) return;
    this.#isInSight = isInSight;
    this.clock.run(isInSight && this.game?.state === "playing");
    if (!isInSight && this.game?.state === "playing") this.act({ type: "time" });
  }

  /** @param {Action} action */
  act(action) {
    return this.actOn(this.game, action);
  }

  /**
   * Applies an action to any game, whether or not it is on the table. Resolves to the game as it was stored.
   * @param {SavedGame} copy
   * @param {Action} action
   */
  actOn(copy, action) {
    const { id } = copy;
    const isShown = id === this.game?.id;
    const base = isShown ? this.game : copy;
    const context = {
      at: Date.now(),
      day: today(),
      elapsed: isShown ? this.clock.read() : 0,
      seen: played(copy).join(),
    };
    const expected = apply(base, action, context);
    if (action.type === "move" && expected.cursor > base.cursor) {
      this.bookmarks.setCurrent(id, true);
      if (this.bookmarks.givenUp().length) this.bookmarks.setGivenUp([]);
    }
    if (isShown && expected !== base) this.bookmarks.journal(expected, expected.updated === base.updated);
    this.#unwritten.set(id, (this.#unwritten.get(id) ?? 0) + 1);
    const written = this.inTurn(async () => {
      const { game, isStored } = await this.games.change(base, (stored, others) => {
        const latest = readied(stored, others);
        // A game with illegal moves can still be given up.
        return isPlayable(latest) || action.type === "give-up" ? apply(latest, action, context) : stored;
      });
      this.#unwritten.set(id, Number(this.#unwritten.get(id)) - 1);
      if (!this.#unwritten.get(id) && isStored) this.bookmarks.clearJournal(id);
      if (id === this.game?.id)
        this.#follow(game, ["move", "back", "go"].includes(action.type) ? "overtaken" : "followed");
      if (isOver(game) && !isOver(base)) this.ended.emit(game);
      return game;
    });
    if (isShown && expected !== base) this.#take(expected, "acted");
    return written;
  }

  /**
   * @param {SavedGame | undefined} stored
   * @param {Cause} cause if its moves differ
   */
  #follow(stored, cause) {
    if (!stored || stored.id !== this.game?.id || this.#unwritten.get(stored.id)) return;
    const game = asFarAsItHolds(stored);
    if (JSON.stringify(game) === JSON.stringify(this.game) || !isPlayable(game)) return;
    const isSamePlace = game.state === this.game.state && played(game).join() === played(this.game).join();
    this.#take(game, isSamePlace ? "followed" : cause);
  }

  /** Updates the game on the table with any changes made by another tab or an import. */
  catchUp() {
    return this.inTurn(async () => this.#follow(await this.games.byId(this.game.id), "followed"));
  }
}
