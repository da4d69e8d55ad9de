// Everything that asks the solver about the game in play: rescue, the warning, and Finish.

import * as questions from "../engine/questions.js";
import { asPlayed, hasEveryCard, lineOf, positionOf } from "../game/replay.js";
import { hiddenCards } from "../rules/position.js";
import { isOver } from "../storage/format.js";
import { t, tn } from "../text/translate.js";
import { closeChoice, takeBackChoice, waysOut } from "./bars.js";

/**
 * @param {Rescue} found
 * @param {SavedGame} game
 * @returns {Bar}
 */
function answerBar({ verdict, lastWinnable, certain }, game) {
  if (verdict === "won") {
    const text = [
      t("This game can still be won."),
      game.counts ? t("If you are shown a win, it earns no result.") : "",
    ];
    return { title: t("Yes."), text, choices: [{ label: t("Show me a win"), action: "show-win" }, closeChoice()] };
  }
  if (verdict === "unknown")
    return {
      ...waysOut(game, lastWinnable !== null && takeBackChoice()),
      title: t("Could not tell."),
      text: [t("The search found neither a win nor proof that there is none.")],
    };
  const showWhy = { label: t("Show why"), action: "show-lock" };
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
  return { ...waysOut(game, takeBackChoice()), title: t("This game can no longer be won."), text };
}

/** Asks for and shows the solver's answer in one position. A new instance is made for each position. */
export class Rescuing {
  /** @type {Rescue | null} */
  #found = null;
  /**
   * The answer that the player asked for.
   * @type {Rescue | null}
   */
  told = null;
  #isWatching = false;

  /**
   * @param {App} app
   * @param {import("./requests.js").PositionRequests} requests
   */
  constructor(app, requests) {
    this.app = app;
    this.requests = requests;
  }

  /**
   * The moves that Finish would play, or null. It needs every card to be face up, so it reveals nothing and does not
   * count as help.
   */
  get finishing() {
    return this.#found?.verdict === "won" && !hiddenCards(positionOf(this.app.owner.game)).length
      ? this.#found.moves
      : null;
  }

  get #warns() {
    const { game } = this.app.owner;
    return this.app.preferences.values.warnLost && game.cursor > 0 && game.winnable !== false && hasEveryCard(game);
  }

  /** Whether the answer is still awaited. */
  get isPending() {
    return this.#isWatching && !this.#found;
  }

  /** Solves the position in the background, if the lost-game warning or Finish needs the answer. */
  async watch() {
    const { owner, engine, stage } = this.app;
    if (isOver(owner.game) || (hiddenCards(positionOf(owner.game)).length && !this.#warns)) return;
    if (!this.#isWatching) {
      this.#isWatching = true;
      this.#found ??= await engine.ask(questions.rescue(asPlayed(lineOf(owner.game))), this.requests.signal);
      this.#isWatching = this.#found !== null;
    }
    if (this.requests.signal.aborted) return;
    if (this.#found && this.#warns) owner.act({ type: "aid", aid: "rescue" });
    stage.redraw();
  }

  bar() {
    const found = this.told ?? (this.#warns && this.#found?.verdict === "lost" ? this.#found : null);
    return found && answerBar(found, this.app.owner.game);
  }

  /** @param {(found: Rescue) => unknown} [use] acts on the answer; if it gives false, the answer is shown */
  async ask(use = () => false) {
    const { owner, stage } = this.app;
    const found = this.#found ?? (await this.requests.ask(questions.rescue(asPlayed(lineOf(owner.game)))));
    if (!found) return;
    this.#found = found;
    owner.act({ type: "aid", aid: "rescue" });
    if (use(found) === false) this.told = found;
    stage.redraw();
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
