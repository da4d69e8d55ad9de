// Merging the copies of one game, which share an `origin`, from any number of devices.
//
// There are two steps. First a copy is dropped if another includes all that it holds. That is a partial order, so what
// remains does not depend on the order in which the copies came. Then the remaining copies are shown as games, one for
// each line of play. A game that stands for several copies keeps them in `copies` until it has outgrown them, so this
// step loses nothing. Together that makes merging commutative, associative and idempotent.

import { canonical, fingerprint, isOver } from "./format.js";
import { crossingsOf, leftToInclude, nodesOf } from "./lines.js";

/** @param {SavedGame} game */
const startOf = ({ variant, deal, position }) => `${variant} ${deal ?? position}`;

/**
 * A game as a copy. Only a stored game needs an id of its own.
 * @param {SavedGame} game
 * @returns {SavedGame}
 */
const asCopy = ({ copies, ...game }) => ({ ...game, id: game.origin });

/**
 * An order by content alone, which settles ties alike on every device. The copy with more in it comes first.
 * @param {SavedGame} one
 * @param {SavedGame} other
 */
function byContent(one, other) {
  const [a, b] = [canonical(one), canonical(other)];
  return b.length - a.length || Number(a > b) - Number(a < b);
}

/**
 * What can become true of a game, and then stays true.
 * @param {SavedGame} game
 */
const factsOf = ({ aids, counts, daily, winnable, rival }) =>
  [...aids, !counts && "no result", daily && "dated", rival && "challenged", winnable !== null && "solved"].filter(
    Boolean,
  );

/**
 * Whether one copy has been everywhere that the other has, and has as much help and time on it.
 * @param {SavedGame} one
 * @param {SavedGame} other
 */
function isAsFar(one, other) {
  const [crossings, facts] = [crossingsOf(one), factsOf(one)];
  if (![...crossingsOf(other)].every(([node, count]) => count <= (crossings.get(node) ?? 0))) return false;
  // A win is final: the help and time that an unfinished copy gathered elsewhere are not its own.
  if (one.state === "won" && other.state !== "won") return true;
  return (
    one.updated >= other.updated && one.elapsed >= other.elapsed && factsOf(other).every((fact) => facts.includes(fact))
  );
}

/**
 * @param {SavedGame} one
 * @param {SavedGame} other
 */
const includes = (one, other) => isAsFar(one, other) && (!isAsFar(other, one) || byContent(one, other) < 0);

/**
 * How many moves two lines share before they part.
 * @param {string[]} one
 * @param {string[]} other
 */
function sharedMoves(one, other) {
  const parting = one.findIndex((move, i) => move !== other[i]);
  return parting < 0 ? one.length : parting;
}

/**
 * Whether a copy needs no game of its own beside `lead`. A result is part only of the same result.
 * @param {SavedGame} copy
 * @param {SavedGame} lead
 */
const isPartOf = (copy, lead) =>
  (!isOver(copy) || copy.state === lead.state) && sharedMoves(copy.moves, lead.moves) === copy.moves.length;

/**
 * The first release kept no `left`. There it shows only from a later copy that undone moves were left for others.
 * @param {SavedGame} copy
 * @param {SavedGame} later
 */
function wasLeftUnnoted(copy, later) {
  const shared = sharedMoves(copy.moves, later.moves);
  const partsAfterUndo = shared >= copy.cursor && shared < Math.min(copy.moves.length, later.moves.length);
  return !later.left && !isOver(copy) && later.updated > copy.updated && partsAfterUndo;
}

/**
 * One game that stands for several copies.
 * @param {SavedGame} lead the copy whose line it shows
 * @param {SavedGame[]} copies which include `lead`
 * @returns {SavedGame}
 */
function standingFor(lead, copies) {
  if (copies.length === 1) return lead;
  const alike = copies.filter((copy) => copy.state === lead.state && isPartOf(copy, lead));
  const [first] = alike.sort((a, b) => Number(a.ended) - Number(b.ended));
  // A game that was given up twice was lost the first time.
  const shown = lead.state === "lost" ? { ...lead, ended: first.ended, endedOn: first.endedOn } : lead;
  const { rival } = [lead, ...copies].find((copy) => copy.rival) ?? lead;
  const shared = {
    ...shown,
    ...(rival && { rival }),
    copies,
    left: leftToInclude(shown, copies),
    updated: Math.max(...copies.map(({ updated }) => updated)),
    daily: copies.find(({ daily }) => daily)?.daily ?? null,
    winnable: copies.find(({ winnable }) => winnable !== null)?.winnable ?? null,
  };
  if (lead.state === "won") return { ...shared, elapsed: Math.min(...alike.map(({ elapsed }) => elapsed)) };
  if (lead.state === "lost") return shared;
  return {
    ...shared,
    aids: [...new Set([lead, ...copies].flatMap(({ aids }) => aids))],
    counts: copies.every(({ counts }) => counts),
    elapsed: Math.max(...copies.map(({ elapsed }) => elapsed)),
  };
}

