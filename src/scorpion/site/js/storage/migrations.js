// All that the page knows of earlier formats: how their records become today's, and where their releases kept them.
//
// In formats 1 and 2 a game was one line of play, stamped `format: 1`. Its copies from several devices shared an
// `origin`, and each was a game of its own or lay in another's `copies`. No key had the format in its name.

import { PACK } from "../cards/cards.js";
import { FIELDS, faultIn, isGame, merged } from "../game/fields.js";
import { FORMAT, isOver, played, withAids } from "../game/game.js";
import { lineOfNodes, nodesAlong, nodesOf, pathTo, treeOf } from "../game/tree.js";
import { isObject, LAST_TIME, listOf, mapOf, name, orMissing, text, whole } from "../lib/checks.js";
import { dayOf } from "../lib/days.js";
import { groupBy } from "../lib/groups.js";
import { ifAllowed } from "./database.js";
import { isReview, momentOf } from "./reviews.js";

const OLD_JOURNAL = "scorpion-journal-";

/** The fields of an old game that must be sound before it can be converted. The rest are checked afterwards. */
const OLD_GAME = Object.entries({
  id: name,
  origin: name,
  moves: FIELDS.moves.check,
  aids: FIELDS.aids.check,
  updated: whole,
  known: orMissing(mapOf(whole)),
  hinted: orMissing(listOf(whole)),
  advised: orMissing(listOf(whole)),
  told: orMissing(listOf(text(/^(:[A2-9TJQK][CDHS])*$/))),
  left: orMissing(listOf(whole)),
  copies: orMissing(listOf((copy) => copy?.format === 1 && !faultInAnyGame(copy))),
});

/** @param {any} record */
const isOldGame = (record) => record?.format === 1 && "origin" in record;

/**
 * One old copy as a game of one line.
 *
 * No times were kept, so small numbers stand in for them, which keep the order and come before any real time: move 1 is
 * made at 2, move 2 at 4, and a card that was known after move 1 is seen at 3. Help has the last of times.
 * @param {any} old
 * @returns {SavedGame}
 */
function converted(old, tree = treeOfOne(old)) {
  const { origin, updated, aids, hint, rival, known = {}, advised = [] } = old;
  const justSeen = advised.includes(old.cursor) ? { from: old.cursor, moves: [] } : null;
  // A review could change a game after it was given up, but only play takes a give-up back.
  const placed = old.state === "lost" && whole(old.ended) ? old.ended : updated;
  const fields = {
    ...old,
    format: FORMAT,
    id: origin,
    tree,
    seenElsewhere: Object.fromEntries(Object.entries(known).map(([card, since]) => [card, 2 * since + 1])),
    hint: hint ? { from: hint.from, moves: hint.moves } : justSeen,
    placed,
    endChanged: isOver(old) ? placed : 0,
    help: Object.fromEntries([...aids].reverse().map((aid, i) => [aid, LAST_TIME - i])),
    begunOn: old.begunOn ?? (old.state === "playing" && old.daily === dayOf(updated) ? old.daily : null),
    friends: rival ? [{ ...rival, opened: updated }] : [],
  };
  return withAids(/** @type {any} */ (Object.fromEntries(Object.keys(FIELDS).map((field) => [field, fields[field]]))));
}

/** @param {any} old */
function treeOfOne({ moves, hinted = [], advised = [], told = [], left = [] }) {
  const steps = moves.map((/** @type {string} */ move, /** @type {number} */ i) => ({
    move,
    at: 2 * (i + 1),
    hint: hinted.includes(i) ? "followed" : advised.includes(i) ? "seen" : "",
    told: told[i],
    toldAt: told[i] ? left.length : 0, // A card was corrected by leaving its line.
  }));
  return treeOf(lineOfNodes(steps));
}

/**
 * Like `faultIn`, for a game of any released format.
 * @param {any} record
 * @returns {string | null}
 */
export function faultInAnyGame(record) {
  if (record?.format !== 1) return faultIn(record);
  return OLD_GAME.find(([field, check]) => !check(record[field]))?.[0] ?? faultIn(converted(record, ""));
}

/**
 * The old games of one origin as one tree. They merge as today's copies do, and those inside them become branches.
 * @param {any[]} games
 */
function joined(games) {
  const branches = games
    .flatMap((game) => game.copies ?? [])
    .map((copy) => ({ ...converted({ ...copy, state: "dealt" }), placed: 0, counts: true, elapsed: 0 }));
  return [...games.map((game) => converted(game)), ...branches].reduce(merged);
}

/**
 * For a game that release 5b242ad stored as lost although another copy was played after the give-up: the moves of that
 * copy. For a real give-up, null.
 *
 * That release took the place from the later copy, so it changed after the end did. In a game of an older format it
 * kept the loser's place and halved `endChanged`; there the other copy shows only as a branch, and a later `placed`.
 * @param {SavedGame} game
 */
export function movesAfterGiveUp(game) {
  const { state, placed, ended, endChanged, tree, moves } = game;
  if (state !== "lost" || placed <= Math.max(Number(ended), endChanged)) return null;
  if (endChanged >= Number(ended)) return played(game);
  const own = nodesAlong(tree, moves);
  const deepest = nodesOf(tree).findLast((node) => !own.includes(node));
  return deepest ? pathTo(deepest).map(({ move }) => move) : null;
}

