// The hint. It is a line of several moves, saved with the game and shown move by move while the player follows it.

import * as questions from "../engine/questions.js";
import { hintedMoves } from "../game/actions.js";
import { asPlayed, viewNow } from "../game/replay.js";
import { contrastText, lineText } from "../text/coaching.js";
import { moveName, percent } from "../text/names.js";
import { t } from "../text/translate.js";

/**
 * @param {Advice} advice
 * @param {number} rank
 * @returns {SavedHint["contrast"]}
 */
function contrastOf({ verdict, lines, rival, why }, rank) {
  if (verdict !== "unknown") return { kind: verdict };
  if (rank) return undefined;
  if (rival) return { kind: "rival", rival: lines[rival].moves[0], why };
  return { kind: lines.length > 1 ? "alike" : "only" };
}

/** Asks for and shows the hint in one position. A new instance is made for each position. */
export class Hinting {
  /** @type {Advice | null} */
  #advice = null;
  /** @type {number | null} */
  #chance = null;

  /**
   * @param {App} app
   * @param {import("./requests.js").PositionRequests} requests
   */
  constructor(app, requests) {
    this.app = app;
    this.requests = requests;
  }

  /**
   * Asks for a hint and shows it. If there is no line to offer, returns the engine's outlook, which says why.
   * @param {boolean} [another] whether to pass over the line that is lit
   */
  async ask(another = false) {
    const { owner, messages } = this.app;
    const lit = hintedMoves(owner.game);
    if (lit.length && !another) return null;
    this.#advice ??= await this.requests.ask(questions.hint(viewNow(owner.game)));
    if (!this.#advice) return null;
    const { lines, outlook } = this.#advice;
    if (!lines.length) {
      owner.act({ type: "aid", aid: "hint" });
      return outlook;
    }
    // "Another idea" cycles through the lines that start with different moves.
    const starts = [...new Set(lines.map(({ moves }) => moves[0]))];
    const start = starts[(starts.indexOf(lit[0]) + 1) % starts.length];
    const rank = lines.findIndex(({ moves }) => moves[0] === start);
    if (start === lit[0]) messages.say(t("No other good idea was found."));
    else {
      this.#chance = null;
      owner.act({
        type: "hint",
        hint: {
          from: owner.game.cursor,
          moves: lines[rank].moves,
          reason: "",
          contrast: contrastOf(this.#advice, rank),
        },
      });
    }
    return null;
  }

  /** Asks for the chance of winning after the hinted move. Like a review, it assumes that the deal can be won. */
  async #askChance() {
    const { owner, stage } = this.app;
    const game = asPlayed(owner.game);
    const move = hintedMoves(owner.game)[0];
    const index = game.moves.length;
    const step = await this.requests.ask(
      questions.judge({ ...game, moves: [...game.moves, move], hinted: [index] }, index),
    );
    if (move === hintedMoves(owner.game)[0]) this.#chance = step?.chance ?? null;
    stage.redraw();
  }

  /**
   * @param {(moves: string[]) => unknown} playOut
   * @returns {Pick<Scene, "bar" | "light" | "actions"> | null}
   */
  scene(playOut) {
    const { owner } = this.app;
    const moves = hintedMoves(owner.game);
    const { hint, cursor } = owner.game;
    if (!hint || !moves.length) return null;
    const values = { number: cursor - hint.from + 1, count: hint.moves.length };
    const chance =
      this.#chance === null ? "" : t("Chance of winning: about {chance}.", { chance: percent(this.#chance) });
    const isStart = cursor === hint.from || hint.contrast?.kind === "lost";
    const bar = {
      title: moveName(moves[0]),
      text: [
        hint.moves.length > 1 ? t("Step {number} of {count}.", values) : "",
        lineText(viewNow(owner.game), moves),
        isStart ? contrastText(hint.contrast) : "",
        chance,
      ],
      choices: [
        { label: t("Play it"), action: "hint-play", primary: true },
        { label: t("Another idea"), action: "hint-another" },
        { label: t("Chance"), action: "hint-chance" },
      ],
    };
    const actions = {
      "hint-play": () => playOut(moves),
      "hint-another": () => this.ask(true),
      "hint-chance": () => this.#askChance(),
      dismiss: () => owner.act({ type: "hint", hint: null }),
    };
    return { bar, light: { hint: moves[0] }, actions };
  }
}
