// What follows from a game's tree: its lines, their positions, and what the player knew along them.

import { oncePerObject } from "../lib/once.js";
import { hiddenCards, play, playAll, refusal, viewOf } from "../rules/position.js";
import { fullStart, objectionTo, writtenStart } from "../rules/starts.js";
import { isOwn, played, toldMoves } from "./game.js";
import { nodesAlong, nodesOf } from "./tree.js";

/** @typedef {{position: Position, shown: string[], next: Map<string, Visit | null>}} Visit `shown` by the move to it */

/** The positions that have been reached from the last start, so that no action replays the whole tree. */
let visited = { key: "", start: /** @type {Visit | null} */ (null) };

/** @param {Pick<Line, "variant" | "deal" | "position"> & Partial<Pick<Line, "moves" | "told">>} line */
function startOf(line) {
  const written = isOwn(line) ? (line.moves ?? []).map((move, i) => move + line.told?.[i]) : [];
  const key = `${line.variant} ${line.deal ?? line.position} ${written}`;
  if (visited.key !== key) visited = { key, start: { position: fullStart(line, written), shown: [], next: new Map() } };
  return /** @type {Visit} */ (visited.start);
}

/**
 * Where a move leads, or null if it is illegal.
 * @param {Visit} from
 * @param {string} move
 */
function after(from, move) {
  if (!from.next.has(move)) {
    const position = refusal(from.position, move) ? null : play(from.position, move);
    const hidden = position ? hiddenCards(position) : [];
    const shown = hiddenCards(from.position).filter((card) => !hidden.includes(card));
    from.next.set(move, position && { position, shown, next: new Map() });
  }
  return from.next.get(move) ?? null;
}

/**
 * The start and each later position. Throws a `Problem` if the rules refuse a move.
 * @param {Parameters<typeof startOf>[0] & {moves: string[]}} line
 */
function visitsOf(line) {
  const visits = [startOf(line)];
  for (const move of line.moves) {
    const next = after(visits[visits.length - 1], move);
    if (!next) playAll(visits[0].position, line.moves); // This throws, and says why.
    visits.push(/** @type {Visit} */ (next));
  }
  return visits;
}

/** @param {Parameters<typeof visitsOf>[0]} line */
export const positionsOf = (line) => visitsOf(line).map(({ position }) => position);

/** For each move of a line, the hidden cards that it shows. */
export const shownAlong = oncePerObject((/** @type {Line} */ line) =>
  visitsOf(line)
    .slice(1)
    .map(({ shown }) => shown),
);

/** @param {SavedGame} game */
export const isSeeThrough = (game) => game.aids.includes("see-through");

/**
 * When the player first saw each hidden card, in any line. It is not for their own cards, where what was told in a line
 * that was left may have been wrong.
 */
export const firstSeen = oncePerObject((/** @type {SavedGame} */ game) => {
  const start = startOf(game);
  if (isSeeThrough(game)) return Object.fromEntries(hiddenCards(start.position).map((card) => [card, -1]));
  const seen = { ...game.seenElsewhere };
  /** @type {Map<TreeNode | null, Visit | null>} */
  const visits = new Map([[null, start]]);
  for (const node of nodesOf(game.tree)) {
    const from = visits.get(node.parent);
    const visit = from ? after(from, node.move) : null;
    visits.set(node, visit);
    for (const card of visit?.shown ?? []) seen[card] = Math.min(seen[card] ?? node.at, node.at);
  }
  return seen;
});

/**
 * Maps each hidden card that the player has seen to how many of a line's moves had been tried by then.
 * @param {SavedGame} game
 * @param {TreeNode[]} nodes of the line
 * @param {Visit[]} visits of the line
 */
