// The game on the table. Every change goes through one queue, so input made while the server is still
// answering waits its turn, and no reply can overtake another.

import { fetchView, Refusal } from "../api.js";
import { isOver, played, progressOf } from "../data/format.js";
import { forked, gameById, rememberCurrent, savedElsewhere, saveGame } from "../data/games.js";
import { today } from "../days.js";
import { Signal } from "../signal.js";
import { readMove } from "../words.js";
import { Stopwatch } from "./stopwatch.js";

/**
 * `guessed` is a move shown ahead of the server's answer, and `moved` that answer.
 * @typedef {object} Change
 * @property {"loaded" | "guessed" | "moved" | "jumped"} kind
 * @property {View} [before]
 * @property {string} [move]
 */

/** Empty only until the first game is loaded, and nothing listens to the player before then. */
export const session = /** @type {{game: SavedGame, view: View}} */ ({});
/** @type {Signal<Change>} */
export const changed = new Signal();
/** @type {Signal<{move: string, reason: string}>} */
export const refused = new Signal();
/** @type {Signal<boolean>} */
export const busy = new Signal();
export const clock = new Stopwatch();

let queue = Promise.resolve();
let waiting = 0;
let away = false;
let version = 0;
changed.on(() => (version += 1));

/** Runs a task once all earlier ones are done. @param {() => unknown} task */
export function inTurn(task) {
  waiting += 1;
  busy.emit(true);
  queue = queue
    .then(task)
    .catch(reportError)
    .then(() => busy.emit(--waiting > 0));
  return queue;
}

/** A test that stays true until the table changes, for dropping the answers of slow searches. */
export function whileUnchanged() {
  const then = version;
  return () => version === then;
}

function runClock() {
  clock.run(session.game.state === "playing" && !document.hidden && !away);
}

/** While another game is being reviewed, this one's clock stops. @param {boolean} isAway */
export function setAway(isAway) {
  away = isAway;
  version += 1;
  runClock();
  if (!away) changed.emit({ kind: "jumped" });
}

export const isAway = () => away;

export function save() {
  runClock();
  if (!isOver(session.game)) session.game.elapsed = clock.read();
  return saveGame(session.game);
}

/** @param {Aid} aid */
export function noteAid(aid) {
  const { game } = session;
  if (game.aids.includes(aid) || isOver(game)) return;
  game.aids = [...game.aids, aid];
  save();
}

/** @param {SavedGame} game @param {"won" | "lost"} state */
export function end(game, state) {
  if (game === session.game) game.elapsed = clock.read();
  Object.assign(game, { state, ended: Date.now(), endedOn: today(), hint: null });
  return game === session.game ? save() : saveGame(game);
}

/** The win is saved before anything celebrates it. @param {View} view @param {Change} change */
function show(view, change) {
  session.view = view;
  if (view.status === "won" && !isOver(session.game)) end(session.game, "won");
  changed.emit(change);
}

/** @param {SavedGame} game @param {View} view @param {Change} change */
function takeUp(game, view, change) {
  session.game = game;
  clock.set(game.elapsed);
  runClock();
  rememberCurrent(game.id);
  show(view, change);
}

/** Puts a game on the table. If the server refuses it, nothing changes. @param {SavedGame} game */
export async function load(game) {
  const view = await fetchView(game, played(game));
  if (session.game?.state === "playing") save();
  takeUp(game, view, { kind: "loaded" });
  if (game.state === "dealt") save();
}

/** The cards as a move leaves them, before anything turns or leaves. @param {View} view @param {string} move */
function guess(view, move) {
  const parts = readMove(move);
  if (!parts) return { ...view, legal: [] };
  const columns = view.columns.map(({ down, up }) => ({ down, up: [...up] }));
  const source = columns.find(({ up }) => up.includes(parts.card))?.up ?? [];
  columns[parts.column - 1].up.push(...source.splice(source.indexOf(parts.card)));
  return { ...view, columns, legal: [] };
}

/**
 * Plays a move, or tells why not. Call it in turn.
 * @param {string} move
 * @param {boolean} [shown] whether "Show me a win" is playing it
 */
export async function play(move, shown = false) {
  const { game, view: before } = session;
  if (isOver(game) || away) return false;
  const { moves, cursor, state } = game;
  const line = [...played(game), move];
  try {
    if (!before.legal.includes(move)) await fetchView(game, line);
    Object.assign(game, { moves: moves[cursor] === move ? moves : line, cursor: cursor + 1, state: "playing" });
    save();
    show(guess(before, move), { kind: "guessed", move });
    const view = await fetchView(game, line);
    if (shown && view.status === "won") game.counts = false;
    show(view, { kind: "moved", before, move });
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (game.cursor !== cursor) {
      Object.assign(game, { moves, cursor, state });
      save();
      show(before, { kind: "jumped" });
    }
    refused.emit({ move, reason: error.reason });
    return false;
  }
}

/** Goes back to an earlier move, keeping the later ones for redo. Call it in turn. @param {number} cursor @param {Aid} aid */
export async function goBack(cursor, aid) {
  const { game, view: before } = session;
  if (isOver(game) || away || cursor < 0 || cursor >= game.cursor) return;
  game.cursor = cursor;
  noteAid(aid);
  save();
  show(await fetchView(game, played(game)), { kind: "jumped", before });
}

export const undo = () => inTurn(() => goBack(session.game.cursor - 1, "undo"));

export const redo = () =>
  inTurn(() => session.game.cursor < session.game.moves.length && play(session.game.moves[session.game.cursor]));

/** Follows what another tab, or an import, has done with this game. If it gave up, this tab may play on. */
export const catchUp = () =>
  inTurn(async () => {
    const theirs = await gameById(session.game.id);
    if (!theirs || theirs.state === "lost" || progressOf(theirs) === progressOf(session.game) || away) return;
    takeUp(theirs, await fetchView(theirs, played(theirs)), { kind: "jumped" });
  });

savedElsewhere.on((id) => id === session.game?.id && catchUp());
forked.on((game) => game === session.game && rememberCurrent(game.id));

for (const event of ["visibilitychange", "pagehide"]) {
  addEventListener(event, () => session.game?.state === "playing" && save(), { capture: true });
}
