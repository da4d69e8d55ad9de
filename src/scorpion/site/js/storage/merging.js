// Merging a stored game with a copy of it from an import or the journal.

import { fingerprint, isOver, played, progressOf } from "./format.js";

/**
 * Hashes each prefix of a list of moves (32-bit FNV-1a). Entry i covers the moves from 0 to i.
 * @param {string[]} moves
 */
export function prefixHashes(moves) {
  let hash = 0x811c9dc5;
  return moves.map((move) => {
    for (const letter of move) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193) >>> 0;
    return hash;
  });
}

/**
 * @param {string[]} moves
 * @param {string[]} start
 */
const startsWith = (moves, start) => start.every((move, i) => moves[i] === move);

/**
 * Whether `one` supersedes `other`: it contains all of `other`'s moves, or the player undid them and played on.
 * @param {SavedGame} one
 * @param {SavedGame} other
 */
function supersedes(one, other) {
  const isLater = one.updated >= other.updated;
  if (progressOf(one) === progressOf(other)) return isLater;
  if (other.state === "won") return false;
  if (startsWith(one.moves, other.moves))
    return isOver(other) ? one.updated > other.updated : isLater || one.moves.length > other.moves.length;
  // Without `left` there is no record of abandoned lines, so compare only the moves that were on the table.
  return one.left
    ? one.left.includes(Number(prefixHashes(other.moves).at(-1)))
    : one.updated > other.updated && startsWith(one.moves, played(other));
}

/**
 * Adds the help used in the earlier copy to the later one. A finished game is not changed.
 * @param {SavedGame} later
 * @param {SavedGame} earlier
 */
function withHelpOf(later, earlier) {
  const aids = [...new Set([...later.aids, ...earlier.aids])];
  const counts = later.counts && earlier.counts;
  const isSame = aids.length === later.aids.length && counts === later.counts;
  return isOver(later) || isSame ? later : { ...later, aids, counts };
}

/**
 * Returns one copy with the progress of both, or null if their moves have diverged.
 * @param {SavedGame} stored
 * @param {SavedGame} incoming
 */
export function merged(stored, incoming) {
  if (supersedes(stored, incoming)) return withHelpOf(stored, incoming);
  return supersedes(incoming, stored) ? withHelpOf(incoming, stored) : null;
}

/**
 * Gives a diverged copy its own id. The id depends only on the copy, so importing it twice adds one game.
 * @param {SavedGame} game
 */
export const forkOf = (game) => ({
  ...game,
  id: `${game.origin.slice(0, 100)}~${fingerprint([game.id, progressOf(game)])}`,
});