function knownAlong(game, nodes, visits) {
  const hidden = hiddenCards(visits[0].position);
  // With their own cards, a player knows those that they wrote down.
  const written = isOwn(game) ? hiddenCards(writtenStart(game)).flatMap((card) => card ?? []) : null;
  const seen = Object.entries(written ? Object.fromEntries(written.map((card) => [card, -1])) : firstSeen(game));
  const known = Object.fromEntries(seen.map(([card, time]) => [card, nodes.filter(({ at }) => at <= time).length]));
  for (const [moves, { shown }] of visits.entries()) {
    for (const card of shown) known[card] = Math.min(known[card] ?? moves, moves);
    const unknown = written ? hidden.filter((card) => !(card in known)) : [];
    if (unknown.length === 1) known[unknown[0]] = moves;
  }
  return known;
}

/**
 * One line of a game, with what the player knew when they first tried each of its moves.
 * @param {SavedGame} game
 * @param {string[]} moves
 * @returns {Line}
 */
export function lineAlong(game, moves) {
  const { id, variant, deal, position, grade } = game;
  const nodes = nodesAlong(game.tree, moves);
  const line = {
    id,
    variant,
    deal,
    position,
    grade,
    moves,
    told: isOwn(game) ? moves.map((_, i) => nodes[i]?.told ?? "") : [],
  };
  /** @param {(hint: string) => boolean} isWanted */
  const indexes = (isWanted) => nodes.flatMap(({ hint }, i) => (isWanted(hint) ? i : []));
  return {
    ...line,
    known: knownAlong(game, nodes, visitsOf(line)),
    hinted: indexes((hint) => hint === "followed" || hint === "finish"),
    advised: indexes((hint) => hint !== ""),
    updated: game.ended ?? game.updated,
  };
}

const tableOf = oncePerObject((/** @type {SavedGame} */ game) => {
  const line = lineAlong(game, played(game));
  return { line, positions: positionsOf(line) };
});

/**
 * The line that is on the table, without the moves that have been undone.
 * @param {SavedGame} game
 */
export const lineOf = (game) => tableOf(game).line;

/** @param {SavedGame} game */
export const positionOf = (game) => tableOf(game).positions[game.cursor];

/**
 * What the rules object to in the line that the player is on, undone moves and all; or null.
 * @param {SavedGame} game
 */
export const faultInLine = (game) =>
  objectionTo(() => visitsOf({ ...game, told: toldMoves(game).map((move) => move.slice(4)) }));

/** @param {Parameters<typeof visitsOf>[0]} line */
export const isLegal = (line) => !objectionTo(() => visitsOf(line));

/** @param {SavedGame} game */
export const isPlayable = (game) => !faultInLine(game);

/**
 * A position of the line on the table, in which a face-down card is named if the player has ever seen it.
 * @param {SavedGame} game
 */
export function viewNow(game, moves = game.cursor) {
  const { line, positions } = tableOf(game);
  return viewOf(positions[moves], (card) => (isOwn(game) ? line.known[card] <= moves : card in line.known));
}

/**
 * The start of the game, with every card that the player knows now.
 * @param {SavedGame} game
 */
export function startAsKnown(game) {
  const { line, positions } = tableOf(game);
  return viewOf(positions[0], (card) => card in line.known);
}

/**
 * Whether the solver can be asked. With the player's own cards, that waits until every one is known.
 * @param {SavedGame} game
 */
export const hasEveryCard = (game) => !isOwn(game) || !hiddenCards(viewNow(game)).includes(null);

/**
 * A line as the engine takes it. Of a player's own cards, it names only those that they have.
 * @param {Line} line
 * @returns {Played}
 */
export const asPlayed = (line) => ({
  start: viewOf(startOf(line).position, (card) => !isOwn(line) || card in line.known),
  moves: line.moves,
  known: line.known,
  hinted: line.hinted,
});

/**
 * With a player's own cards, whether a line has shown where they all lie.
 * @param {Line} line
 */
export const knowsEveryCard = (line) => !hiddenCards(asPlayed(line).start).includes(null);
