// A dead end is a position that the player has been told cannot be won. However that was found, there is one notice,
// and its Go back lands on the last position that can be won, where the mistake is shown.
//
// Nothing of this is stored. A game is watched if its help says so, and a landing is any position of a watched game
// from which Redo would lose it. So both outlast a reload, and are the same in every tab.

import * as questions from "../engine/questions.js";
import { isOver, played } from "../game/game.js";
import { startsWith } from "../game/lines.js";
import {
  asPlayed,
  hasEveryCard,
  knowsEveryCard,
  lineAlong,
  positionOf,
  startAsKnown,
  viewNow,
} from "../game/replay.js";
import { hiddenCards, statusOf } from "../rules/position.js";
import { stepAt } from "../text/coaching.js";
import { lostText, playedText } from "../text/moments.js";
import { t, tn } from "../text/translate.js";
import { choice } from "./bars.js";
import { asNeeded } from "./demonstration.js";
import { momentParts } from "./moment.js";
import { lockTopic } from "./topics.js";

/**
 * Whether a move that loses is to be told at once: by the setting, or since the player has gone back with the help of
 * the hidden cards. In a deal that is known to be lost there is nothing to tell.
 * @param {SavedGame} game
 * @param {Settings} settings
 */
export const isWatched = ({ help, winnable }, { warnLost }) =>
  winnable !== false && (warnLost || ("rescue" in help && ("undo" in help || "restart" in help)));

const endChoice = () => choice(t("End the game"), "give-up");

/**
 * @typedef {object} State
 * @property {boolean} isLocked whether the cards seen prove the game lost
 * @property {boolean} isShown whether the player has been told so already
 * @property {boolean} isAsked
 * @property {boolean} isClosed the notice
 * @property {boolean} isLandingClosed
 * @property {Protocol.RescueReply | null} found where the line could last be won
 * @property {Protocol.Moment | null} moment of the move that lost the line
 */

/** Finds and tells the dead end, or the landing, in one position. A new instance is made for each position. */
export class DeadEnd {
  /** @type {State} */
  #state;
  /** @type {string[]} */
  #moves = [];
  /** Whether the player has just gone back from a dead end, in whatever way. */
  #hasGoneBack;
  /** @type {Promise<void> | undefined} */
  #rescuing;

  /**
   * @param {App} app
   * @param {import("./requests.js").PositionRequests} requests
   * @param {DeadEnd} [previous] that of the last position in the same game
   */
  constructor(app, requests, previous) {
    const { game } = app.owner;
    this.app = app;
    this.requests = requests;
    this.#moves = played(game);
    /** The player's line, with the moves that they have undone. */
    this.line = lineAlong(game, game.moves);
    const before = previous ? previous.#state : undefined;
    const ofLine = previous && previous.#lineKey === this.#lineKey ? before : undefined;
    const goesOn = Boolean(previous?.isMet && startsWith(played(game), previous.#moves));
    const isStuck = statusOf(positionOf(game)) === "stuck";
    this.#hasGoneBack = Boolean(previous?.isMet) && !goesOn;
    this.#state = app.stage.state({
      isLocked: isStuck || (goesOn && Boolean(before?.isLocked)),
      isShown: goesOn,
      isAsked: false,
      isClosed: goesOn && !isStuck && Boolean(before?.isClosed),
      isLandingClosed: false,
      found: ofLine?.found ?? null,
      moment: ofLine?.moment ?? null,
    });
  }

