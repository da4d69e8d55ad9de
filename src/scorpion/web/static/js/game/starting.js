// Every way of putting a game on the table. Only New game and Give up end the one that was there.

import { fetchDaily, fetchNew, fetchOpening, Refusal } from "../api.js";
import { trouble } from "../data/database.js";
import { FORMAT, isOrder, isOver, newGame, randomId } from "../data/format.js";
import { currentGame, findGames } from "../data/games.js";
import { changeMeta, readMeta } from "../data/meta.js";
import { changeSettings, settings } from "../data/settings.js";
import { today } from "../days.js";
import { dayName } from "../words.js";
import { end, goBack, inTurn, load, session } from "./session.js";

/** Whether a saved game could be loaded. One that the rules refuse stays in storage, for export. */
async function resumed(/** @type {SavedGame | undefined} */ game) {
  if (!game) return false;
  try {
    if (game.id !== session.game?.id) await load(game);
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    trouble.emit("unreadable");
    return false;
  }
}

/** The next deal in this player's order that they have not had, until the list is used up. */
async function freshDeal(/** @type {Variant} */ variant) {
  const { grade } = settings;
  const list = `${variant}-${grade}`;
  const order = (await readMeta("order", isOrder)) ?? { format: FORMAT, seed: randomId(), next: {} };
  let index = order.next[list] ?? 0;
  for (;;) {
    const page = await fetchNew({ variant, seed: order.seed, index: String(index), ...(grade !== "any" && { grade }) });
    for (const choice of [page, ...page.following]) {
      index += 1;
      const had = (await findGames("deal", choice.deal)).some((game) => game.variant === variant);
      if (had && index <= page.size) continue;
      await changeMeta("order", isOrder, (stored = order) => ({ ...stored, next: { ...stored.next, [list]: index } }));
      return newGame({ variant, deal: choice.deal, grade: choice.grade, position: null, daily: null });
    }
  }
}

/** Takes up this player's unfinished game of the deal if there is one. @param {Opening} opening */
async function open(opening) {
  if (opening.daily && opening.daily > today()) {
    throw new Refusal({ detail: `the daily deal for ${dayName(opening.daily)} opens on that day` });
  }
  const earlier = opening.deal && !opening.moves.length ? await findGames("deal", opening.deal) : [];
  const same = earlier.filter((game) => game.variant === opening.variant && game.daily === opening.daily);
  if (await resumed(same.find((game) => game.counts && !isOver(game)))) return;
  await load(newGame(opening, opening.moves));
}

/** @param {Variant} variant */
async function openVariant(variant) {
  if (session.game?.variant === variant) return;
  const waiting = [...(await findGames("state", "playing")), ...(await findGames("state", "dealt"))];
  const usable = waiting.find(
    (game) => game.variant === variant && (game.state === "playing" || (game.grade && !game.daily)),
  );
  if (!(await resumed(usable))) await load(await freshDeal(variant));
}

/** Opens a number, link or position in turn, and gives what is wrong with it, if anything. @param {string} text */
export async function openText(text) {
  let problem = "";
  await inTurn(async () => {
    try {
      await open(await fetchOpening(text, session.game?.variant ?? settings.variant));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problem = error.message;
    }
  });
  return problem;
}

/** @param {string} daily @param {Variant} variant */
export const openDaily = (daily, variant) =>
  inTurn(async () => open({ ...(await fetchDaily(daily, variant)), variant, daily, position: null, moves: [] }));

/** @param {SavedGame} game */
export const tryAgain = (game) => inTurn(() => open({ ...game, moves: [] }));

/** @param {SavedGame} game */
export const resume = (game) => inTurn(() => resumed(game));

export const restart = () =>
  inTurn(() => (isOver(session.game) ? open({ ...session.game, moves: [] }) : goBack(0, "restart")));

export const startNew = () =>
  inTurn(async () => {
    const next = await freshDeal(session.game.variant);
    if (session.game.state === "playing") end(session.game, "lost");
    await load(next);
  });

/** @param {SavedGame} game */
export const giveUp = (game) => (game.id === session.game.id ? startNew() : end(game, "lost"));

/** @param {Variant} variant */
export function switchVariant(variant) {
  changeSettings({ variant });
  return inTurn(() => openVariant(variant));
}

/** Opens the address's link, or else the last game, or a new one. Gives what was wrong with the link. */
export async function openFirstGame() {
  const query = new URLSearchParams(location.search);
  const named = query.get("variant")?.trim().toLowerCase();
  const variant = named === "scorpion" || named === "wasp" ? named : undefined;
  const isLink = ["deal", "daily", "position", "moves"].some((field) => query.has(field));
  // A link that names no variant means Scorpion, whatever this player prefers.
  let problem = isLink ? await openText(`?${named ? "" : "variant=scorpion&"}${query}`) : "";
  if (!isLink && named && !variant) problem = `“${named.slice(0, 40)}” is not a variant; choose scorpion or wasp`;
  await inTurn(async () => {
    if (session.game) return;
    const last = await currentGame();
    const wanted = isLink ? undefined : variant;
    const suits = last && last.state !== "lost" && (!wanted || last.variant === wanted);
    if (!(suits && (await resumed(last)))) await openVariant(wanted ?? settings.variant);
  });
  history.replaceState(null, "", location.pathname); // so that a reload resumes, rather than opening the link again
  return problem;
}
