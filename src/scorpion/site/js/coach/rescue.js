// Everything that asks the solver about the game in play: rescue, the warning, and Finish.

import * as questions from "../engine/questions.js";
import { asPlayed, hasEveryCard, lineOf, positionOf } from "../game/replay.js";
import { hiddenCards } from "../rules/position.js";
import { isOver } from "../storage/format.js";
import { t, tn } from "../text/translate.js";
import { choice, closeChoice, waysOut } from "./bars.js";

/**
 * @param {Protocol.RescueReply} found
 * @param {SavedGame} game
 * @returns {Omit<Bar, "name">}
 */
function answerBar({ verdict, lastWinnable, certain }, game) {
  const takeBack = choice(t("Take me back"), "take-back");
  if (verdict === "won") {
    const text = [
      t("This game can still be won."),
      game.counts ? t("If you are shown a win, it earns no result.") : "",
    ];
    return { title: t("Yes."), text, choices: [choice(t("Show me a win"), "show-win"), closeChoice()] };
  }
  if (verdict === "unknown")
    return {
      ...waysOut(game, lastWinnable !== null && takeBack),
      title: t("Could not tell."),
      text: [t("The search found neither a win nor proof that there is none.")],
    };
  const showWhy = choice(t("Show why"), "show-lock");
  if (lastWinnable === null)
    return {
      ...waysOut(game, false),
      title: certain ? t("This deal could never be won.") : t("This game can no longer be won."),
      text: [showWhy],
    };
  const text = [
    tn(
      "It could still be won {count} move ago.",
      "It could still be won {count} moves ago.",
      game.cursor - lastWinnable,
    ),
    showWhy,
  ];
  return { ...waysOut(game, takeBack), title: t("This game can no longer be won."), text };
}

/** Asks for and shows the solver's answer in one position. A new instance is made for each position. */
export class Rescue {
  #state;
  #couldFinish;

  /**
   * @param {App} app
   * @param {import("./requests.js").PositionRequests} requests
   * @param {Rescue} [previous] that of the last position
   */
  constructor(app, requests, previous) {
    this.app = app;
    this.requests = requests;
    this.#couldFinish = Boolean(previous?.offersFinish);
    this.#state = app.stage.state({
      found: /** @type {Protocol.RescueReply | null} */ (null),
      /** Whether the player has asked for the answer. */
      isAsked: false,
      isWatching: false,
    });
    this.isAllFaceUp = !hiddenCards(positionOf(app.owner.game)).length;
  }

  /**
   * The moves that Finish would play, or null. It needs every card to be face up, so it reveals nothing and does not
   * count as help.
   */
  get finishing() {
    const { found } = this.#state;
    return found?.verdict === "won" && this.isAllFaceUp ? found.moves : null;
  }

  /**
   * Finish stays in sight while the next position is being solved, so that it does not flicker.
   * @returns {boolean}
   */
  get offersFinish() {
    return this.finishing !== null || (this.#couldFinish && this.#state.isWatching);
  }

  get #warns() {
    const { game } = this.app.owner;
    return this.app.preferences.values.warnLost && game.cursor > 0 && game.winnable !== false && hasEveryCard(game);
  }

  get #question() {
    return questions.rescue(asPlayed(lineOf(this.app.owner.game)));
  }

  /** Solves the position in the background, if the lost-game warning or Finish needs the answer. */
  async watch() {
    const { owner } = this.app;
    const state = this.#state;
    if (isOver(owner.game) || state.isWatching || !(this.isAllFaceUp || this.#warns)) return;
    state.isWatching = true;
    state.found ??= await this.requests.askQuietly(this.#question);
    state.isWatching = false;
    if (state.found && this.#warns && !this.requests.signal.aborted) owner.act({ type: "aid", aid: "rescue" });
  }

  /** @returns {Bar | null} */
  bar() {
    const { found, isAsked } = this.#state;
    const isTold = found && (isAsked || (this.#warns && found.verdict === "lost"));
    return isTold ? { name: "rescue", ...answerBar(found, this.app.owner.game) } : null;
  }

  forgetAnswer() {
    this.#state.isAsked = false;
  }

  /** @param {(found: Protocol.RescueReply) => unknown} [use] acts on the answer; if it gives false, it is shown */
  async ask(use = () => false) {
    const found = this.#state.found ?? (await this.requests.ask(this.#question));
    if (!found) return;
    this.#state.found = found;
    this.app.owner.act({ type: "aid", aid: "rescue" });
    this.#state.isAsked = use(found) === false;
  }

  takeBack() {
    const { owner, messages } = this.app;
    return this.ask(({ lastWinnable: cursor }) => {
      const count = owner.game.cursor - (cursor ?? Infinity);
      if (cursor === null || !count) return false;
      owner.act({ type: "back", cursor, aid: "rescue" });
      return messages.say(
        tn(
          "Went back {count} move, to where the game can be won.",
          "Went back {count} moves, to where the game can be won.",
          count,
        ),
      );
    });
  }
}