/**
 * A review of format 2 or, given a game of format 1, the one that lay inside it.
 * @param {any} old
 */
function convertedReview(old) {
  const { origin, variant, deal, position, grade, known = {}, hinted = [], advised = [], told = [], card } = old;
  const isSeeThrough = Array.isArray(old.aids) && old.aids.includes("see-through");
  const { moves, updated, losing, marks } = isOldGame(old)
    ? { ...old.review, moves: played(old), updated: old.ended ?? old.updated }
    : old;
  const line = { id: origin, variant, deal, position, grade, moves, told, hinted, advised, updated };
  const seen = isSeeThrough ? Object.fromEntries(PACK.map((each) => [each, 0])) : known;
  return { format: FORMAT, ...line, known: seen, losing, marks, ...(card && { card: convertedCard(card, moves) }) };
}

/**
 * An old card judged one line, by another formula. Its size of 0 has it worked out again when it is next shown.
 * @param {any} old
 * @param {any} moves
 */
function convertedCard({ accuracy, decisions }, moves) {
  const hasEnoughChoices = moves?.length >= 8;
  return { accuracy, hasEnoughChoices, decisions, best: null, worst: null, hints: 0, undos: 0, size: 0 };
}

/**
 * Any record but a game, in today's format. What is not an old record is given back as it is.
 * @param {any} record
 */
export function upgradedRecord(record) {
  if (![1, 2].includes(record?.format) || isOldGame(record)) return record;
  if ("marks" in record) return convertedReview(record);
  if (!isObject(record.values)) return { ...record, format: FORMAT };
  // Format 1 had one time for all the settings.
  const times = Object.fromEntries(Object.keys(record.values).map((setting) => [setting, record.updated]));
  return { ...record, format: FORMAT, times: { ...times, ...record.times } };
}

/**
 * Sorts records of any format by kind, in today's format. Those that cannot be read are given back as they were.
 * @template {string} Kind
 * @param {unknown[]} records
 * @param {Record<Kind, (record: any) => boolean>} kinds the check of each kind of record, other than games
 */
export function upgraded(records, kinds) {
  /** @type {(record: any) => string} */
  const kindOf = (record) => {
    if (isOldGame(record)) return faultInAnyGame(record) ? "unreadable" : "old";
    if (isGame(record)) return "games";
    return Object.entries(kinds).find(([, isValid]) => isValid(upgradedRecord(record)))?.[0] ?? "unreadable";
  };
  const groups = /** @type {Map<string, any[]>} */ (groupBy(records, kindOf));
  const of = (/** @type {string} */ kind) => groups.get(kind) ?? [];
  const kin = groupBy(of("old"), ({ origin, variant, deal, position }) => [origin, variant, deal, position].join());
  const inside = of("old").flatMap((game) => (game.review ? convertedReview(game) : []));
  const others = Object.fromEntries(Object.keys(kinds).map((kind) => [kind, of(kind).map(upgradedRecord)]));
  const reviews = [...others.reviews, ...inside.filter(isReview)];
  return /** @type {Record<Kind | "games" | "unreadable", any[]>} */ ({
    ...others,
    games: [...of("games"), ...[...kin.values()].map(joined)],
    reviews,
    practice: others.practice.map((practice) => withMoments(practice, reviews)),
    unreadable: of("unreadable"),
  });
}

/**
 * Format 1 named a player's solved mistake by its game's id and its index alone.
 * @param {SavedPractice} practice
 * @param {Review[]} reviews
 */
function withMoments(practice, reviews) {
  const solved = new Set(practice.solved.map((id) => id.replace(/~[0-9a-f]+(?=-\d+$)/, "")));
  const moments = reviews.flatMap((review) =>
    review.marks.flatMap(({ index }) => (solved.has(`${review.id}-${index}`) ? momentOf(review, index) : [])),
  );
  return { ...practice, solved: [...practice.solved, ...moments] };
}

/**
 * Hands what older releases have stored to `takeIn`, and deletes what that has read and stored anew.
 * @param {Pick<App, "database" | "owner">} app
 * @param {(records: unknown[]) => Promise<{unreadable: unknown[], isWhole: boolean}>} takeIn
 */
export async function moveOldRecords({ database, owner: { bookmarks } }, takeIn) {
  const [games, meta] = await Promise.all([database.getForeign("games"), database.getForeign("meta")]);
  const journal = bookmarks.entries(OLD_JOURNAL);
  if (!games.size && !meta.size && !journal.length) return;
  const current = /** @type {any} */ (games.get(bookmarks.current() ?? ""));
  if (isOldGame(current) && current.id !== current.origin) bookmarks.setCurrent(current.origin, true);
  const { unreadable, isWhole } = await takeIn([...games, ...meta, ...journal].map(([, record]) => record));
  if ([...games.values()].some((game) => unreadable.includes(game))) database.trouble.emit("unreadable");
  if (!isWhole) return;
  const read = (/** @type {Map<string, unknown>} */ all) => [...all].filter(([, each]) => !unreadable.includes(each));
  await Promise.all([database.removeForeign("games", read(games)), database.removeForeign("meta", read(meta))]);
  const isAsItWas = (/** @type {[string, unknown]} */ entry) => JSON.stringify(journal).includes(JSON.stringify(entry));
  for (const [key] of bookmarks.entries(OLD_JOURNAL).filter(isAsItWas))
    ifAllowed(() => bookmarks.shared().removeItem(key));
}
