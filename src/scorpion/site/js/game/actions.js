// Every change to a game: pure functions from a saved game and an action to the next saved game.

import { dayOf } from "../lib/days.js";
import { refusal, statusOf } from "../rules/position.js";
import { isOver, played, timeAfter } from "../storage/format.js";
import { leaving } from "../storage/lines.js";
import { isPlayable, knownSince, positionOf } from "./replay.js";

/**
 * @param {SavedGame} game
 * @param {Aid} aid
 * @returns {SavedGame}
 */
const withAid = (game, aid) => (game.aids.includes(aid) ? game : { ...game, aids: [...game.aids, aid] });

/**
 * Notes that the next move is made with a hint in sight.
 * @param {SavedGame} game
 * @returns {SavedGame}
 */
const withAdvice = (game) => ({ ...game, advised: [...new Set([...(game.advised ?? []), game.cursor])] });

/**
 * The rest of the hint's line, if the moves on the table have kept to it.
 * @param {SavedGame} game
 */
export function hintedMoves({ hint, moves, cursor }) {
  const followed =
    hint && cursor >= hint.from && moves.slice(hint.from, cursor).every((move, i) => move === hint.moves[i]);
  return followed ? hint.moves.slice(cursor - hint.from) : [];
}

/**
 * Caps the time at which each card became known, for when the later moves are discarded.
 * @param {Record<string, number>} known
 * @param {number} moves by when every one of them was known
 */
const knownBy = (known, moves) =>
  Object.fromEntries(Object.entries(known).map(([card, since]) => [card, Math.min(since, moves)]));

/**
 * Discards the undone moves. The cards that they revealed stay known.
 * @param {SavedGame} game
 * @returns {SavedGame}
 */
function withoutRedo(game) {
  const { moves, cursor } = game;
  if (cursor === moves.length) return game;
  return {
    ...game,
    moves: played(game),
    ...(game.told && { told: game.told.slice(0, cursor) }),
    known: knownBy(knownSince(game), cursor),
    hinted: (game.hinted ?? []).filter((index) => index < cursor),
    ...(game.advised && { advised: game.advised.filter((index) => index <= cursor) }),
    left: leaving(game, cursor),
  };
}

/**
 * @param {SavedGame} game
 * @param {"won" | "lost"} state
 * @param {ActionContext} context
 * @returns {SavedGame}
 */
const ended = (game, state, { at, day }) => ({ ...game, state, ended: at, endedOn: day, hint: null });

/**
 * The date of a daily deal's first move. Format 1 did not note it, but a game that was last changed on its day had
 * begun by then.
 * @param {SavedGame} game
 * @param {ActionContext} context
 */
function begunOn(game, { day }) {
  const lastDay = game.state === "playing" ? dayOf(game.updated) : day;
  return game.begunOn ?? (lastDay === game.daily ? lastDay : day);
}

/**
 * @param {SavedGame} game
 * @param {{move: string, told?: string}} action
 * @param {ActionContext} context
 * @returns {SavedGame}
 */
function moved(game, { move, told }, context) {
  const line = hintedMoves(game);
  const { cursor } = game;
  if (refusal(positionOf(game), move)) return game;
  const seen = line.length ? withAdvice(game) : game;
  const kept =
    game.moves[cursor] === move && [undefined, game.told?.[cursor]].includes(told) ? seen : withoutRedo(seen);
  /** @type {SavedGame} */
  const next = {
    ...kept,
    moves: kept.moves.length > cursor ? kept.moves : [...kept.moves, move],
    ...(kept.told && kept.moves.length === cursor && { told: [...kept.told, told ?? ""] }),
    cursor: cursor + 1,
    state: "playing",
    hint: line[0] === move && line.length > 1 ? game.hint : null,
    left: kept.left ?? [],
    ...(game.daily && { begunOn: begunOn(game, context) }),
    ...(line[0] === move && { hinted: [...new Set([...(kept.hinted ?? []), cursor])] }),
  };
  delete next.review;
  // With the player's own cards, a move cannot be made without the card that it shows.
  if (!isPlayable(next)) return game;
  return statusOf(positionOf(next)) === "won" ? ended(next, "won", context) : next;
}

/**
 * @param {SavedGame} game
 * @param {Action} action
 * @param {ActionContext} context
 * @returns {SavedGame}
 */
function changed(game, action, context) {
  // An action that was meant for another position, as from a tab that is out of date, must not be applied.
  const isAsSeen = played(game).join() === context.seen;
  if (action.type === "verdict") return game.winnable === null ? { ...game, winnable: action.winnable } : game;
  if (action.type === "challenge") return { ...game, rival: action.rival };
  if (action.type === "take-up")
    return game.state === "lost"
      ? { ...game, state: "playing", ended: null, endedOn: null, left: leaving(game, game.moves.length) }
      : game;
  // Help still counts if it arrives just after a give-up, which may be undone.
  if (game.state === "won") return game;
  if (action.type === "aid") return withAid(game, action.aid);
  if (isOver(game)) return game;
  switch (action.type) {
    case "move":
      return isAsSeen ? moved(game, action, context) : game;
    case "back":
      return isAsSeen && action.cursor >= 0 && action.cursor < game.cursor
        ? { ...withAid(game, action.aid), cursor: action.cursor, hint: null }
        : game;
    case "hint":
      return { ...(action.hint ? withAid(withAdvice(game), "hint") : game), hint: isAsSeen ? action.hint : game.hint };
    case "show":
      return { ...withAid(game, "rescue"), counts: false, hint: null };
    case "give-up":
      return game.state === "playing" ? ended(game, "lost", context) : game;
    case "date":
      return { ...game, daily: game.daily ?? action.daily };
    default:
      return game;
  }
}

/**
 * Applies an action. Returns the same object if nothing changes. Time passing is no change of `updated`.
 * @param {SavedGame} game
 * @param {Action} action
 * @param {ActionContext} context
 */
export function apply(game, action, context) {
  const timed =
    game.state === "playing" && context.elapsed > game.elapsed ? { ...game, elapsed: context.elapsed } : game;
  const next = changed(timed, action, context);
  return next === timed ? timed : { ...next, updated: timeAfter(game.updated, context.at) };
}

/**
 * Adds to an unfinished game the cards that the player saw in other attempts at its deal, and marks it with the aid
 * "met". A copy of the same game from another device is no other attempt, but its help counts here too.
 * @param {SavedGame} game
 * @param {SavedGame[]} others
 */
export function withOtherAttempts(game, others) {
  const attempts = others.filter((other) => other.moves.length || other.aids.some((aid) => aid !== "met"));
  if (isOver(game) || !attempts.length) return game;
  const known = knownSince(game);
  const learnt = attempts
    .filter(isPlayable)
    .flatMap((other) => Object.keys(knownSince(other)).filter((card) => !(card in known)));
  const aided = attempts
    .flatMap((other) => (other.origin === game.origin ? other.aids : /** @type {Aid} */ ("met")))
    .reduce(withAid, game);
  return learnt.length
    ? { ...aided, known: { ...game.known, ...Object.fromEntries(learnt.map((card) => [card, game.cursor])) } }
    : aided;
}
