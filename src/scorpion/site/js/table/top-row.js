// The row above the columns, which holds the reserve and the finished runs. Its id in the page is "shelf".

import { setAttribute } from "../lib/dom.js";
import { cardName, listText, namedSuits } from "../text/names.js";
import { t } from "../text/translate.js";
import { back, pictured } from "./pieces.js";

export class TopRow {
  #held = "";

  /**
   * @param {HTMLElement} reserve
   * @param {HTMLElement} runs
   */
  constructor(reserve, runs) {
    this.reserve = reserve;
    this.runs = runs;
    this.pile = /** @type {HTMLElement} */ (reserve.firstElementChild);
  }

  /**
   * Where a suit's finished run lies.
   * @param {View | undefined} view
   * @param {string} suit
   * @returns {Element | undefined}
   */
  runOf(view, suit) {
    return this.runs.children[view?.finished.indexOf(suit) ?? -1];
  }

  /**
   * @param {View} view
   * @param {number} wait how long a new run stays out of sight, while its cards fly in
   */
  draw({ reserve, finished }, wait) {
    const known = reserve.flatMap((card) => (card ? cardName(card) : []));
    if (this.#held !== JSON.stringify(reserve)) this.pile.replaceChildren(...reserve.map(back));
    this.#held = JSON.stringify(reserve);
    this.reserve.classList.toggle("dealt", !reserve.length);
    this.reserve.classList.toggle("spread", known.length > 0);
    const label = known.length
      ? t("Deal the reserve, which holds {cards}", { cards: listText(known) })
      : t("Deal the reserve");
    setAttribute(this.reserve, "aria-label", reserve.length ? label : t("Reserve, already dealt"));
    for (const [i, run] of [...this.runs.children].entries()) {
      const suit = finished[i] ?? "";
      if ((run.getAttribute("data-suit") ?? "") === suit) continue;
      run.setAttribute("data-suit", suit);
      run.replaceChildren(suit && pictured(`K${suit}`));
      if (wait) run.firstElementChild?.animate({ opacity: [0, 0] }, wait);
    }
    setAttribute(
      this.runs,
      "aria-label",
      finished.length ? t("Finished runs: {suits}", { suits: namedSuits(finished) }) : t("No finished runs"),
    );
  }
}
