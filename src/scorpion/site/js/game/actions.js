// Every change to a game: pure functions from a saved game and an action to the next saved game.

import { refusal, statusOf } from "../rules/position.js";
import { movesAfterGiveUp } from "../storage/migrations.js";
import { allFriends } from "./fields.js";
import { isOver, isOwn, played, timeAfter, withAids } from "./game.js";
import { moveToRedo, startsWith } from "./lines.js";
import { faultInLine, firstSeen, isPlayable, isSeeThrough, positionOf } from "./replay.js";
import { lineOfNodes, nodesAlong, nodesOf, treeOf } from "./tree.js";

/** From this many moves in a tree, each new one makes room by forgetting the oldest that led nowhere. */
export const MOST_NODES = 5000;

/** Later than any telling of a card, so that no other copy can correct the cards with which a game was won. */
const CONFIRMED = 1e15 - 1;

/**
 * @param {SavedGame} game
 * @param {Aid} aid
 * @param {number} at
 */
export const withAid = (game, aid, at) =>
  aid in game.help ? game : withAids({ ...game, help: { ...game.help, [aid]: at } });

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
 * A hint that is put out leaves its place behind, since the next move there is still made with it in mind.
 * @param {SavedGame} game
 */
const hintPutOut = (game) => game.hint && { from: hintedMoves(game).length ? game.cursor : game.hint.from, moves: [] };

/**
 * @param {SavedGame} game
 * @returns {SavedGame}
 */
function withRoom(game) {
  const nodes = nodesOf(game.tree);
  if (nodes.length < MOST_NODES) return game;
  const needed = new Set([...nodes.map(({ parent }) => parent), ...nodesAlong(game.tree, game.moves)]);
  const oldest = nodes.find((node) => !needed.has(node));
  const seenElsewhere = isOwn(game) || isSeeThrough(game) ? game.seenElsewhere : firstSeen(game);
  return { ...game, seenElsewhere, tree: treeOf(nodes.filter((node) => node !== oldest)) };
}

/**
 * @param {SavedGame} game
 * @param {ActionContext} context
 * @returns {SavedGame}
 */
function won(game, { at, day }) {
  const line = isOwn(game) ? nodesAlong(game.tree, game.moves).map((node) => ({ ...node, toldAt: CONFIRMED })) : [];
  const tree = treeOf(nodesOf(game.tree), lineOfNodes(line));
  return { ...game, tree, state: "won", ended: at, endedOn: day, hint: null };
}

/**
 * A merge can bring a player back to a position from which they have played on before. To move there is an undo too.
 * @param {SavedGame} game
 * @param {number} at
 */
function withReturnNoted(game, at) {
  const hasGoneBack = game.aids.some((aid) => ["undo", "restart", "rescue"].includes(aid));
  return hasGoneBack || !moveToRedo(game) ? game : withAid(game, "undo", at);
}

/**
 * @param {SavedGame} before
 * @param {{move: string, told?: string, isByPage?: boolean}} action
 * @param {ActionContext} context
 * @returns {SavedGame}
 */
function moved(before, { move, told, isByPage }, context) {
  if (refusal(positionOf(before), move)) return before;
  const { cursor } = before;
  const line = [...played(before), move];
  const hinted = hintedMoves(before);
  const tried = nodesAlong(before.tree, line).at(cursor);
  const game = withReturnNoted(tried ? before : withRoom(before), context.at);
  const at = timeAfter(game.updated, context.at);
  const isTold = told !== undefined && told !== (tried?.told ?? "");
  const wasInSight = hinted.length > 0 || game.hint?.from === cursor;
  const last = {
    ...(!tried && wasInSight && { hint: hinted[0] === move ? "followed" : "seen" }),
    ...(!tried && isByPage && { hint: "finish" }),
    ...(isTold && { told, toldAt: at }),
  };
  const steps = line.map((each, i) => ({ move: each, at, ...(i === cursor && last) }));
  const isStillLit = hinted[0] === move && hinted.length > 1;
  /** @type {SavedGame} */
  const next = {
    ...game,
    tree: tried && !isTold ? game.tree : treeOf(nodesOf(game.tree), lineOfNodes(steps)),
    moves: game.moves[cursor] === move && !isTold ? game.moves : line,
    cursor: cursor + 1,
    hint: isStillLit ? game.hint : tried ? hintPutOut(game) : null,
    state: "playing",
    begunOn: game.begunOn ?? context.day,
  };
  // With the player's own cards, a move cannot be made without the card that it shows.
  if (!isPlayable(next)) return before;
  return statusOf(positionOf(next)) === "won" ? won(next, context) : next;
}

/**
 * Goes to a place in any line that has been tried. Unless that only redoes moves, it counts as undo.
 * @param {SavedGame} game
 * @param {{moves: string[], cursor: number}} place
 * @param {number} at
 */
function goneTo(game, { moves, cursor }, at) {
  const isSameLine = startsWith(moves, game.moves);
  const next = { ...game, moves, cursor, hint: isSameLine ? hintPutOut(game) : null };
  const isTried = nodesAlong(game.tree, moves).length === moves.length && isPlayable(next);
  if (!isTried || (isSameLine && cursor === game.cursor)) return game;
  return startsWith(played(next), played(game)) ? next : withAid(next, "undo", at);
}

