// The mode in which the player plays their own game.

import * as questions from "../engine/questions.js";
import { positionOf, positionsOf } from "../game/replay.js";
import { statusOf } from "../rules/position.js";
import { isOver, played } from "../storage/format.js";
import { t } from "../text/translate.js";
import { closeChoice, waysOut } from "./bars.js";
import { Hinting } from "./hinting.js";
import { PositionRequests } from "./requests.js";
import { Rescuing } from "./rescuing.js";
import { Showing, sceneOf } from "./showing.js";

/** @param {SavedGame} game */
const placeOf = (game) => `${game.id} ${game.state === "lost"} ${played(game)}`;

/** @implements {Mode} */
export class Playing {
  /** @type {Mode["name"]} */
  name = "play";
  #place = "";
  /**
   * The titles of the bars that the player has closed in this position.
   * @type {Set<string>}
   */
  #closed = new Set();
  /**
   * Why Hint had no line.
   * @type {string | null}
   */
  #noHint = null;
  #couldFinish = false;
  /**
   * The games whose start has been sent to the solver.
   * @type {Set<string>}
   */
  #checked = new Set();

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    this.requests = new PositionRequests(app);
    this.hinting = new Hinting(app, this.requests);
    this.rescuing = new Rescuing(app, this.requests);
    app.owner.changed.on(({ cause }) => cause === "opened" && app.stage.goHome());
  }

  /** @param {AbortSignal} signal */
  enter(signal) {
    const { owner, stage, preferences } = this.app;
    signal.addEventListener("abort", () => this.requests.cancel());
    owner.changed.on(({ cause, before }) => {
      if (cause === "opened" || placeOf(owner.game) !== this.#place) this.#enterPosition(cause !== "opened");
      if (cause === "acted" && owner.game.cursor > (before?.cursor ?? 0) && !preferences.values.welcomed)
        preferences.change({ welcomed: true });
      stage.redraw();
    }, signal);
    preferences.changed.on(() => this.rescuing.watch(), signal);
    this.#enterPosition(false);
  }

  /** @param {boolean} isSameGame */
  #enterPosition(isSameGame) {
    const { app } = this;
    this.#couldFinish = isSameGame && this.#offersFinish();
    this.requests.cancel();
    this.requests = new PositionRequests(app);
    this.hinting = new Hinting(app, this.requests);
    this.rescuing = new Rescuing(app, this.requests);
    this.#place = placeOf(app.owner.game);
    this.#closed = new Set();
    this.#noHint = null;
    this.rescuing.watch();
    this.#checkStart(app.owner.game);
  }

  /** Whether to show Finish. It stays visible while the next position is being solved, so that it does not flicker. */
  #offersFinish() {
    return this.rescuing.finishing !== null || (this.#couldFinish && this.rescuing.isPending);
  }

  /**
   * Solves a deal that is on no list, to learn whether it can be won. This is not cancelled when the player leaves the
   * game, because the answer decides whether giving up counts as a loss.
   * @param {SavedGame} game
   */
  async #checkStart(game) {
    const { engine, owner, messages } = this.app;
    if (game.winnable !== null || this.#checked.has(game.id)) return;
    this.#checked.add(game.id);
    const reply = await engine.ask(questions.solve(positionsOf(game)[0]), new AbortController().signal);
    const verdict = reply?.verdicts[0];
    if (!verdict || verdict === "unknown") return;
    owner.actOn(game, { type: "verdict", winnable: verdict === "won" });
    if (game.id === owner.game.id && game.counts && verdict === "lost")
      messages.say(t("This deal cannot be won. Giving it up counts as no loss."));
  }

  /**
   * The bars that apply now, most urgent first, in two lists: those that take priority over a hint, and the rest.
   * @returns {(Bar | false | null)[][]}
   */
  #bars() {
    const { owner, preferences } = this.app;
    const { game } = owner;
    const newGame = { label: t("New game"), action: "new" };
    const review = { label: t("Review"), action: "review" };
    const givenUp =
      owner.bookmarks.givenUp().length > 0 && (game.state === "dealt" || owner.bookmarks.givenUp().includes(game.id));
    const undoGiveUp = givenUp && {
      title: t("You gave up a game."),
      choices: [{ label: t("Undo"), action: "take-up", primary: true }, closeChoice()],
    };
    if (game.state === "won")
      return [[{ title: t("Won."), choices: [{ ...newGame, primary: true }, review, closeChoice()] }], []];
    if (game.state === "lost")
      return [
        [
          undoGiveUp,
          { title: t("You gave up a game."), choices: [{ ...newGame, primary: true }, review, closeChoice()] },
        ],
        [],
      ];
    const stuck = statusOf(positionOf(game)) === "stuck" && { ...waysOut(game, true), title: t("No moves left.") };
    const noHint = this.#noHint && {
      ...waysOut(game, true),
      ...(this.#noHint === "none-exists"
        ? { title: t("No way forward."), text: [t("No moves can turn a card or finish a run from here.")] }
        : { title: t("No hint found."), text: [t("There may still be a way forward.")] }),
    };
    const borrowed = !game.counts &&
      game.state === "dealt" && {
        title: t("This game earns no result."),
        text: [t("It did not begin at the start of a deal.")],
        choices: [closeChoice()],
      };
    const welcome = !preferences.values.welcomed && {
      title: t("New to Scorpion?"),
      text: [t("Any face-up card moves onto the next higher card of its suit.")],
      choices: [
        { label: t("Learn by playing"), action: "lesson", primary: true },
        { label: t("Skip"), action: "dismiss" },
      ],
    };
    return [
      [this.rescuing.bar(), stuck, noHint || null],
      [undoGiveUp, borrowed, welcome],
    ];
  }

  async #hint() {
    this.#closed.clear();
    this.rescuing.told = null;
    const { requests } = this;
    const outlook = statusOf(positionOf(this.app.owner.game)) === "stuck" ? null : await this.hinting.ask();
    if (requests !== this.requests) return;
    this.#noHint = outlook;
    const warning = this.rescuing.bar();
    if (warning && !outlook) this.#closed.add(warning.title);
    this.app.stage.redraw();
  }

  /** @returns {Actions} */
  #actions() {
    const { app, rescuing } = this;
    const { owner, dealer, stage, dialogs } = app;
    const { game } = owner;
    const isOn = !isOver(game);
    const undoable = owner.bookmarks.givenUp();
    const takeUp =
      undoable.length > 0 &&
      (async () => {
        const taken = await dealer.takeUp(undoable.includes(game.id) ? game.id : undoable[undoable.length - 1]);
        return taken ? dealer.resume(taken) : stage.redraw();
      });
    /** @param {() => unknown} task */
    const asking = (task) =>
      isOn &&
      (() => {
        this.#closed.clear();
        return task();
      });
    /** @param {Rescue} found */
    const show = ({ verdict, moves }) => {
      if (verdict !== "won") return false;
      owner.act({ type: "show" });
      return stage.enter(new Showing(app, moves, "win"));
    };
    const restart = () => {
      if (!isOn) return dealer.playFrom(game, 0, "restart");
      owner.act({ type: "back", cursor: 0, aid: "restart" });
      return app.messages.say(t("Back at the start. Redo brings your moves back."));
    };
    const finishing = rescuing.finishing;
    const undoMove = () => owner.act({ type: "back", cursor: game.cursor - 1, aid: "undo" });
    const undoGiveUp = game.state !== "won" && game.state !== "playing" && takeUp;
    return {
      undo: isOn && game.cursor > 0 ? undoMove : undoGiveUp,
      redo:
        isOn && game.cursor < game.moves.length && (() => owner.act({ type: "move", move: game.moves[game.cursor] })),
      restart: (game.cursor > 0 || !isOn) && restart,
      hint: isOn && (() => this.#hint()),
      rescue: isOn && (() => dialogs.open("rescue")),
      "can-win": asking(() => rescuing.ask()),
      "take-back": asking(() => rescuing.takeBack()),
      "show-win": asking(() => rescuing.ask(show)),
      "take-up": takeUp,
      review: game.cursor > 0 && stage.everywhere["review-game"],
      share: stage.everywhere["share-game"],
      ...(isOn &&
        this.#offersFinish() && {
          finish: finishing !== null && (() => stage.enter(new Showing(app, finishing, "finish"))),
        }),
    };
  }

  /** @returns {Scene} */
  scene() {
    const { app } = this;
    const { owner, stage, preferences } = app;
    const scene = {
      ...sceneOf(owner.game),
      actions: this.#actions(),
      play: isOver(owner.game) ? null : (/** @type {string} */ move) => owner.act({ type: "move", move }),
    };
    const [pressing, idle] = this.#bars().map((bars) => bars.find((bar) => bar && !this.#closed.has(bar.title)));
    const hint = pressing ? null : this.hinting.scene((moves) => stage.enter(new Showing(app, moves, "hint")));
    if (hint) return { ...scene, ...hint, actions: { ...scene.actions, ...hint.actions } };
    const bar = pressing || idle;
    if (!bar) return scene;
    const dismiss = () => {
      this.#closed.add(bar.title);
      if (bar.choices[0].action === "lesson") preferences.change({ welcomed: true });
      stage.redraw();
    };
    return { ...scene, bar, actions: { ...scene.actions, dismiss } };
  }
}
