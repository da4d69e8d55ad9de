// The hint. It is a line of several moves, saved with the game and shown chain by chain while the player follows it.

import { DEAL } from "../cards/cards.js";
import * as questions from "../engine/questions.js";
import { hintedMoves } from "../game/actions.js";
import { asPlayed, lineOf, positionOf, viewNow } from "../game/replay.js";
import { canPlayAll } from "../rules/position.js";
import { isOwn } from "../storage/format.js";
import { moveText, stepsTold } from "../text/coaching.js";
import { moveName, percent } from "../text/names.js";
import { t, tn } from "../text/translate.js";
import { rescueChoice } from "./bars.js";
import { adviceWords, worseTopic } from "./topics.js";

/** @typedef {{key: string, advice: Advice, chains: Chain[]}} Details What the engine says of a saved hint. */

/**
 * @param {SavedGame} game
 * @param {SavedHint} hint
 */
const keyOf = (game, { from, moves }) => `${game.id} ${game.moves.slice(0, from)} ${moves}`;

/** Asks for and shows the hint in one position. A new instance is made for each position. */
export class Hinting {
  /** @type {Advice | null} */
  #advice = null;
  /** @type {number | null} */
  #chance = null;
  /** @type {Details | null} */
  #details;
  #requestedKey = "";

  /**
   * @param {App} app
   * @param {import("./requests.js").PositionRequests} requests
   * @param {Hinting} [previous] that of the last position, whose hint the player may be following
   */
  constructor(app, requests, previous) {
    this.app = app;
    this.requests = requests;
    this.#details = previous ? previous.#details : null;
  }

  /**
   * Asks for a hint and shows it. If there is no line to offer, returns the engine's outlook, which says why.
   * @param {boolean} [another] whether to pass over the line that is lit
   */
  async ask(another = false) {
    const { owner, messages } = this.app;
    const lit = this.#litMoves();
    if (lit.length && !another) return null;
    const view = viewNow(owner.game);
    this.#advice ??= await this.requests.ask(questions.hint(view, { withExplanation: true }));
    const advice = this.#advice;
    if (!advice) return null;
    if (!advice.lines.length) {
      owner.act({ type: "aid", aid: "hint" });
      return advice.outlook;
    }
    // "Another idea" cycles through the lines that start with different moves.
    const starts = [...new Set(advice.lines.map(({ moves }) => moves[0]))];
    const start = starts[(starts.indexOf(lit[0]) + 1) % starts.length];
    if (start === lit[0]) {
      messages.say(t("No other good idea was found."));
      return null;
    }
    const { moves } = advice.lines.filter((line) => line.moves[0] === start)[0];
    const found = await this.requests.ask(questions.findChains(view, moves));
    if (!found) return null;
    const hint = { from: owner.game.cursor, moves };
    this.#details = { key: keyOf(owner.game, hint), advice, chains: found.chains };
    this.#chance = null;
    owner.act({ type: "hint", hint });
    return null;
  }

  /** What is left of the hint. A stored one may be damaged, and is then ignored. */
  #litMoves() {
    const { game } = this.app.owner;
    const moves = hintedMoves(game);
    return canPlayAll(positionOf(game), moves) ? moves : [];
  }

  /**
   * For a hint that was given before a reload, or in another tab.
   * @param {SavedHint} hint
   */
  async #requestDetails(hint) {
    const { engine, owner, stage } = this.app;
    const key = keyOf(owner.game, hint);
    if (this.#requestedKey === key) return;
    this.#requestedKey = key;
    const view = viewNow(owner.game, hint.from);
    const found = await engine.ask(questions.findChains(view, hint.moves), this.requests.signal);
    const advice = found && (await engine.ask(questions.hint(view, { withExplanation: true }), this.requests.signal));
    if (!found || !advice) return;
    this.#details = { key, advice, chains: found.chains };
    stage.redraw();
  }

  /** Asks for the chance of winning after the hinted move. Like a review, it assumes that the deal can be won. */
  async #askChance() {
    const { owner, stage } = this.app;
    const game = asPlayed(lineOf(owner.game));
    const move = this.#litMoves()[0];
    const index = game.moves.length;
    // Nobody has said that a player's own cards can be won, so their chance assumes nothing.
    if (isOwn(owner.game)) {
      const advice = await this.requests.ask(questions.hint(viewNow(owner.game), { withChances: true }));
      this.#chance = (advice?.lines.find(({ moves }) => moves[0] === move) ?? advice?.lines[0])?.chance ?? null;
      return stage.redraw();
    }
    const step = await this.requests.ask(
      questions.judge({ ...game, moves: [...game.moves, move], hinted: [index] }, index),
    );
    if (move === this.#litMoves()[0]) this.#chance = step?.chance ?? null;
    stage.redraw();
  }

  /** @param {Protocol.Verdict | undefined} verdict */
  #prospectText(verdict) {
    if (verdict === "lost") return t("But the game can no longer be won.");
    if (this.#chance !== null) return t("Chance of winning: about {chance}.", { chance: percent(this.#chance) });
    return verdict === "won" ? t("Every card is known, and it leads to a win.") : "";
  }

  /**
   * @param {(moves: string[]) => unknown} playOut
   * @param {(title: string, topic: import("./topics.js").Topic) => unknown} demonstrate
   * @returns {Pick<Scene, "bar" | "light" | "actions"> | null}
   */
  scene(playOut, demonstrate) {
    const { owner } = this.app;
    const { hint, cursor, variant } = owner.game;
    const moves = this.#litMoves();
    if (!hint || !moves.length) return null;
    const details = this.#details?.key === keyOf(owner.game, hint) ? this.#details : null;
    if (!details) this.#requestDetails(hint);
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
    const rival = explanation?.against.steps[0];
    const whyNot =
      rival?.move === DEAL ? t("Why not deal now?") : rival && t("Why not {move}?", { move: moveText(rival) });
    const playLabel = toPlay.length > 1 ? tn("Play {count} move", "Play {count} moves", toPlay.length) : t("Play it");
    return {
      bar: {
        title: words.title,
        text: [
          ...words.text,
          this.#prospectText(details?.advice.verdict),
          whyNot && { label: whyNot, action: "hint-why-not" },
          this.#chance === null && { label: t("Chance"), action: "hint-chance" },
        ],
        choices: [
          { label: playLabel, action: "hint-play", primary: true },
          { label: t("Another idea"), action: "hint-another" },
          rescueChoice(),
        ],
        hasCross: true,
      },
      light: { hint: moves[0], chain: chain && stepsTold(chain).slice(0, toPlay.length) },
      actions: {
        "hint-play": () => playOut(toPlay),
        "hint-why-not": explanation && whyNot ? () => demonstrate(whyNot, worseTopic(explanation, variant)) : null,
        "hint-another": () => this.ask(true),
        "hint-chance": () => this.#askChance(),
        dismiss: () => owner.act({ type: "hint", hint: null }),
      },
    };
  }
}