/**
 * With the player's own cards: gives one card another name, and keeps the moves that still hold.
 * @param {SavedGame} game
 * @param {{wrong: string, right: string}} names
 * @param {number} at
 */
function corrected(game, { wrong, right }, at) {
  const renamed = (/** @type {string} */ text) => text.replaceAll(wrong, right);
  const steps = nodesAlong(game.tree, played(game)).map((node) => ({
    ...node,
    move: renamed(node.move),
    told: renamed(node.told),
    toldAt: node.told.includes(wrong) ? at : node.toldAt,
  }));
  return asFarAsItHolds({
    ...game,
    position: renamed(String(game.position)),
    tree: treeOf(nodesOf(game.tree), lineOfNodes(steps)),
    moves: steps.map(({ move }) => move),
    hint: null,
  });
}

/**
 * Takes a give-up back.
 * @param {SavedGame} game
 * @returns {SavedGame}
 */
function takenUp(game) {
  const moves = movesAfterGiveUp(game);
  return { ...game, ...(moves && { moves, cursor: moves.length }), state: "playing", ended: null, endedOn: null };
}

/**
 * @param {SavedGame} game
 * @param {Action} action
 * @param {ActionContext} context
 * @returns {SavedGame}
 */
function changed(game, action, context) {
  const { at, day } = context;
  // An action that was meant for another position, as from a tab that is out of date, must not be applied.
  const isAsSeen = played(game).join() === context.seen;
  if (action.type === "verdict") return game.winnable === null ? { ...game, winnable: action.winnable } : game;
  if (action.type === "challenge")
    return { ...game, friends: allFriends(game.friends, [{ ...action.friend, opened: timeAfter(game.updated, at) }]) };
  if (action.type === "take-up") return game.state === "lost" ? takenUp(game) : game;
  // Help still counts if it arrives just after a give-up, which may be undone.
  if (game.state === "won") return game;
  if (action.type === "aid") return withAid(game, action.aid, at);
  if (isOver(game)) return game;
  switch (action.type) {
    case "move":
      return isAsSeen ? moved(game, action, context) : game;
    case "back":
      return isAsSeen && action.cursor >= 0 && action.cursor < game.cursor
        ? { ...withAid(game, action.aid, at), cursor: action.cursor, hint: hintPutOut(game) }
        : game;
    case "go":
      return isAsSeen ? goneTo(game, action, at) : game;
    case "correct":
      return isAsSeen && isOwn(game) ? corrected(game, action, timeAfter(game.updated, at)) : game;
    case "seen":
      return action.card in game.seenElsewhere
        ? game
        : { ...game, seenElsewhere: { ...game.seenElsewhere, [action.card]: timeAfter(game.updated, at) } };
    case "hint":
      return {
        ...(action.hint ? withAid(game, "hint", at) : game),
        hint: isAsSeen ? (action.hint ?? hintPutOut(game)) : game.hint,
      };
    case "show":
      return { ...withAid(game, "rescue", at), counts: false, hint: null };
    case "give-up":
      return game.tree ? { ...game, state: "lost", ended: at, endedOn: day, hint: null } : game;
    case "date":
      return { ...game, daily: game.daily ?? action.daily };
    default:
      return game;
  }
}

/**
 * Applies an action, and notes when it changed the place or the end. Returns the same object if nothing changes. Time
 * passing is no change of `updated`.
 * @param {SavedGame} game
 * @param {Action} action
 * @param {ActionContext} context
 * @returns {SavedGame}
 */
export function apply(game, action, context) {
  const timed =
    game.state === "playing" && context.elapsed > game.elapsed ? { ...game, elapsed: context.elapsed } : game;
  const next = changed(timed, action, context);
  if (next === timed) return timed;
  const now = timeAfter(game.updated, context.at);
  const isNewEnd = next.ended !== game.ended;
  const isNewPlace = isNewEnd || next.cursor !== game.cursor || next.moves !== game.moves || next.hint !== game.hint;
  return { ...next, updated: now, ...(isNewPlace && { placed: now }), ...(isNewEnd && { endChanged: now }) };
}

/**
 * With a player's own cards, a correction from another device may spoil later moves. This keeps those that still hold.
 * @param {SavedGame} game
 * @returns {SavedGame}
 */
export function asFarAsItHolds(game) {
  const fault = isOwn(game) ? faultInLine(game) : null;
  if (fault?.code !== "illegal-move") return game;
  const kept = Number(fault.number) - 1;
  return { ...game, moves: game.moves.slice(0, kept), cursor: Math.min(game.cursor, kept), hint: null };
}

/**
 * A stored game, made ready to play. An unfinished one gains the cards that the player saw in other attempts at its
 * deal, and the aid "met".
 * @param {SavedGame} stored
 * @param {SavedGame[]} others the other attempts
 */
export function readied(stored, others) {
  const game = asFarAsItHolds(stored);
  const attempts = others.filter((other) => other.tree || other.aids.some((aid) => aid !== "met"));
  if (isOver(game) || !attempts.length) return game;
  const known = firstSeen(game);
  const learnt = attempts.flatMap((other) => Object.keys(firstSeen(other))).filter((card) => !(card in known));
  const met = withAid(game, "met", game.updated);
  const seenElsewhere = { ...game.seenElsewhere, ...Object.fromEntries(learnt.map((card) => [card, game.updated])) };
  return learnt.length ? { ...met, seenElsewhere } : met;
}
