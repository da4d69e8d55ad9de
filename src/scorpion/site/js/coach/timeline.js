// The timeline of the game in play, and the list of its lines. It tells no more than the table has.

import * as questions from "../engine/questions.js";
import { linesOf, positionsAlong, startsWith, stopAt } from "../game/lines.js";
import { asPlayed, lineAlong, startAsKnown } from "../game/replay.js";
import { statusOf } from "../rules/position.js";
import { moveText, stepAt } from "../text/coaching.js";
import { t } from "../text/translate.js";
import { isWatched } from "./dead-end.js";

/**
 * How many moves two lines have in common.
 * @param {string[]} one
 * @param {string[]} other
 */
const sharedMoves = (one, other) => [...one, ""].findIndex((move, i) => move !== other[i]);

/** A game's lines, each with how it ended. */
export class LineList {
  #state;

  /** @param {Pick<App, "stage" | "engine" | "preferences">} app */
  constructor(app) {
    this.app = app;
    /** By each line's moves: after how many of them it met a dead end. */
    this.#state = app.stage.state({ dead: /** @type {Map<string, number | null>} */ (new Map()) });
  }

  /**
   * After how many moves a line shows a lock, or in a watched game is lost; or null.
   * @param {SavedGame} game
   * @param {string[]} moves
   */
  async #findDeadEnd(game, moves) {
    const { engine, preferences } = this.app;
    if (isWatched(game, preferences.values)) {
      const found = await engine.ask(questions.rescue(asPlayed(lineAlong(game, moves))), undefined, true);
      return found?.verdict === "lost" ? (found.certain ? (found.lastWinnable ?? -1) + 1 : moves.length) : null;
    }
    const reply = await engine.ask(questions.firstLock(startAsKnown(game), moves), undefined, true);
    return reply?.formed ?? null;
  }

  /**
   * Looks for a dead end in each line.
   * @param {SavedGame} game
   * @param {string[]} current
   */
  async look(game, current) {
    const lines = linesOf(game, current);
    const places = await Promise.all(lines.map((moves) => this.#findDeadEnd(game, moves)));
    this.#state.dead = new Map(lines.map((moves, i) => [moves.join(), places[i]]));
  }

  /** @param {string[]} moves */
  deadFrom(moves) {
    return this.#state.dead.get(moves.join()) ?? null;
  }

  /**
   * @param {SavedGame} game
   * @param {string[]} moves
   */
  #ending(game, moves) {
    const status = statusOf(positionsAlong(game, moves)[moves.length]);
    if (status === "won") return t("Won");
    if (status === "stuck" || this.deadFrom(moves) !== null) return t("Dead end");
    return t("Played to move {number}", { number: moves.length });
  }

  /**
   * @param {SavedGame} game
   * @param {string[]} current the moves of the line on show, or the first of them
   * @param {(moves: string[]) => unknown} open
   * @returns {(LineChoice & {moves: string[]})[]}
   */
  choices(game, current, open) {
    const lines = linesOf(game, current);
    const own = lines.findLast((moves) => startsWith(moves, current));
    return lines.map((moves) => {
      // A line is named by its first move that no other line has.
      const index = Math.max(0, ...lines.map((other) => (other === moves ? 0 : sharedMoves(moves, other))));
      const move = moves.length ? moveText(stepAt(positionsAlong(game, moves)[index], moves[index])) : "";
      return {
        moves,
        name: t("Move {number}: {move}", { number: index + 1, move }),
        detail: this.#ending(game, moves),
        isCurrent: moves === own,
        open: () => open(moves),
      };
    });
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
      deadFrom: list.deadFrom(moves),
      goTo: (cursor) => go(moves, cursor),
    },
  };
}
