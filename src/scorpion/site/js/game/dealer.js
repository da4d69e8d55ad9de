// Every way of putting a game on the table, and of giving one up.

import { Problem } from "../cards/cards.js";
import { latestDay, today } from "../lib/days.js";
import { Signal } from "../lib/signal.js";
import { readChallenge } from "../rules/challenge.js";
import { playTold } from "../rules/own.js";
import { statusOf } from "../rules/position.js";
import { writtenStart } from "../rules/starts.js";
import { changeMeta, isOrder, readMeta } from "../storage/meta.js";
import { movesAfterGiveUp } from "../storage/migrations.js";
import { readied, withAid } from "./actions.js";
import { attemptsAt, isOwnLink, isSameResult } from "./friends.js";
import { FORMAT, isOver, newGame, played, randomId, toldMoves } from "./game.js";
import { startsWith } from "./lines.js";
import { isPlayable, isSeeThrough, positionOf } from "./replay.js";
import { nodesAlong } from "./tree.js";

/**
 * The player's result at a deal, which is their win if they have one; unless they are trying it again.
 * @param {SavedGame[]} attempts
 */
function resultAmong(attempts) {
  const begun = attempts.filter((game) => game.counts && game.state !== "dealt" && isPlayable(game));
  return begun.every(isOver) ? (begun.find(({ state }) => state === "won") ?? begun[0]) : undefined;
}

/**
 * @param {boolean} isSo
 * @param {SavedGame} fresh
 */
const seeThroughIf = (isSo, fresh) => (isSo ? withAid(fresh, "see-through", fresh.updated) : fresh);

export class Dealer {
  /** A retry was asked for, and one that was under way is on the table instead. */
  resumedInstead = new Signal();

  /** @param {Pick<App, "database" | "games" | "preferences" | "catalogue" | "owner">} app */
  constructor(app) {
    this.app = app;
    app.games.changedElsewhere.on((ids) => app.owner.inTurn(() => this.#forgetTakenUp(ids)));
  }

  /**
   * An import can take a give-up back, and then there is nothing to undo.
   * @param {string[]} ids of games that have changed
   */
  async #forgetTakenUp(ids) {
    const { games, owner } = this.app;
    for (const id of owner.bookmarks.givenUp().filter((each) => ids.includes(each)))
      if ((await games.byId(id))?.state !== "lost")
        owner.bookmarks.setGivenUp(owner.bookmarks.givenUp().filter((other) => other !== id));
  }

  /**
   * Stores a new game and shows it. If an unfinished attempt at the same deal can be resumed, that is shown instead.
   * @param {SavedGame} fresh
   * @param {boolean} isChosen
   */
  async #begin(fresh, isChosen) {
    const { games, owner } = this.app;
    if (statusOf(positionOf(fresh)) === "won")
      Object.assign(fresh, { state: "won", ended: fresh.updated, endedOn: today() });
    const { game } = await games.change(fresh, (_, others) => {
      const waiting = others.filter((other) => fresh.counts && other.counts && !isOver(other) && isPlayable(other));
      return waiting.sort((a, b) => b.updated - a.updated)[0] ?? readied(fresh, others);
    });
    owner.show(game, isChosen);
    if (fresh.daily && !game.daily) owner.act({ type: "date", daily: fresh.daily });
    if (isSeeThrough(fresh)) owner.act({ type: "aid", aid: "see-through" });
  }

