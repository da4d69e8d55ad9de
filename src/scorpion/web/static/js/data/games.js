// Saving and finding games.
//
// A save never overwrites progress that this tab has not seen. If two tabs take one game different ways,
// the later becomes a game of its own with the same `origin`, and statistics count one result an origin.

import { Signal } from "../signal.js";
import { gamesWhere, get, getAll, ifAllowed, trouble, update } from "./database.js";
import { isGame, progressOf, randomId } from "./format.js";

const JOURNAL = "scorpion-journal-";
const CURRENT = "scorpion-current";

/** The progress that each game had when this tab last read or wrote it. @type {WeakMap<SavedGame, string>} */
const seen = new WeakMap();
let writing = Promise.resolve();

/** Gives the id of a game that another tab has saved. @type {Signal<string>} */
export const savedElsewhere = new Signal();
/** @type {Signal<SavedGame>} */
export const forked = new Signal();

const otherTabs = new BroadcastChannel("scorpion-games");
otherTabs.onmessage = (event) => savedElsewhere.emit(event.data);

/** Copies of the sound games among some records. The others stay where they are. @param {unknown[]} records */
function sound(records) {
  const games = records.filter(isGame).map((game) => ({ ...game }));
  if (games.length < records.length) trouble.emit("unreadable");
  for (const game of games) seen.set(game, progressOf(game));
  return games;
}

/** @param {SavedGame} game */
async function commit(game) {
  const copy = structuredClone(game);
  let clash = false;
  const stored = await update("games", [copy.id], (old) => {
    clash = old !== undefined && !(isGame(old) && [seen.get(game), progressOf(copy)].includes(progressOf(old)));
    if (clash) return undefined;
    if (!isGame(old)) return copy;
    return { ...copy, elapsed: Math.max(old.elapsed, copy.elapsed), aids: [...new Set([...old.aids, ...copy.aids])] };
  });
  if (!clash) seen.set(game, progressOf(copy));
  if (clash && seen.get(game) !== progressOf(copy)) {
    game.id = randomId();
    forked.emit(game);
    await commit(game);
  }
  if (stored && JSON.stringify({ ...game, id: copy.id }) === JSON.stringify(copy)) {
    ifAllowed(() => localStorage.removeItem(JOURNAL + copy.id));
  }
  if (!clash) otherTabs.postMessage(copy.id);
}

/**
 * A closing tab may drop a transaction, so the game first goes to a journal, which is written at once.
 * @param {SavedGame} game
 */
export function saveGame(game) {
  game.updated = Date.now();
  ifAllowed(() => localStorage.setItem(JOURNAL + game.id, JSON.stringify({ game, seen: seen.get(game) })));
  writing = writing.then(() => commit(game));
  return writing;
}

/** Finishes the saves that a closed tab left in the journal. */
export async function recoverJournal() {
  for (const key of ifAllowed(() => Object.keys(localStorage)) ?? []) {
    const entry = key.startsWith(JOURNAL) && ifAllowed(() => JSON.parse(localStorage.getItem(key) ?? ""));
    if (!isGame(entry?.game)) continue;
    seen.set(entry.game, entry.seen);
    await commit(entry.game);
  }
}

/** @param {string} id @returns {Promise<SavedGame | undefined>} */
export async function gameById(id) {
  await writing;
  const stored = await get("games", id);
  return stored === undefined ? undefined : sound([stored])[0];
}

/** The matching games, latest first. @param {"deal" | "state"} field @param {string} value */
export async function findGames(field, value) {
  await writing;
  return sound(await gamesWhere(field, value)).sort((a, b) => b.updated - a.updated);
}

export async function allGames() {
  await writing;
  return sound([...(await getAll("games")).values()]);
}

/** A reload returns to this tab's game, and a new tab to the last one opened. @param {string} id */
export function rememberCurrent(id) {
  ifAllowed(() => sessionStorage.setItem(CURRENT, id));
  ifAllowed(() => localStorage.setItem(CURRENT, id));
}

/** @returns {Promise<SavedGame | undefined>} */
export async function currentGame() {
  const id = ifAllowed(() => sessionStorage.getItem(CURRENT) ?? localStorage.getItem(CURRENT));
  return id ? gameById(id) : (await findGames("state", "playing"))[0];
}
