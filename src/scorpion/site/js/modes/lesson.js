// The mode that teaches by doing: five moves, each of which shows one rule.

import { choice } from "../coach/bars.js";
import { VARIANTS } from "../generated/variants.js";
import { playAll, viewOf } from "../rules/position.js";
import { tally } from "../text/names.js";
import { t } from "../text/translate.js";

const PILES = ["3C|5H 4H 3H 2H", "JD|9C", "4S|2D", "|KH QH JH TH 9H 8H", "QD|7H", "|6H KS", "|8S JC"];
const MOVES = ["7H-4", "6H-4", "KS-6", "deal", "5H-4"];

/** @param {boolean} isWasp */
const instructions = (isWasp) => [
  [t("Build down in suit."), t("Tap the 7 of hearts, then the 8 of hearts. Or drag it there.")],
  [t("A buried card moves too."), t("Put the 6 of hearts on the 7. Whatever lies on it comes along.")],
  [
    isWasp ? t("An empty column takes any card.") : t("An empty column takes a King."),
    t("Move the King of spades to the gap."),
  ],
  [t("The reserve is dealt just once."), t("The Ace of hearts is still missing. Tap the reserve.")],
  [t("A run from King to Ace leaves."), t("Put the 5 of hearts on the 6.")],
  [t("That is the whole game."), t("Finish all four suits to win. If you are stuck, try Hint.")],
];

/** @implements {Mode} */
export class Lesson {
  /** @type {Mode["name"]} */
  name = "lesson";
  #state;

  /**
   * @param {App} app
   * @param {number} done how many of its moves have been made
   * @param {() => unknown} goOn to the course
   */
  constructor(app, done, goOn) {
    this.goOn = goOn;
    this.app = app;
    this.isWasp = VARIANTS[app.owner.game.variant].anyCardFillsGap;
    this.#state = app.stage.state({ done });
    const columns = PILES.map((pile) => {
      const [down, up] = pile.split("|").map((cards) => cards.split(" ").filter(Boolean));
      return { down, up };
    });
    this.positions = playAll(
      { variant: this.isWasp ? "wasp" : "scorpion", columns, reserve: ["AH", "6D", "TS"], finished: [] },
      MOVES,
    );
  }

  /** @returns {Mode["bookmark"]} */
  get bookmark() {
    return ["lesson", this.#state.done];
  }

  enter() {
    this.app.preferences.change({ welcomed: true });
  }

  /** @param {number} done */
  #goTo(done) {
    this.#state.done = done;
  }

  /** @returns {Scene} */
  scene() {
    const { stage, messages } = this.app;
    const { done } = this.#state;
    const [title, text] = instructions(this.isWasp)[done];
    const move = MOVES[done];
    return {
      key: "lesson",
      variant: this.positions[0].variant,
      game: null,
      source: null,
      caption: [t("Lesson"), move ? tally(done + 1, MOVES.length) : ""],
      view: viewOf(this.positions[done], () => false),
      moves: MOVES.slice(0, done),
      seeThrough: false,
      play: move
        ? (made) => (made === move ? this.#goTo(done + 1) : messages.say(t("Make the lit move first.")))
        : null,
      light: { hint: move },
      bar: {
        name: "lesson",
        title,
        text: [text],
        choices: [
          choice(move ? t("Skip") : t("Start playing"), "dismiss", !move),
          ...(move ? [] : [choice(t("Learn to win"), "puzzle-next")]),
        ],
      },
      actions: {
        undo: done > 0 && (() => this.#goTo(done - 1)),
        restart: done > 0 && (() => this.#goTo(0)),
        "puzzle-next": this.goOn,
        dismiss: () => stage.goHome(),
      },
    };
  }
}
