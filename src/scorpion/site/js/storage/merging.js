// Two copies of one game, from an import or from the journal: whether one is only an earlier state of the other.

import { fingerprint, isOver, played, progressOf } from "./format.js";

/** A number for the start of a line, after each of its moves in turn (32-bit FNV-1a). @param {string[]} moves */
export function trail(moves) {
  let hash = 0x811c9dc5;
  return moves.map((move) => {
    for (const letter of move) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193) >>> 0;
    return hash;
  });
}

/** @param {string[]} moves @param {string[]} start */
const startsWith = (moves, start) => start.every((move, i) => moves[i] === move);

/** Whether one copy holds all of another's progress, or knowingly left it. @param {SavedGame} one @param {SavedGame} other */
function follows(one, other) {
  const isLater = one.updated >= other.updated;
  if (progressOf(one) === progressOf(other)) return isLater;
  if (other.state === "won") return false;
  if (startsWith(one.moves, other.moves))
    return isOver(other) ? one.updated > other.updated : isLater || one.moves.length > other.moves.length;
  // A copy without `left` may have left a line unrecorded, so for it the moves on the table must do.
  return one.left
    ? one.left.includes(Number(trail(other.moves).at(-1)))
    : one.updated > other.updated && startsWith(one.moves, played(other));
}

/** Help that was had in either copy was had. A result stays as it is. @param {SavedGame} later @param {SavedGame} earlier */
function withHelpOf(later, earlier) {
  const aids = [...new Set([...later.aids, ...earlier.aids])];
  const counts = later.counts && earlier.counts;
  return isOver(later) || (aids.length === later.aids.length && counts === later.counts)
    ? later
    : { ...later, aids, counts };
}

/** The one copy that holds both, or null if they went different ways. @param {SavedGame} stored @param {SavedGame} incoming */
export function merged(stored, incoming) {
  if (follows(stored, incoming)) return withHelpOf(stored, incoming);
  return follows(incoming, stored) ? withHelpOf(incoming, stored) : null;
}

/** A copy that went its own way, under an id that is the same each time. @param {SavedGame} game */
export const forkOf = (game) => ({
  ...game,
  id: `${game.origin.slice(0, 100)}~${fingerprint([game.id, progressOf(game)])}`,
});
