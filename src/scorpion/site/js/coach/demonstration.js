// Playing a topic's moves on the table, one at a time, without changing the game or showing an unknown card.

import { DEAL } from "../cards/cards.js";
import { hiddenCards, playAll, standIn, unseenCards, viewOf } from "../rules/position.js";
import { stepsSpeltOut } from "../text/coaching.js";
import { t } from "../text/translate.js";
import { choice } from "./bars.js";

const PAUSE_MS = 650;
/** A long chain goes faster, since nobody follows each of its moves. */
const LONG_CHAIN = 6;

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
   */
  start(topic, view) {
    const script = scriptOf(view, topic);
    Object.assign(this.#state, { script, shown: topic.isAtOnce ? script.moves.length : 0, page: 0 });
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
   * What lies over the scene while a topic is on show; or null. Its pages follow its moves.
   * @param {string[]} movesBefore those that led to the start
   * @returns {Overlay | null}
   */
  onShow(movesBefore) {
    const { script, shown, page } = this.#state;
    if (!script) return null;
    const { topic, moves, views } = script;
    const { chain, cards, text } = topic;
    // A further page may name cards that the table keeps hidden.
    const unseen = unseenCards(views[shown]);
    const pages = (topic.pages ?? []).filter((each, i) => !i || !each.cards.some((card) => unseen.includes(card)));
    const isOver = shown === moves.length;
    const open = isOver ? pages[page] : undefined;
    /** @type {Pick<Scene, "view" | "moves" | "light" | "play" | "seeThrough">} */
    const table = {
      view: views[shown],
      moves: [...movesBefore, ...moves.slice(0, shown)],
      light: {
        chain: shown ? chain.steps.slice(shown, shown + 1) : stepsSpeltOut(chain),
        isWorse: true,
        cards: open?.cards ?? (isOver ? cards : []),
      },
      play: null,
      seeThrough: true,
    };
    const hasMore = open && page + 1 < pages.length;
    /** @type {Passage} */
    const words = [
      ...(page ? [] : text),
      ...(open?.text ?? []),
      page > 0 && choice(t("Back"), "show-previous"),
      hasMore && choice(t("Why no gap?"), "show-next"),
    ];
    const back = () => this.stop();
    return {
      ...table,
      bar: {
        name: "demonstration",
        title: topic.title,
        text: words,
        choices: [choice(t("Done"), "dismiss", true)],
      },
      actions: {
        "show-previous": page > 0 && (() => (this.#state.page = page - 1)),
        "show-next": hasMore && (() => (this.#state.page = page + 1)),
        undo: back,
        redo: false,
        finish: undefined,
        dismiss: back,
      },
    };
  }
}