/**
 * @param {SavedGame} one
 * @param {SavedGame} other
 */
const furthestFirst = (one, other) =>
  Number(other.counts && other.state === "won") - Number(one.counts && one.state === "won") ||
  other.moves.length - one.moves.length ||
  (one.ended ?? 9e15) - (other.ended ?? 9e15) ||
  other.updated - one.updated ||
  byContent(one, other);

/**
 * One game for each line of play that has been neither continued nor left.
 * @param {SavedGame[]} copies of one start, none of which includes another
 */
function gamesShowing(copies) {
  const sorted = [...copies].sort(furthestFirst);
  const crossings = crossingsOf(...sorted);
  const standing = sorted
    .filter((copy) => (crossings.get(nodesOf(copy).at(-1) ?? -1) ?? 1) % 2 === 1)
    .filter((copy) => !sorted.some((later) => wasLeftUnnoted(copy, later)));
  /** @type {SavedGame[]} */
  const leads = [];
  // Two devices can each leave the line that the other stands on. One of those lines stays.
  for (const copy of standing.length ? standing : sorted.slice(0, 1))
    if (!leads.some((lead) => isPartOf(copy, lead))) leads.push(copy);
  /** @param {SavedGame} copy */
  const leadOf = (copy) =>
    leads.find((lead) => lead === copy) ?? leads.find((lead) => isPartOf(copy, lead)) ?? nearest(copy, leads);
  return leads.map((lead) =>
    standingFor(
      lead,
      sorted.filter((copy) => leadOf(copy) === lead),
    ),
  );
}

/**
 * Of some games of one origin, the one whose line keeps longest to a copy's. In a tie, one in the same state.
 * @param {SavedGame} copy
 * @param {SavedGame[]} games
 */
export function nearest(copy, games) {
  const closeness = (/** @type {SavedGame} */ game) =>
    2 * sharedMoves(copy.moves, game.moves) + Number(game.state === copy.state);
  return games.reduce((best, game) => (closeness(game) > closeness(best) ? game : best));
}

/**
 * The copies that a game stands for. An older release may have played on and left `copies` behind, so they are checked.
 * @param {SavedGame} game
 */
function copiesIn(game) {
  const { copies = [] } = game;
  const isCurrent = copies.some((lead) => canonical(asCopy(standingFor(lead, copies))) === canonical(asCopy(game)));
  return (isCurrent ? copies : [game]).map(asCopy);
}

/**
 * Names each game by where it parts from the others, so that playing on does not change the name.
 * @param {SavedGame[]} games
 */
function named(games) {
  const lines = games.map((game) => [startOf(game), ...game.moves, game.state]);
  const marks = lines.map((line) =>
    line.slice(0, 1 + Math.max(0, ...lines.map((other) => (other === line ? 0 : sharedMoves(line, other))))).join(),
  );
  const [first] = [...marks].sort();
  return games.map((game, i) => ({
    ...game,
    id: marks[i] === first ? game.origin : `${game.origin.slice(0, 100)}~${fingerprint(marks[i])}`,
  }));
}

/**
 * Merges games of one origin. Returns one game for each line of play that stands.
 * @param {SavedGame[]} games
 * @returns {SavedGame[]}
 */
export function merged(games) {
  if (games.length === 1) return games;
  const all = [...new Map(games.flatMap(copiesIn).map((copy) => [canonical(copy), copy])).values()];
  return named(
    [...new Set(all.map(startOf))].flatMap((start) => {
      const copies = all.filter((copy) => startOf(copy) === start);
      return gamesShowing(copies.filter((copy) => !copies.some((other) => other !== copy && includes(other, copy))));
    }),
  );
}

/**
 * Call it on a game that the player has changed. It lets go of the copies that the change has taken in.
 * @param {SavedGame} game
 * @returns {SavedGame}
 */
export function movedOn(game) {
  if (!game.copies) return game;
  const lead = asCopy(game);
  return { ...standingFor(lead, [lead, ...game.copies.filter((copy) => !isAsFar(lead, copy))]), id: game.id };
}
