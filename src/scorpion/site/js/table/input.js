// Turns taps, drops and key presses into moves. All three share one selected card.

import { columnOf, DEAL, groupOf, lowerOf, partsOf, targetOf } from "../cards/cards.js";
import { named } from "../text/names.js";
import { remarkText } from "../text/problems.js";
import { t, tn } from "../text/translate.js";
import { shake } from "./motion.js";

export class MoveInput {
  /** @type {string | null} */
  selected = null;
  /**
   * Null while the cards cannot be played.
   * @type {Destinations | null}
   */
  destinations = null;
  /** @type {HTMLElement | undefined} */
  #pressed;

  /**
   * @param {import("./board.js").Board} board
   * @param {import("./table.js").Options} options
   */
  constructor(board, options) {
    this.board = board;
    this.options = options;
    board.drawn.on(() => this.#draw());
  }

  /**
   * Where a card can usefully go, best first.
   * @param {string} card
   */
  placesFor(card) {
    return (this.destinations?.useful ?? []).flatMap((move) => (move.startsWith(card) ? Number(move[3]) : []));
  }

  /**
   * @param {string} card
   * @param {number} column
   */
  isLegal(card, column) {
    return this.destinations?.refusal(`${card}-${column}`) === null;
  }

  #draw() {
    const { board, selected } = this;
    const elements = (/** @type {string[]} */ cards) => cards.map((card) => board.elementOf(card));
    board.mark("selected", elements(selected ? groupOf(board.view, selected) : []));
    this.#pressed?.setAttribute("aria-pressed", "false");
    this.#pressed = board.elementOf(selected);
    this.#pressed?.setAttribute("aria-pressed", "true");
    const useful = this.options.settings.markMovable ? (this.destinations?.useful ?? []) : [];
    const moves = useful.flatMap((move) => partsOf(move) ?? []);
    const builders = moves.filter(({ column }) => board.view.columns[column - 1].up.length).map(({ card }) => card);
    board.mark("movable", elements(moves.map(({ card }) => card)));
    // In Wasp a gap lets every card move, so those that have nowhere else to go are marked more faintly.
    board.mark("gap-only", elements(moves.map(({ card }) => card).filter((card) => !builders.includes(card))));
  }

  /**
   * Lights the card that one goes on, and the card that goes on it. A card that is picked up comes first.
   * @param {string | null} pointedAt
   */
  showNeighbours(pointedAt) {
    const card = this.selected ?? pointedAt;
    this.board.mark("goes-on", [card !== null && this.board.elementOf(targetOf(card))]);
    this.board.mark("comes-here", [card !== null && this.board.elementOf(lowerOf(card))]);
  }

  /** @param {string} card */
  describeNeighbours(card) {
    const where = (/** @type {string | null} */ other) => ({
      other: named(other),
      column: columnOf(this.board.view, other),
    });
    const target = where(targetOf(card));
    const lower = where(lowerOf(card));
    const goes = target.column
      ? t("It goes on the {other} in column {column}.", target)
      : t("It goes on a hidden card.");
    const takes = lower.column ? t("It takes the {other} from column {column}.", lower) : t("It takes a hidden card.");
    return [
      card[0] === "K" ? remarkText({ code: "king-needs-gap" }) : goes,
      card[0] === "A" ? remarkText({ code: "on-ace" }) : takes,
    ].join(" ");
  }

  /** @param {string | null} card */
  #select(card) {
    if (this.selected && this.destinations?.isUnseen(targetOf(this.selected) ?? "")) this.options.say("");
    this.selected = card;
    this.#draw();
    this.showNeighbours(null);
    if (!card) return;
    const others = groupOf(this.board.view, card).length - 1;
    const values = { card: named(card) };
    const words = others
      ? tn("Picked up the {card} with {count} card.", "Picked up the {card} with {count} cards.", others, values)
      : t("Picked up the {card}.", values);
    this.options.announce(words);
    const target = targetOf(card);
    if (target && this.destinations?.isUnseen(target))
      this.options.say(t("It goes on the {other}, which you have not seen yet.", { other: named(target) }));
  }

  /**
   * @param {string} card
   * @param {Remark} why
   */
  refuse(card, why) {
    this.options.refused(remarkText(why));
    if (this.options.glideTime())
      for (const each of groupOf(this.board.view, card)) shake(/** @type {HTMLElement} */ (this.board.elementOf(each)));
  }

  /**
   * @param {string} card
   * @param {number} column
   */
  #try(card, column) {
    const move = `${card}-${column}`;
    const why = this.destinations?.refusal(move);
    this.#select(null);
    if (why) this.refuse(card, why);
    else this.destinations?.play(move);
  }

  /** @param {string} card */
  #moveToBestPlace(card) {
    const { view } = this.board;
    const target = targetOf(card);
    const place = this.placesFor(card)[0];
    const column = place ?? columnOf(view, target);
    if (column && column !== columnOf(view, card)) this.#try(card, column);
    else {
      this.#select(null);
      this.refuse(card, column ? { code: "same-column", card: target } : { code: "nowhere", card });
    }
    if (!place) this.showNeighbours(card);
  }

  /**
   * Whether a tap here would move a card, and not just pick one up.
   * @param {Spot} spot
   */
  wouldMove({ column, card }) {
    if (this.selected && this.isLegal(this.selected, column)) return true;
    const sends = card === this.selected || this.options.settings.singleTap;
    return sends && card !== null && !this.board.isFolded(card) && this.placesFor(card).length > 0;
  }

  /**
   * @param {Spot} spot
   * @param {boolean} [onPile] false for the bare table below a column
   */
  tap({ column, card }, onPile = true) {
    const { board, selected: held } = this;
    const isLegal = held !== null && this.isLegal(held, column);
    if ((!isLegal && board.unfold([card])) || !this.destinations) return;
    if (held && isLegal) return this.#try(held, column);
    const canMove = card !== null && this.placesFor(card).length > 0;
    if (card && (card === held || (canMove && this.options.settings.singleTap))) return this.#moveToBestPlace(card);
    if (!held || column === columnOf(board.view, held)) return card ? this.#select(card) : this.putDown();
    // A tap on the bare table, or on a buried card, is a change of mind and not a wrong move.
    const isBuried = card !== null && card !== targetOf(held) && groupOf(board.view, card).length > 1;
    if (!onPile || isBuried) return this.#select(card);
    this.#try(held, column);
    return this.#select(canMove ? card : null);
  }

  /**
   * @param {string} card
   * @param {number} column 0 if it fell on none
   */
  drop(card, column) {
    if (!column) this.refuse(card, { code: "off-table" });
    else if (column !== columnOf(this.board.view, card)) this.#try(card, column);
  }

  dealReserve() {
    if (this.board.view.reserve.length) this.destinations?.play(DEAL);
  }

  /** Clears the selection, and returns whether a card was selected. */
  putDown() {
    const wasHeld = this.selected !== null;
    if (wasHeld) this.options.announce(t("Put down."));
    this.#select(null);
    this.board.refold();
    return wasHeld;
  }
}
