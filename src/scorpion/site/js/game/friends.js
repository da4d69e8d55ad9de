// Friends' games, which came by links. They belong to a deal, whichever attempt at it the player was on.

import { isWinning } from "../rules/starts.js";
import { allFriends } from "./fields.js";
import { newGame, played } from "./game.js";
import { isPlayable } from "./replay.js";

const ID = /^(.+) friend (\d+)$/;

/**
 * For the id of a friend's game: that of the player's own, and the friend's number from 1, or 0 for an only friend.
 * @param {string} id
 */
export function friendIn(id) {
  const [, own, number] = ID.exec(id) ?? [];
  return own ? { own, number: Number(number) } : null;
}

/**
 * A link keeps whole seconds. The help is left out, since a review can add to it after the link was made.
 * @param {Pick<FriendsResult, "moves" | "elapsed">} one
 * @param {FriendsResult | null} other
 */
export const isSameResult = ({ moves, elapsed }, other) =>
  moves.join() === other?.moves.join() && Math.floor(elapsed / 1000) === Math.floor(other.elapsed / 1000);

/**
 * Whether a link's game is one of the player's own.
 * @param {FriendsResult} result
 * @param {SavedGame[]} attempts
 */
export const isOwnLink = (result, attempts) =>
  attempts.some((game) => isSameResult({ ...game, moves: played(game) }, result));

/**
 * The friends' games in the order in which they came, each as a finished game of its own, which is never stored.
 * Whether it was won is worked out by the rules.
 * @param {SavedGame} game
 * @param {SavedGame[]} [attempts] at its deal
 * @returns {SavedGame[]}
 */
export function friendsGames(game, attempts = []) {
  const known = allFriends(
    game.friends,
    attempts.flatMap(({ friends }) => friends),
  );
  const friends = known.filter((friend) => !isOwnLink(friend, [game, ...attempts]));
  return friends
    .map((friend, i) => ({
      ...newGame(game, friend.moves),
      id: `${game.id} friend ${friends.length > 1 ? i + 1 : 0}`,
      winnable: game.winnable,
      state: /** @type {SavedGame["state"]} */ (isWinning(game, friend.moves) ? "won" : "lost"),
      elapsed: friend.elapsed,
      aids: /** @type {Aid[]} */ (friend.isAided ? ["hint"] : []),
    }))
    .filter(isPlayable);
}

/**
 * Every attempt at a deal.
 * @param {App["games"]} games
 * @param {Pick<Start, "variant" | "deal">} start
 */
export const attemptsAt = async (games, { variant, deal }) =>
  (await games.where("deal", String(deal))).filter((game) => game.variant === variant);
