// The mode in which the player plays their own game.

import * as questions from "../engine/questions.js";
import { friendsGame } from "../game/friends.js";
import { asPlayed, hasEveryCard, lineOf, positionOf, viewNow } from "../game/replay.js";
import { statusOf } from "../rules/position.js";
import { isOver, isOwn, played } from "../storage/format.js";
import { resultText } from "../text/results.js";
import { t } from "../text/translate.js";
import { closeChoice, rescueChoice, waysOut } from "./bars.js";
import { Demonstration } from "./demonstration.js";
import { Hinting } from "./hinting.js";
import { Locking } from "./locking.js";
import { playAlong } from "./own-cards.js";
import { PositionRequests } from "./requests.js";
import { Rescuing } from "./rescuing.js";
import { Showing, sceneOf } from "./showing.js";

const MINUTE_MS = 60_000;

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
   * What is being played out over the game, and the title of its bar.
   * @type {{title: string, demonstration: Demonstration} | null}
   */
  #aside = null;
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
    this.locking = new Locking(app, this.requests);
    const { owner, dealer, stage, preferences, messages } = app;
    dealer.resumedInstead.on(() => messages.say(t("You had already begun this deal again. Here is that game.")));
    owner.changed.on(({ cause, before }) => {
      if (cause === "opened") stage.goHome();
      // A first move ends the welcome, even if it is made for the player, with another mode on the stage.
      if (cause === "acted" && owner.game.cursor > (before?.cursor ?? 0) && !preferences.values.welcomed)
        preferences.change({ welcomed: true });
    });
  }

  /** @param {AbortSignal} signal */
  enter(signal) {
    const { owner, dealer, stage, preferences } = this.app;
    // The offer to undo a give-up runs out even if nothing else happens.
    const expiry = setInterval(() => stage.action("take-up") && !dealer.givenUpHere() && stage.redraw(), MINUTE_MS);
    signal.addEventListener("abort", () => {
      clearInterval(expiry);
      this.requests.cancel();
      this.#endAside();
    });
    owner.changed.on(({ cause }) => {
      if (cause === "opened" || placeOf(owner.game) !== this.#place) this.#enterPosition(cause !== "opened");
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
    this.hinting = new Hinting(app, this.requests, this.hinting);
    this.rescuing = new Rescuing(app, this.requests);
    this.locking = new Locking(app, this.requests);
    this.#endAside();
    this.#place = placeOf(app.owner.game);
    this.#closed = new Set();
    this.#noHint = null;
    this.rescuing.watch();
    this.#checkStart(app.owner.game);
  }

  #endAside() {
    this.#aside?.demonstration.stop();
    this.#aside = null;
  }

  /**
   * @param {string} title
   * @param {import("./topics.js").Topic} topic
   */
  #demonstrate(title, topic, view = viewNow(this.app.owner.game)) {
    this.#endAside();
    this.#aside = { title, demonstration: new Demonstration(this.app, view, topic) };
    this.app.stage.redraw();
  }

  /** The lock that the player can see for themselves, if the game cannot go on. */
  #plainLock() {
    const isStuck = statusOf(positionOf(this.app.owner.game)) === "stuck";
    return isStuck || this.#noHint === "none-exists" ? this.locking.plainTopic() : null;
  }

  /** Unless Rescue has been asked, this keeps to the cards that the player knows. */
  async #showLock() {
    const plain = this.rescuing.bar() ? null : this.#plainLock();
    const found = plain ? { topic: plain, view: undefined } : await this.locking.askWithEveryCard();
    if (found) this.#demonstrate(t("The cards are locked."), found.topic, found.view);
    else if (!this.requests.signal.aborted) this.app.messages.say(t("No one lock shows it, but every way loses."));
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
    if (game.winnable !== null || isOwn(game) || this.#checked.has(game.id)) return;
    this.#checked.add(game.id);
    const reply = await engine.ask(questions.solve(asPlayed(lineOf(game)).start), new AbortController().signal);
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
    const { owner, dealer, preferences } = this.app;
    const { game } = owner;
    const newGame = { label: t("New game"), action: "new" };
    const result = { label: t("Result"), action: "result" };
    const undo = dealer.givenUpHere() !== undefined && { label: t("Undo"), action: "take-up", primary: true };
    if (game.state === "won") return [[{ title: t("Won."), choices: [{ ...newGame, primary: true }, result] }], []];
    if (game.state === "lost") {
      const choices = [...(undo ? [undo] : []), { ...newGame, primary: !undo }, result];
      return [[{ title: t("You gave up a game."), choices }], []];
    }
    const undoGiveUp = undo && {
      title: t("You gave up a game."),
      choices: [undo, { ...result, action: "given-up-result" }, closeChoice()],
    };
    const theirs = game.state === "dealt" && friendsGame(game);
    const challenge = theirs && {
      title: t("Your friend’s game to beat:"),
      text: [resultText(theirs), t("You see their moves when your game ends.")],
      choices: [closeChoice()],
    };
    const lock = this.#plainLock();
    const lockWords = lock?.chain.steps.length
      ? [{ label: t("Show why"), action: "show-lock" }]
      : (lock?.afterwards ?? []);
    const end = game.counts && game.state === "playing" && { label: t("End the game"), action: "give-up" };
    const isStuck = statusOf(positionOf(game)) === "stuck";
    const stuck = isStuck && {
      ...waysOut(game, rescueChoice()),
      title: t("No moves left."),
      text: [...lockWords, end],
    };
    const noHint = this.#noHint && {
      ...waysOut(game, rescueChoice()),
      ...(this.#noHint === "none-exists"
        ? {
            title: t("No way forward."),
            text: [t("No moves can turn a card or finish a run from here."), ...lockWords, end],
          }
        : { title: t("No hint found."), text: [t("There may still be a way forward.")] }),
    };
    const borrowed = !game.counts &&
      game.state === "dealt" && {
        title: t("This game earns no result."),
        text: [
          isOwn(game)
            ? t("Make each move here too, and say which card it shows.")
            : t("It did not begin at the start of a deal."),
        ],
        choices: [closeChoice()],
      };
    const welcome = !preferences.values.welcomed && {
      title: t("New to Scorpion?"),
      text: [
        t("Any face-up card moves onto the next higher card of its suit."),
        { label: t("Import your games"), action: "import" },
      ],
      choices: [
        { label: t("Learn by playing"), action: "lesson", primary: true },
        { label: t("Skip"), action: "dismiss" },
      ],
    };
    return [
      [this.rescuing.bar(), stuck, noHint || null],
      [undoGiveUp, borrowed, challenge, welcome],
    ];
  }

  async #hint() {
    this.#endAside();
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

  /** @param {string} move */
  #play(move) {
    const { owner } = this.app;
    return isOwn(owner.game) ? playAlong(this.app, [move]) : owner.act({ type: "move", move });
  }

  /** @returns {Actions} */
  #actions() {
    const { app, rescuing } = this;
    const { owner, dealer, stage, dialogs } = app;
    const { game } = owner;
    const isOn = !isOver(game);
    const givenUp = dealer.givenUpHere();
    const takeUp =
      givenUp !== undefined &&
      (async () => {
        const taken = await dealer.takeUp(givenUp);
        return taken ? dealer.resume(taken) : stage.redraw();
      });
    /** @param {() => unknown} task */
    const asking = (task) =>
      isOn &&
      (() => {
        this.#closed.clear();
        this.#endAside();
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
    /** @param {Actions[string]} action */
    const onceKnown = (action) =>
      hasEveryCard(game) ? action : () => app.messages.say(t("That needs every card. Play on until all are known."));
    const finishing = rescuing.finishing;
    const undoMove = () => owner.act({ type: "back", cursor: game.cursor - 1, aid: "undo" });
    const undoGiveUp = game.state !== "won" && game.state !== "playing" && takeUp;
    return {
      undo: isOn && game.cursor > 0 ? undoMove : undoGiveUp,
      redo:
        isOn && game.cursor < game.moves.length && (() => owner.act({ type: "move", move: game.moves[game.cursor] })),
      restart: (game.cursor > 0 || !isOn) && restart,
      hint: isOn && (() => this.#hint()),
      rescue: isOn && onceKnown(() => dialogs.open("rescue")),
      "can-win": asking(() => rescuing.ask()),
      "take-back": asking(() => rescuing.takeBack()),
      "show-win": statusOf(positionOf(game)) !== "stuck" && asking(() => rescuing.ask(show)),
      "show-lock": () => this.#showLock(),
      "take-up": takeUp,
      "give-up": isOn && (() => dealer.giveUp(game).then(stage.action("result"))),
      review: game.cursor > 0 && onceKnown(stage.everywhere["review-game"]),
      share: stage.everywhere["share-game"],
      ...(isOn &&
        this.#offersFinish() && {
          finish: finishing !== null && (() => stage.enter(new Showing(app, finishing, "finish"))),
        }),
    };
  }

  /**
   * @param {Scene} scene the game's own
   * @param {{title: string, demonstration: Demonstration}} aside
   * @returns {Scene}
   */
  #asideScene(scene, { title, demonstration }) {
    const back = () => {
      this.#endAside();
      this.app.stage.redraw();
    };
    const choices = [{ label: t("Back to the game"), action: "dismiss", primary: true }];
    return {
      ...scene,
      ...demonstration.overlay(scene.moves),
      bar: { title, text: demonstration.text, choices },
      actions: { ...scene.actions, undo: back, redo: false, finish: undefined, dismiss: back },
    };
  }

  /** @returns {Scene} */
  scene() {
    const { app } = this;
    const { owner, stage, preferences } = app;
    const { game } = owner;
    const scene = {
      ...sceneOf(owner.game),
      actions: this.#actions(),
      play: isOver(owner.game) ? null : (/** @type {string} */ move) => this.#play(move),
    };
    if (this.#aside) return this.#asideScene(scene, this.#aside);
    const [pressing, idle] = this.#bars().map((bars) => bars.find((bar) => bar && !this.#closed.has(bar.title)));
    const hint = pressing
      ? null
      : this.hinting.scene(
          (moves) => (hasEveryCard(game) ? stage.enter(new Showing(app, moves, "hint")) : playAlong(app, moves)),
          (title, topic) => this.#demonstrate(title, topic),
        );
    if (hint) return { ...scene, ...hint, actions: { ...scene.actions, ...hint.actions } };
    const bar = pressing || idle;
    if (!bar || game.state === "lost") return { ...scene, bar: bar || null };
    const dismiss = () => {
      this.#closed.add(bar.title);
      if (bar.choices[0].action === "lesson") preferences.change({ welcomed: true });
      stage.redraw();
    };
    const lock = pressing && !this.rescuing.bar() ? this.#plainLock() : null;
    const light = { cards: lock && !lock.chain.steps.length ? lock.cards : [] };
    return { ...scene, bar, light, actions: { ...scene.actions, dismiss } };
  }
}
