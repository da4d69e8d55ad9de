// The timeline of the game in play, and the list of its lines. It uses only what the player has seen.

import { linesOf, positionsAlong, startsWith, stopAt } from "../game/lines.js";
import { statusOf } from "../rules/position.js";
import { t } from "../text/translate.js";
import { firstLock } from "./lock.js";

/**
 * How many moves two lines have in common.
 * @param {string[]} one
 * @param {string[]} other
 */
const sharedMoves = (one, other) => [...one, ""].findIndex((move, i) => move !== other[i]);

/** A game's lines, each with how it ended. */
export class LineList {
  #state;

  /** @param {Pick<App, "stage" | "engine">} app */
  constructor(app) {
    this.app = app;
    /** By each line's moves: after how many of them it was locked. */
    this.#state = app.stage.state({ locked: /** @type {Map<string, number>} */ (new Map()) });
  }

  /**
   * Looks for a lock in each line.
   * @param {SavedGame} game
   * @param {string[]} current
   */
  async look(game, current) {
    const lines = linesOf(game, current);
    const locks = await Promise.all(lines.map(({ moves }) => firstLock(this.app.engine, game, moves)));
    this.#state.locked = new Map(
      locks.flatMap((lock, i) => (lock ? [[lines[i].moves.join(), lock.moves.length]] : [])),
    );
  }

  /** @param {string[]} moves */
  lockedFrom(moves) {
    return this.#state.locked.get(moves.join()) ?? null;
  }

  /**
   * @param {SavedGame} game
   * @param {string[]} moves
   */
  #ending(game, moves) {
    const status = statusOf(positionsAlong(game, moves)[moves.length]);
    const number = this.lockedFrom(moves);
    if (status === "won") return t("Won");
    if (number) return t("Locked at move {number}", { number });
    return status === "stuck" ? t("No moves left") : t("Not finished");
  }

  /**
   * @param {SavedGame} game
   * @param {string[]} current the moves of the line on show, or the first of them
   * @param {(moves: string[]) => unknown} open
   * @returns {(LineChoice & {moves: string[]})[]}
   */
  choices(game, current, open) {
    const lines = linesOf(game, current);
    const own = lines.findLast(({ moves }) => startsWith(moves, current));
    return lines.map((line) => ({
      moves: line.moves,
      name: t("Moves {first}–{last}", { first: line.shared + 1, last: line.moves.length }),
      detail: this.#ending(game, line.moves),
      isCurrent: line === own,
      open: () => open(line.moves),
    }));
  }
}

/**
 * @param {SavedGame} game
 * @param {string[]} moves
 */
export function stopsAlong(game, moves) {
  const positions = positionsAlong(game, moves);
  return moves.map((move, i) => stopAt(positions[i], move, positions[i + 1]));
}

/**
 * @param {Pick<App, "owner">} app
 * @param {LineList} list
 * @returns {Pick<Scene, "timeline" | "lines">}
 */
export function timelineOf({ owner }, list) {
  const { game } = owner;
  /** @type {(moves: string[], cursor: number) => unknown} */
  const go = (moves, cursor) => owner.act({ type: "go", moves, cursor });
  const lines = list.choices(game, game.moves, (moves) => go(moves, moves.length));
  const moves = lines.find(({ isCurrent }) => isCurrent)?.moves ?? game.moves;
  const stops = stopsAlong(game, moves);
  const stop = stops[game.cursor];
  const next = stop && {
    gap: t("Next, a gap is filled."),
    reserve: t("Next, the reserve is dealt."),
    turn: t("Next, a card turns."),
  };
  const place = t("Move {number} of {count}.", { number: game.cursor, count: moves.length });
  return {
    lines,
    timeline: {
      at: game.cursor,
      place: next ? `${place} ${next[stop]}` : place,
      stops,
      forks: lines.flatMap((line) => (line.isCurrent ? [] : sharedMoves(line.moves, moves))),
      lockedFrom: list.lockedFrom(moves),
      goTo: (cursor) => go(moves, cursor),
    },
  };
}