  /**
   * Shows a stored game, and returns whether it could. A game with illegal moves stays in storage, for export.
   * @param {SavedGame | undefined} copy
   * @param {boolean} isChosen
   */
  async #resume(copy, isChosen) {
    const { games, owner, database } = this.app;
    if (!copy) return false;
    const { game } = await games.change(copy, readied);
    if (isPlayable(game)) owner.show(game, isChosen);
    else database.trouble.emit("unreadable");
    return isPlayable(game);
  }

  /**
   * Goes through the player's order of deals twice, first for the fair ones and then for the rest, and skips those that
   * they have already had. Each pass keeps its place. Once both are used up, deals repeat.
   * @param {string} variant
   */
  async #freshDeal(variant) {
    const { database, games, preferences, catalogue } = this.app;
    const stored = await readMeta(database, "order", isOrder);
    // A player's very first deal is an easy one, unless they have chosen a grade.
    const grade = !stored && preferences.values.grade === "any" ? "easy" : preferences.values.grade;
    const order = stored ?? { format: FORMAT, seed: randomId(), next: {} };
    const { size, at } = await catalogue.inOrder(variant, grade, order.seed);
    const isHad = async (/** @type {number} */ index) =>
      (await attemptsAt(games, { ...at(index), variant })).length > 0;
    let list = `${variant}-${grade}-fair`;
    let index = order.next[list] ?? 0;
    while (index < size && (!at(index).isFair || (await isHad(index)))) index += 1;
    if (index >= size) {
      list = `${variant}-${grade}`;
      index = order.next[list] ?? 0;
      while (index < size && (await isHad(index))) index += 1;
    }
    await changeMeta(database, "order", isOrder, (now = order) => ({
      ...now,
      next: { ...now.next, [list]: index + 1 },
    }));
    return newGame({ ...at(index), variant, position: null, daily: null });
  }

  /** @param {string} variant */
  async #openVariant(variant) {
    const { games } = this.app;
    const waiting = [...(await games.where("state", "playing")), ...(await games.where("state", "dealt"))];
    const usable = waiting.find(
      (game) => game.variant === variant && (game.state === "playing" || (game.grade && game.counts && !game.daily)),
    );
    if (!(await this.#resume(usable, true))) await this.#begin(await this.#freshDeal(variant), true);
  }

  /**
   * Opens the last game, or else another unfinished one, or else a new one.
   * @param {string} [variant] if only that will do
   */
  openLast(variant) {
    const { owner, games, preferences } = this.app;
    return owner.inTurn(async () => {
      const id = owner.bookmarks.current();
      const last = id ? await games.byId(id) : (await games.where("state", "playing"))[0];
      const suits = last && last.state !== "lost" && (!variant || last.variant === variant);
      const isResumed = suits && (await this.#resume(last, false));
      if (!isResumed) await this.#openVariant(variant ?? preferences.values.variant);
    });
  }

  /**
   * Changes to a game of another variant. The current game is not given up, and can be resumed.
   * @param {string} variant
   */
  switchTo(variant) {
    const { owner } = this.app;
    return owner.inTurn(() =>
      owner.game.variant === variant ? owner.show(owner.game, false) : this.#openVariant(variant),
    );
  }

  /**
   * Throws a `Problem` if it cannot be opened, and then changes nothing. Otherwise it gives what to tell the player. A
   * friend's game is set against the player's result at that deal, or else against the game that now begins.
   * @param {Opening} opening
   * @param {boolean} isChosen
   * @returns {Promise<Remark[]>}
   */
  open({ variant, deal, daily, position, moves, beat }, isChosen) {
    const { owner, catalogue } = this.app;
    return owner.inTurn(async () => {
      if (daily && daily > latestDay()) throw new Problem({ code: "future-daily", day: daily });
      /** @type {Start} */
      let start = { variant, position: position ?? null, deal: null, daily: null, grade: null };
      if (daily) start = await catalogue.daily(variant, daily);
      else if (deal) start = await catalogue.numbered(variant, deal, today());
      if (moves.some((move) => move.includes(":"))) playTold(writtenStart(start), moves);
      const friend = beat === undefined ? null : readChallenge(start, beat);
      const attempts = friend ? await attemptsAt(this.app.games, start) : [];
      const isAnswered = await this.#resume(resultAmong(attempts), isChosen);
      if (!isAnswered) await this.#begin(newGame(start, moves), isChosen);
      if (friend && isOwnLink(friend, attempts)) return [{ code: "own-link" }];
      const isKnown = attempts.some(({ friends }) => friends.some((known) => isSameResult(known, friend)));
      if (friend && !isKnown) owner.act({ type: "challenge", friend });
      return beat !== undefined && !friend ? [{ code: "lost-challenge" }] : [];
    });
  }

  /** @param {SavedGame} game */
  resume(game) {
    return this.app.owner.inTurn(() => this.#resume(game, true));
  }

  /**
   * Plays on from a game's position after `cursor` moves. An unfinished game is undone to there, and keeps the later
   * moves for redo. A finished game is left alone, and a new one is made: from move 0 it is a new attempt, and from any
   * later move it earns no result. If a new attempt is under way already, that is resumed as it stands.
   * @param {SavedGame} copy
   * @param {number} cursor
   * @param {Aid} aid
   */
  async playFrom(copy, cursor, aid) {
    const { owner, games } = this.app;
    const moves = played(copy).slice(0, cursor);
    const isThere = await owner.inTurn(async () => {
      const game = (await games.byId(copy.id)) ?? copy;
      const isOnItsWay = !isOver(game) && nodesAlong(game.tree, moves).length === cursor;
      const fresh = { ...newGame(copy, toldMoves(copy).slice(0, cursor)), winnable: game.winnable };
      if (isOnItsWay) await this.#resume(game, true);
      else await this.#begin(seeThroughIf(isSeeThrough(game), fresh), true);
      return isOnItsWay || owner.game.cursor === cursor;
    });
    if (!isThere) this.resumedInstead.emit();
    else if (startsWith(played(owner.game), moves)) await owner.act({ type: "back", cursor, aid });
    else await owner.act({ type: "go", moves: played(copy), cursor });
  }

  /** @param {SavedGame} game */
  async giveUp(game) {
    const { owner } = this.app;
    owner.bookmarks.setGivenUp([...new Set([...owner.bookmarks.givenUp(), game.id])]);
    await owner.actOn(game, { type: "give-up" });
  }

  /**
   * @param {string} variant
   * @param {SavedGame | null} leaving the game that this one replaces, which is given up if it has been started
   */
  async startNew(variant, leaving) {
    const { owner, preferences } = this.app;
    // Find the new deal first, so that the old game is not given up if that fails.
    const fresh = seeThroughIf(preferences.values.seeThrough, await owner.inTurn(() => this.#freshDeal(variant)));
    const given = leaving?.state === "playing" && this.giveUp(leaving);
    if (given || leaving?.id === owner.bookmarks.replacement()) owner.bookmarks.setReplacement(fresh.id);
    await Promise.all([given, owner.inTurn(() => this.#begin(fresh, true))]);
  }

  /** The id of the give-up that the table can offer to undo: its own game's, or that of the game which it replaced. */
  givenUpHere() {
    const { game, bookmarks } = this.app.owner;
    const undoable = bookmarks.givenUp();
    if (undoable.includes(game.id)) return game.id;
    return game.id === bookmarks.replacement() ? undoable.at(-1) : undefined;
  }

  /**
   * Whether a give-up can be undone: for an hour, until the next move in any game; or if it was played on elsewhere.
   * @param {SavedGame} game
   */
  canTakeUp(game) {
    const isRecent = this.app.owner.bookmarks.givenUp().includes(game.id);
    return game.state === "lost" && (isRecent || movesAfterGiveUp(game) !== null);
  }

  /**
   * Whether a game may yet be won unaided, so that a look at its hidden cards has a price.
   * @param {SavedGame} game
   */
  wouldCostUnaided(game) {
    const canGoOn = !isOver(game) || this.canTakeUp(game);
    return canGoOn && game.counts && !game.aids.length;
  }

  /** @param {string} id of a game that was given up */
  async takeUp(id) {
    const { owner, games } = this.app;
    const game = await owner.inTurn(() => games.byId(id));
    if (!game || !this.canTakeUp(game)) return undefined;
    owner.bookmarks.setGivenUp(owner.bookmarks.givenUp().filter((other) => other !== id));
    return owner.actOn(game, { type: "take-up" });
  }
}
