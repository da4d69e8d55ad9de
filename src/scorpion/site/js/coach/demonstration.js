// Playing a topic's moves on the table, one at a time, without changing the game or showing an unknown card.

import { DEAL } from "../cards/cards.js";
import { hiddenCards, playAll, standIn, viewOf } from "../rules/position.js";
import { stepsTold } from "../text/coaching.js";
import { t } from "../text/translate.js";
import { choice } from "./bars.js";

const PAUSE_MS = 650;
/** A long chain goes faster, since nobody follows each of its moves. */
const LONG_CHAIN = 6;

/**
 * A view with these cards in its face-down places.
 * @param {View} view
 * @param {string[]} cards column by column, and then the reserve
 * @returns {View}
 */
function withHidden(view, [...cards]) {
  const columns = view.columns.map(({ down, up }) => ({ down: cards.splice(0, down.length), up }));
  return { ...view, columns, reserve: cards };
}

/**
 * A topic's moves, and the view before and after each.
 * @param {View} view where it starts
 * @param {Topic} topic
 */
function scriptOf(view, topic) {
  const start = standIn(view);
  const unnamed = hiddenCards(start).filter((card) => !hiddenCards(view).includes(card));
  // A single unknown card can be worked out, and the engine may have moved it.
  const unknown = unnamed.length > 1 ? unnamed : [];
  // A reserve that is not known is only pointed at.
  const isReserveUnknown = start.reserve.some((card) => unknown.includes(card));
  const moves = topic.chain.steps.map(({ move }) => move).filter((move) => !(move === DEAL && isReserveUnknown));
  const views = playAll(start, moves).map((position) => {
    const seen = viewOf(position, (card) => !unknown.includes(card));
    // An unknown card that a move would turn stays face down.
    const columns = seen.columns.map(({ down, up }) =>
      unknown.includes(up[0]) ? { down: [...down, null], up: [] } : { down, up },
    );
    return { ...seen, columns };
  });
  return { topic, moves, views };
}

/**
 * A view with every card would give them all away. This keeps those that the player knows, and those that a topic names
 * or turns.
 * @param {View} view
 * @param {View} known
 * @param {Topic} topic
 */
export function asNeeded(view, known, { chain, named = [] }) {
  const position = standIn(view);
  const moves = chain.steps.map(({ move }) => move);
  const stayHidden = hiddenCards(playAll(position, moves)[moves.length]);
  const isNeeded = (/** @type {string} */ card) =>
    hiddenCards(known).includes(card) || named.includes(card) || !stayHidden.includes(card);
  return viewOf(position, (card) => hiddenCards(view).includes(card) && isNeeded(card));
}

/** A mode has one of these, which shows at most one topic at a time. */
export class Demonstration {
  #timer = 0;
  #state;

  /** @param {Pick<App, "stage" | "dialogs" | "glideTime">} app */
  constructor(app) {
    this.app = app;
    this.#state = app.stage.state({
      script: /** @type {ReturnType<typeof scriptOf> | null} */ (null),
      shown: 0,
      page: 0,
    });
  }

  /**
   * @param {Topic} topic
   * @param {View} view where it starts
   * @param {number} [shown] how many of the moves are on the table already
   */
  start(topic, view, shown = 0) {
    const script = scriptOf(topic.hidden ? withHidden(view, topic.hidden) : view, topic);
    Object.assign(this.#state, { script, shown: Math.min(shown, script.moves.length), page: 0 });
    this.#schedule(2);
  }

  stop() {
    clearTimeout(this.#timer);
    this.#state.script = null;
  }

  /** @param {number} pauses */
  #schedule(pauses) {
    const count = this.#state.script?.moves.length ?? 0;
    const step = () => {
      if (!this.app.dialogs.isOpen()) this.#state.shown += 1;
      this.#schedule(1);
    };
    clearTimeout(this.#timer);
    const pause = count > LONG_CHAIN ? PAUSE_MS / 3 : PAUSE_MS;
    if (this.#state.shown < count) this.#timer = setTimeout(step, pauses * pause + this.app.glideTime());
  }

  /**
   * The topic on show, with its words so far, their actions, and what to draw in place of the scene's own table; or
   * null. Its pages follow its moves.
   * @param {string[]} movesBefore those that led to the start
   */
  onShow(movesBefore) {
    const { script, shown, page } = this.#state;
    if (!script) return null;
    const { topic, moves, views } = script;
    const { chain, isWorse, cards, text, pages = [], sequel } = topic;
    const isOver = shown === moves.length;
    const open = isOver ? pages[page] : undefined;
    /** @type {Pick<Scene, "view" | "moves" | "light" | "play" | "seeThrough">} */
    const table = {
      view: views[shown],
      moves: [...movesBefore, ...moves.slice(0, shown)],
      light: {
        chain: shown ? chain.steps.slice(shown, shown + 1) : stepsTold(chain),
        isWorse,
        cards: open?.cards ?? (isOver ? cards : []),
      },
      play: null,
      seeThrough: true,
    };
    const hasMore = open && page + 1 < pages.length;
    const hasSequel = sequel && !hasMore && isOver;
    /** @type {Passage} */
    const words = [
      ...(page ? [] : text),
      ...(open?.text ?? []),
      page > 0 && choice(t("Back"), "show-previous"),
      hasMore && choice(t("Why no gap?"), "show-next"),
      hasSequel && choice(sequel.link ?? "", "show-sequel"),
    ];
    /** @type {Actions} */
    const actions = {
      "show-previous": page > 0 && (() => (this.#state.page = page - 1)),
      "show-next": hasMore && (() => (this.#state.page = page + 1)),
      "show-sequel": hasSequel && (() => this.start(sequel, views[0])),
    };
    return { topic, text: words, table, actions };
  }
}
