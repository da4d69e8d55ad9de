// The hint. It is a line of several moves, saved with the game and shown chain by chain while the player follows it.

import { DEAL } from "../cards/cards.js";
import * as questions from "../engine/questions.js";
import { hintedMoves } from "../game/actions.js";
import { isOwn } from "../game/game.js";
import { asPlayed, lineOf, positionOf, viewNow } from "../game/replay.js";
import { canPlayAll } from "../rules/position.js";
import { moveText, stepsSpeltOut } from "../text/coaching.js";
import { moveName, percent } from "../text/names.js";
import { t, tn } from "../text/translate.js";
import { canWinChoice, choice } from "./bars.js";
import { untoldLines } from "./known-losses.js";
import { adviceWords, worseTopic } from "./topics.js";

/** @typedef {{key: string, advice: Advice, chains: Chain[]}} Details What the engine says of a saved hint. */

/**
 * @param {SavedGame} game
 * @param {SavedHint} hint
 */
const keyOf = (game, { from, moves }) => `${game.id} ${game.moves.slice(0, from)} ${moves}`;

/** Asks for and shows the hint in one position. A new instance is made for each position. */
export class Hint {
  /** @type {Advice | null} */
  #advice = null;
  #requestedKey = "";
  #state;

  /**
   * @param {App} app
   * @param {import("./requests.js").PositionRequests} requests
   * @param {Hint} [previous] that of the last position, whose hint the player may be following
   */
  constructor(app, requests, previous) {
    this.app = app;
    this.requests = requests;
    this.#state = app.stage.state({
      details: /** @type {Details | null} */ (previous?.details ?? null),
      chance: /** @type {number | null} */ (null),
      /** Whether the engine had no line to offer, although there may be one. */
      isAtALoss: false,
    });
  }

  /**
   * What the engine says of the hint that the game has, once that has come.
   * @returns {Details | null}
   */
  get details() {
    const { game } = this.app.owner;
    const { details } = this.#state;
    return game.hint && details?.key === keyOf(game, game.hint) ? details : null;
  }

  /**
   * Asks for a hint and shows it. Resolves to true, and shows none, if the cards seen prove the game lost.
   * @param {boolean} [another] whether to pass over the line that is lit
   */
  async ask(another = false) {
    const { owner, messages } = this.app;
    const lit = this.#litMoves();
    if (lit.length && !another) return;
    const view = viewNow(owner.game);
    this.#advice ??= await this.requests.ask(questions.hint(view, { withExplanation: true }));
    const advice = this.#advice;
    if (!advice) return;
    const lines = advice.verdict === "lost" ? [] : await untoldLines(this.app, this.requests, advice);
    if (this.requests.signal.aborted) return;
    if (!lines.length) {
      owner.act({ type: "aid", aid: "hint" });
      this.#state.isAtALoss = advice.verdict !== "lost";
      return advice.verdict === "lost";
    }
    // "Another idea" cycles through the lines that start with different moves.
    const starts = [...new Set(lines.map((moves) => moves[0]))];
    const start = starts[(starts.indexOf(lit[0]) + 1) % starts.length];
    if (start === lit[0]) return messages.say(t("No other good idea was found."));
    const [moves] = lines.filter((line) => line[0] === start);
    const found = await this.requests.ask(questions.findChains(view, moves));
    if (!found) return;
    const hint = { from: owner.game.cursor, moves };
    this.#state.details = { key: keyOf(owner.game, hint), advice, chains: found.chains };
    this.#state.chance = null;
    owner.act({ type: "hint", hint });
  }

  /** What is left of the hint. A stored one may be damaged, and is then ignored. */
  #litMoves() {
    const { game } = this.app.owner;
    const moves = hintedMoves(game);
    return canPlayAll(positionOf(game), moves) ? moves : [];
  }

  /** Asks for the details of a hint that was given before a reload, or in another tab. */
  async catchUp() {
    const { game } = this.app.owner;
    const { hint } = game;
    if (!hint || !this.#litMoves().length || this.details || this.#requestedKey === keyOf(game, hint)) return;
    this.#requestedKey = keyOf(game, hint);
    const view = viewNow(game, hint.from);
    const found = await this.requests.askQuietly(questions.findChains(view, hint.moves));
    const advice = found && (await this.requests.askQuietly(questions.hint(view, { withExplanation: true })));
    if (found && advice) this.#state.details = { key: keyOf(game, hint), advice, chains: found.chains };
  }

  /** Asks for the chance of winning after the hinted move. Like a review, it assumes that the deal can be won. */
  async #askChance() {
    const { game } = this.app.owner;
    const [move] = this.#litMoves();
    const line = { ...asPlayed(lineOf(game)), moves: [...lineOf(game).moves, move], hinted: [game.cursor] };
    // Nobody has said that a player's own cards can be won, so their chance assumes nothing.
    const lines = isOwn(game) && (await this.requests.ask(questions.hint(viewNow(game), { withChances: true })))?.lines;
    const found = isOwn(game)
      ? lines && (lines.find(({ moves }) => moves[0] === move) ?? lines[0])
      : await this.requests.ask(questions.explain(line, game.cursor));
    if (found && move === this.#litMoves()[0]) this.#state.chance = found.chance;
  }

  /** @param {Protocol.Verdict | undefined} verdict */
  #prospectText(verdict) {
    const { chance } = this.#state;
    if (chance !== null) return t("Chance of winning: about {chance}.", { chance: percent(chance) });
    return verdict === "won" ? t("Every card is known, and it leads to a win.") : "";
  }

  /**
   * @param {(moves: string[]) => unknown} playOut
   * @param {import("./topics.js").Demonstrate} demonstrate
   * @returns {Overlay | null}
   */
  overlay(playOut, demonstrate) {
    const { owner } = this.app;
    const { hint, cursor, variant, winnable } = owner.game;
    const moves = this.#litMoves();
    if (this.#state.isAtALoss) {
      const text = [t("There may still be a way forward.")];
      return {
        bar: { name: "hint", title: t("No hint found."), text, choices: [canWinChoice()], hasCross: true },
        actions: { dismiss: () => (this.#state.isAtALoss = false) },
      };
    }
    if (!hint || !moves.length) return null;
    const { details } = this;
    const chain = details?.chains[cursor - hint.from];

    // A chain leaves out the moves that its payoff does not need. If one of those must come in between, because it
    // could not be made later, then only the first move is drawn and played.
    const isWhole = chain?.steps.every(({ move }, i) => move === moves[i]) ?? false;
    const toPlay = moves.slice(0, chain && isWhole ? chain.steps.length : 1);

    const words =
      details && chain
        ? adviceWords(details.chains.slice(cursor - hint.from), isWhole, details.advice.verdict !== "unknown")
        : { title: moveName(moves[0]), text: [] };

    const isFirstChoice = cursor === hint.from && details?.advice.lines[0]?.moves.join() === moves.join();
    const explanation = isFirstChoice ? details?.advice.explanation : null;
    const worse = explanation?.against.steps[0];
    const whyNot =
      worse?.move === DEAL ? t("Why not deal now?") : worse && t("Why not {move}?", { move: moveText(worse) });
    const playLabel = toPlay.length > 1 ? tn("Play {count} move", "Play {count} moves", toPlay.length) : t("Play it");
    const hasChance = this.#state.chance === null && winnable !== false && details?.advice.verdict !== "won";
    const text = [
      ...words.text,
      this.#prospectText(details?.advice.verdict),
      whyNot && choice(whyNot, "hint-why-not"),
      hasChance && choice(t("Chance"), "hint-chance"),
      winnable !== false && canWinChoice(),
    ];
    const choices = [choice(playLabel, "hint-play", true), choice(t("Another idea"), "hint-another")];
    return {
      bar: { name: "hint", title: words.title, text, choices, hasCross: true },
      light: { hint: moves[0], chain: chain && stepsSpeltOut(chain).slice(0, toPlay.length) },
      actions: {
        "hint-play": () => playOut(toPlay),
        "hint-why-not":
          explanation && whyNot
            ? () => demonstrate(worseTopic(whyNot, explanation, variant), viewNow(owner.game))
            : null,
        "hint-another": () => this.ask(true),
        "hint-chance": hasChance && (() => this.#askChance()),
        dismiss: () => owner.act({ type: "hint", hint: null }),
      },
    };
  }
}
