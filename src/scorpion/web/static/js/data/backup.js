// Everything as one file, and merging such a file back in.

import { getAll, update } from "./database.js";
import { FORMAT, faultIn, fingerprint, isGame, isObject, isOrder, isOver, isSettings, progressOf } from "./format.js";
import { changeMeta, setAside } from "./meta.js";
import { loadSettings } from "./settings.js";

/**
 * @typedef {object} Backup
 * @property {"scorpion"} app
 * @property {number} format
 * @property {SavedSettings | null} settings
 * @property {DealOrder | null} order
 * @property {SavedGame[]} games
 * @property {unknown[]} unreadable
 */

export class BadBackup extends Error {}

/** @returns {Promise<Backup>} */
export async function makeBackup() {
  const [games, meta] = [[...(await getAll("games")).values()], await getAll("meta")];
  const [settings, order] = [meta.get("settings"), meta.get("order")];
  if (isSettings(settings)) meta.delete("settings");
  if (isOrder(order)) meta.delete("order");
  const unreadable = [...games.filter((game) => !isGame(game)), ...meta.values()];
  return {
    app: "scorpion",
    format: FORMAT,
    settings: isSettings(settings) ? settings : null,
    order: isOrder(order) ? order : null,
    games: games.filter(isGame),
    unreadable: [...new Map(unreadable.map((record) => [fingerprint(record), record])).values()],
  };
}

/** An editor may have saved the file as UTF-16. JSON starts with ASCII, so a zero byte gives that away. */
function decode(/** @type {Uint8Array} */ bytes) {
  if (bytes[0] === 0xff || bytes[1] === 0) return new TextDecoder("utf-16le").decode(bytes);
  return new TextDecoder(bytes[0] === 0xfe || bytes[0] === 0 ? "utf-16be" : "utf-8").decode(bytes);
}

/** Checks a whole file before any of it is used. @param {Uint8Array} bytes @returns {Backup} */
export function readBackup(bytes) {
  const text = decode(bytes).trim();
  const foreign = new BadBackup(text ? "it is not a Scorpion export" : "it is empty");
  let file;
  try {
    file = JSON.parse(text);
  } catch {
    throw /"app"\s*:\s*"scorpion"/.test(text) ? new BadBackup("it is cut short or damaged") : foreign;
  }
  if (!isObject(file) || file.app !== "scorpion") throw foreign;
  if (file.format > FORMAT) throw new BadBackup("it comes from a newer Scorpion; upgrade this one first");
  if (file.format !== FORMAT) throw new BadBackup("its format number is missing or damaged");
  const { games, settings = null, order = null, unreadable = [] } = file;
  if (!Array.isArray(games) || !Array.isArray(unreadable))
    throw new BadBackup("its list of games is missing or damaged");
  if (settings !== null && !isSettings(settings)) throw new BadBackup("its settings are damaged");
  if (order !== null && !isOrder(order)) throw new BadBackup("its order of deals is damaged");
  const bad = games.findIndex((game) => !isGame(game));
  if (bad >= 0) throw new BadBackup(`game ${bad + 1} has a missing or damaged “${faultIn(games[bad])}”`);
  return { app: file.app, format: file.format, games, settings, order, unreadable };
}

/** Whether one copy of a game holds all of another's progress. @param {SavedGame} one @param {SavedGame} other */
function covers(one, other) {
  if (progressOf(one) === progressOf(other)) return one.updated >= other.updated;
  const continues = other.moves.every((move, i) => one.moves[i] === move);
  return !isOver(other) && continues && (one.updated >= other.updated || one.moves.length > other.moves.length);
}

/** Copies that went different ways are both kept, under an id that is the same at each import. @param {SavedGame[]} games */
async function mergeGames(games) {
  const incoming = new Map(games.map((game) => [game.id, game]));
  /** @type {Map<string, SavedGame>} */
  const apart = new Map();
  const changed = new Set();
  await update("games", [...incoming.keys()], (stored, id) => {
    const game = /** @type {SavedGame} */ (incoming.get(id));
    if (isGame(stored) && covers(stored, game)) return undefined;
    if (stored === undefined || (isGame(stored) && covers(game, stored))) return changed.add(id) && game;
    apart.set(id, { ...game, id: `${game.origin.slice(0, 100)}~${fingerprint([id, progressOf(game)])}` });
    return undefined;
  });
  /** @type {number} */
  const more = apart.size && (await mergeGames([...apart.values()]));
  return changed.size + more;
}

/** @param {Backup} backup @returns {Promise<number>} how many games were added or brought up to date */
export async function mergeBackup({ games, settings, order, unreadable }) {
  const changed = await mergeGames(games);
  await setAside(unreadable);
  if (order) await changeMeta("order", isOrder, (stored) => stored ?? order);
  if (settings) {
    await changeMeta("settings", isSettings, (stored) => {
      const [older, newer] = stored && stored.updated >= settings.updated ? [settings, stored] : [stored, settings];
      return { ...newer, values: { ...older?.values, ...newer.values } };
    });
    await loadSettings();
  }
  return changed;
}