  get #lineKey() {
    return `${this.line.moves} ${this.line.told}`;
  }

  get #isWatched() {
    return isWatched(this.app.owner.game, this.app.preferences.values);
  }

  /**
   * Whether the position is a dead end.
   * @returns {boolean}
   */
  get isMet() {
    const { isLocked, isShown, isAsked, found } = this.#state;
    if (isLocked || isShown) return true;
    if (found?.verdict !== "lost" || !(isAsked || this.#isWatched)) return false;
    const cursor = this.#moves.length;
    return found.certain ? cursor > (found.lastWinnable ?? -1) : cursor === this.line.moves.length;
  }

  get #isLanding() {
    const { found } = this.#state;
    return this.#isWatched && !this.isMet && found?.verdict === "lost" && found.lastWinnable === this.#moves.length;
  }

  /** Looks for a dead end. Unless the game is watched, that reads only the cards that the player has seen. */
  async look() {
    const { owner, engine, preferences } = this.app;
    if (isOver(owner.game) || !this.line.moves.length) return;
    if (this.#hasGoneBack || (preferences.values.warnLost && this.#isWatched)) this.#noteHelp();
    if (!this.#state.isLocked && this.#moves.length) {
      // It is too quick to be worth cancelling.
      const reply = await engine.ask(questions.firstLock(startAsKnown(owner.game), this.#moves), undefined, true);
      this.#state.isLocked = typeof reply?.formed === "number";
    }
    if (this.isMet || this.#isWatched) await this.#rescue();
  }

  #noteHelp() {
    if (!("rescue" in this.app.owner.game.help)) this.app.owner.act({ type: "aid", aid: "rescue" });
  }

  /** Finds where the line could last be won. The reason for its loss follows, and nothing waits for that. */
  #rescue() {
    const state = this.#state;
    /** @type {<Answer>(question: import("../engine/questions.js").Question<Answer>) => Promise<Answer | null>} */
    const ask = (question) => this.requests.askQuietly(question);
    /** @param {number} index */
    const explain = async (index) => {
      state.moment ??= await ask(questions.explain(asPlayed(this.line), index));
      const card = state.moment?.luck?.card;
      // The landing says what the hidden card was, so from then on the player has seen it.
      if (card && this.#isLanding && !this.requests.signal.aborted) this.app.owner.act({ type: "seen", card });
    };
    const find = async () => {
      state.found ??= await ask(questions.rescue(asPlayed(this.line)));
      if (!state.found) this.#rescuing = undefined;
      const index = this.#losingIndex;
      if (index !== null) explain(index);
    };
    this.#rescuing ??= find();
    return this.#rescuing;
  }

  /** Of the move that is proven to have lost the line. */
  get #losingIndex() {
    const { found } = this.#state;
    const isProven = found?.verdict === "lost" && found.certain && knowsEveryCard(this.line);
    return isProven ? found.lastWinnable : null;
  }

  /** Tells of the dead end again, or of one that Hint has found. */
  tell() {
    Object.assign(this.#state, { isShown: true, isClosed: false });
    return this.#rescue();
  }

  /** "Can I still win?" */
  async ask() {
    this.#noteHelp();
    Object.assign(this.#state, { isAsked: true, isClosed: false });
    await this.#rescue();
  }

  close() {
    Object.assign(this.#state, { isShown: this.isMet, isAsked: false, isClosed: this.isMet, isLandingClosed: true });
  }

  /** How many moves to keep. Where the solver has proven no position, that is none. */
  get #wayBack() {
    return Math.min(this.#state.found?.lastWinnable ?? 0, this.#moves.length - 1);
  }

  async #goBack() {
    await this.#rescue();
    if (this.#state.found && !this.requests.signal.aborted)
      this.app.owner.act({ type: "back", cursor: this.#wayBack, aid: "undo" });
  }

  /**
   * The lock that the cards seen show, or else one among all the cards.
   * @param {import("./topics.js").Demonstrate} demonstrate
   */
  async #showWhy(demonstrate) {
    const { game } = this.app.owner;
    const index = this.#losingIndex;
    const cause = index === null ? t("Dead end.") : lostText(index, stepAt(viewNow(game, index), this.#moves[index]));
    for (const view of [viewNow(game), ...(hasEveryCard(game) ? [positionOf(game)] : [])]) {
      const lock = (await this.requests.ask(questions.findLock(view)))?.lock;
      if (this.requests.signal.aborted) return;
      const topic = lock && lockTopic(lock, game.variant, cause, 0);
      if (topic) return demonstrate(topic, asNeeded(view, viewNow(game), topic));
    }
    this.app.messages.say(t("Every way on was tried, and each one loses."));
  }

  /**
   * @param {import("./topics.js").Demonstrate} demonstrate
   * @returns {Overlay}
   */
  #notice(demonstrate) {
    const { game } = this.app.owner;
    const { found } = this.#state;
    const count = this.#moves.length - this.#wayBack;
    const wasHopeless = game.winnable === false || (found?.certain && found.lastWinnable === null);
    const label = found ? tn("Go back {count} move", "Go back {count} moves", count) : t("Go back");
    const mayShowCards =
      !this.#state.isLocked && !wasHopeless && hasEveryCard(game) && hiddenCards(viewNow(game)).includes(null);
    const canGoBack = !wasHopeless && this.#moves.length > 0;
    return {
      bar: {
        name: "dead-end",
        title: wasHopeless ? t("This deal could never be won.") : t("This game can no longer be won."),
        text: [{ ...choice(t("Why?"), "why"), note: mayShowCards ? t("may show hidden cards") : "" }],
        choices: canGoBack ? [choice(label, "go-back", true), endChoice()] : [choice(t("New game"), "new", true)],
      },
      actions: { why: () => this.#showWhy(demonstrate), "go-back": canGoBack && (() => this.#goBack()) },
      isResting: true,
    };
  }

  /**
   * The answer to "Can I still win?", where it is not the notice.
   * @param {Protocol.RescueReply} found
   * @returns {Overlay}
   */
  #answer({ lastWinnable }) {
    const { game } = this.app.owner;
    if (!hasEveryCard(game) || game.cursor > (lastWinnable ?? -1)) {
      const why = hasEveryCard(game)
        ? t("The search found neither a win nor proof that there is none.")
        : t("The cards that you know do not rule out a win.");
      return { bar: { name: "answer", title: t("Could not tell."), text: [why], choices: [] } };
    }
    const show = { ...choice(t("Show me a win"), "show-win"), note: game.counts ? t("earns no result") : "" };
    return { bar: { name: "answer", title: t("Yes, this game can still be won."), choices: [show] } };
  }

  /**
   * @param {import("./topics.js").Demonstrate} demonstrate
   * @returns {Overlay}
   */
  #landing(demonstrate) {
    const { game } = this.app.owner;
    const { found, moment } = this.#state;
    const mistake = game.moves[game.cursor];
    const step = stepAt(viewNow(game), mistake);
    if (!found?.certain) return { bar: { name: "landing", title: t("The game can be won from here."), choices: [] } };
    if (this.#losingIndex === null) {
      const text = [
        t("After it, the cards that you know rule out a win."),
        t("Another move may work, but that is no promise."),
      ];
      return {
        bar: { name: "landing", title: playedText(step, false), text, choices: [endChoice()] },
        light: { mistake },
      };
    }
    const { reason, light, why } = momentParts(mistake, moment, viewNow(game), positionOf(game));
    return {
      bar: { name: "landing", title: playedText(step, true), text: reason, choices: [] },
      light,
      ...(moment?.luck && { seeThrough: true }),
      actions: { why: why && (() => demonstrate(...why)) },
    };
  }

  /**
   * The notice, the answer or the landing, if there is one to show.
   * @param {import("./topics.js").Demonstrate} demonstrate
   * @returns {Overlay | null}
   */
  overlay(demonstrate) {
    const { found, isAsked, isClosed, isLandingClosed } = this.#state;
    if (isClosed) return null;
    /** @type {Overlay} */
    let overlay;
    if (this.isMet) overlay = this.#notice(demonstrate);
    else if (isAsked && found) overlay = this.#answer(found);
    else if (this.#isLanding && !isLandingClosed) overlay = this.#landing(demonstrate);
    else return null;
    const bar = overlay.bar && { ...overlay.bar, hasCross: true };
    return { ...overlay, bar, actions: { ...overlay.actions, dismiss: () => this.close() } };
  }
}
