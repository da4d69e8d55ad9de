// The mode in which the player plays their own game.

import { choice, deadEndBar, endBar, idleBars, lockBar, unseenBar } from "../coach/bars.js";
import { Demonstration } from "../coach/demonstration.js";
import { Hint } from "../coach/hint.js";
import { Lock } from "../coach/lock.js";
import { playAlong } from "../coach/own-cards.js";
import { PositionRequests } from "../coach/requests.js";
import { Rescue } from "../coach/rescue.js";
import { LineList, stopsAlong, timelineOf } from "../coach/timeline.js";
import { lockSummary, lockTopic, summaryCards } from "../coach/topics.js";
import { moveToRedo } from "../game/lines.js";
import { hasEveryCard, positionOf, viewNow } from "../game/replay.js";
import { statusOf } from "../rules/position.js";
import { isOver, isOwn, played } from "../storage/format.js";
import { t } from "../text/translate.js";
import { Showing, sceneOf } from "./showing.js";

const MINUTE_MS = 60_000;

/** @param {SavedGame} game */
const placeOf = (game) => `${game.id} ${game.position} ${game.state === "lost"} ${played(game)}`;

/** @param {SavedGame} game */
const isStuck = (game) => statusOf(positionOf(game)) === "stuck";

/**
 * The coach's helpers for the position on the table.
 * @param {App} app
 * @param {{hint: Hint, rescue: Rescue, lock: Lock}} [before] those of the last position in the same game
 */
function helpersFor(app, before) {
  const requests = new PositionRequests(app);
  return {
    place: placeOf(app.owner.game),
    requests,
    hint: new Hint(app, requests, before?.hint),
    rescue: new Rescue(app, requests, before?.rescue),
    lock: new Lock(app, requests, before?.lock),
  };
}

/** @implements {Mode} */
export class Playing {
  /** @type {Mode["name"]} */
  name = "play";
  #state;
  #demonstration;
  #lines;

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    this.#demonstration = new Demonstration(app);
    this.#lines = new LineList(app);
    this.#state = app.stage.state({
      here: helpersFor(app),
      /** The bars that the player has closed in this position. */
      closed: /** @type {BarName[]} */ ([]),
      shownFrom: 0,
      /** What the player has opened from the tally. */
      opened: /** @type {"timeline" | "unseen" | null} */ (null),
      /** The id of the game whose give-up can be undone from here. */
      givenUp: /** @type {string | undefined} */ (undefined),
    });
  }

  /** @param {AbortSignal} signal */
  enter(signal) {
    const { owner, dealer, dialogs, preferences } = this.app;
    const state = this.#state;
    const checkGiveUp = () => (state.givenUp = dealer.givenUpHere());
    // The offer to undo a give-up runs out even if nothing else happens.
    const expiry = setInterval(checkGiveUp, MINUTE_MS);
    signal.addEventListener("abort", () => {
      clearInterval(expiry);
      state.here.requests.cancel();
      this.#demonstration.stop();
    });
    /** @param {boolean} isOpened */
    const follow = (isOpened) => {
      if (isOpened || placeOf(owner.game) !== state.here.place) this.#enterPosition(isOpened);
      state.here.hint.catchUp();
      checkGiveUp();
    };
    owner.changed.on(({ cause }) => follow(cause === "opened"), signal);
    dialogs.changed.on(checkGiveUp, signal);
    preferences.changed.on(() => state.here.rescue.watch(), signal);
    follow(true);
  }

  /** @param {boolean} isOpened */
  #enterPosition(isOpened) {
    const state = this.#state;
    state.here.requests.cancel();
    state.here = helpersFor(this.app, isOpened ? undefined : state.here);
    this.#demonstration.stop();
    state.closed = [];
    if (isOpened || state.opened === "unseen") state.opened = null;
    state.here.rescue.watch();
    if (!isOver(this.app.owner.game)) state.here.lock.look();
    if (isStuck(this.app.owner.game)) state.here.lock.lookFurther();
  }

  /** Makes way for the answer to a new question. */
  #clear() {
    this.#demonstration.stop();
    this.#state.closed = [];
    this.#state.opened = null;
  }

  /** @param {"timeline" | "unseen"} name */
  #toggle(name) {
    const { game } = this.app.owner;
    this.#demonstration.stop();
    this.#state.opened = this.#state.opened === name ? null : name;
    if (this.#state.opened === "timeline") this.#lines.look(game, game.moves);
  }

  /** @param {BarName} name */
  #close(name) {
    this.#state.closed = [...this.#state.closed, name];
    if (name === "lock" || name === "dead-end") this.#state.here.lock.passOver();
    if (name === "welcome") this.app.preferences.change({ welcomed: true });
  }

  async #hint() {
    const { hint, rescue, lock, requests } = this.#state.here;
    this.#clear();
    rescue.forgetAnswer();
    lock.passOver();
    if (!isStuck(this.app.owner.game)) await hint.ask();
    if (requests.signal.aborted) return;
    if (hint.isKnownLost) lock.lookFurther();
    if (!hint.noLine && rescue.bar()) this.#close("rescue");
  }

  /**
   * @param {Topic} topic
   * @param {View} view where it starts
   * @param {number} from after how many of the game's moves that is
   */
  #demonstrate(topic, view, from) {
    this.#state.shownFrom = from;
    this.#demonstration.start(topic, view);
  }

  /** This keeps to the cards that the player knows, unless they show no lock and Rescue has been asked. */
  async #showLock() {
    const { lock, rescue, requests } = this.#state.here;
    const { game } = this.app.owner;
    const plain = lock.formed || !rescue.bar() ? lock.plain : null;
    const found = plain
      ? { topic: lockTopic(plain, game.variant, 0), view: viewNow(game), from: game.cursor }
      : await lock.askWithEveryCard();
    if (found) this.#demonstrate(found.topic, found.view, found.from);
    else if (!requests.signal.aborted) this.app.messages.say(t("No one lock shows it, but every way loses."));
  }

  /** @param {string} id */
  async #takeUp(id) {
    const { dealer } = this.app;
    const taken = await dealer.takeUp(id);
    if (taken) await dealer.resume(taken);
    this.#state.givenUp = dealer.givenUpHere();
  }

  #restart() {
    const { owner, dealer, messages } = this.app;
    if (isOver(owner.game)) return dealer.playFrom(owner.game, 0, "restart");
    owner.act({ type: "back", cursor: 0, aid: "restart" });
    return messages.say(t("Back at the start. Redo brings your moves back."));
  }

  /** @param {Protocol.RescueReply} found */
  #showWin({ verdict, moves }) {
    if (verdict !== "won") return false;
    this.app.owner.act({ type: "show" });
    return this.app.stage.enter(new Showing(this.app, moves, "win"));
  }

  /** @returns {Actions} */
  #actions() {
    const { app } = this;
    const { owner, dealer, stage, dialogs } = app;
    const { game } = owner;
    const { here, givenUp } = this.#state;
    const { rescue } = here;
    const isOn = !isOver(game);
    const takeUp = givenUp !== undefined && (() => this.#takeUp(givenUp));
    /** @param {() => unknown} task */
    const asking = (task) =>
      isOn &&
      (() => {
        this.#clear();
        return task();
      });
    /** @param {Actions["review"]} action */
    const onceKnown = (action) =>
      hasEveryCard(game) ? action : () => app.messages.say(t("That needs every card. Play on until all are known."));
    const { finishing } = rescue;
    const backTo = (/** @type {number} */ cursor) => () => owner.act({ type: "back", cursor, aid: "undo" });
    const { wayBack } = here.lock;
    const move = isOwn(game) ? game.moves[game.cursor] : moveToRedo(game);
    return {
      undo: isOn && game.cursor > 0 ? backTo(game.cursor - 1) : ["dealt", "lost"].includes(game.state) && takeUp,
      redo: isOn && move !== undefined && (() => owner.act({ type: "move", move })),
      "before-lock": isOn && wayBack !== null && (() => here.lock.goBack(wayBack)),
      timeline: isOn && game.tree !== "" && (() => this.#toggle("timeline")),
      unseen: () => this.#toggle("unseen"),
      restart: (game.cursor > 0 || !isOn) && (() => this.#restart()),
      hint: isOn && (() => this.#hint()),
      rescue: isOn && onceKnown(() => dialogs.open("rescue")),
      "can-win": asking(() => rescue.ask()),
      "take-back": asking(() => rescue.takeBack()),
      "show-win": !isStuck(game) && asking(() => rescue.ask((found) => this.#showWin(found))),
      "show-lock": () => this.#showLock(),
      "take-up": takeUp,
      "give-up": isOn && (() => dealer.giveUp(game).then(stage.action("result"))),
      review: game.cursor > 0 && stage.everywhere["review-game"],
      share: stage.everywhere["share-game"],
      ...(isOn &&
        rescue.offersFinish && { finish: finishing && (() => stage.enter(new Showing(app, finishing, "finish"))) }),
    };
  }

  /**
   * What lies over the game: a demonstration, what the player has opened, the bar that cannot wait,
   * the hint, or else a bar that can.
   * @returns {Partial<Scene>}
   */
  #overlay() {
    const { app } = this;
    const { game } = app.owner;
    const { here, closed, opened, givenUp } = this.#state;
    const shown = this.#demonstration.onShow(game.moves.slice(0, this.#state.shownFrom));
    if (shown) {
      const back = () => this.#demonstration.stop();
      const choices = [choice(t("Back to the game"), "dismiss", true)];
      return {
        ...shown.table,
        bar: { name: "demonstration", title: shown.topic.title, text: shown.text, choices },
        actions: { ...shown.actions, undo: back, redo: false, finish: undefined, dismiss: back },
        isResting: here.lock.formed !== null,
      };
    }
    const lock = here.lock.plain;
    const light = { cards: lock && !lock.after.steps.length ? summaryCards(lock) : [] };
    const closing = { dismiss: () => (this.#state.opened = null) };
    if (opened === "unseen") return { bar: unseenBar(game), actions: closing };
    if (opened === "timeline" && !isOver(game)) return { ...timelineOf(app, this.#lines), light, actions: closing };
    /** @param {(Bar | false | null)[]} bars */
    const firstOpen = (...bars) => {
      const bar = bars.find((each) => each && !closed.includes(each.name));
      return bar ? { bar, actions: { dismiss: game.state !== "lost" && (() => this.#close(bar.name)) } } : null;
    };
    if (isOver(game)) return firstOpen(endBar(game, givenUp !== undefined)) ?? {};
    const why = lock ? lockSummary(lock, game.variant) : [];
    const deadEnd = firstOpen(deadEndBar(game, here.hint.noLine, here.lock, why), lockBar(game, here.lock, why));
    /** @param {string[]} moves */
    const playOut = (moves) =>
      hasEveryCard(game) ? app.stage.enter(new Showing(app, moves, "hint")) : playAlong(app, moves);
    return (
      firstOpen(here.rescue.bar()) ??
      (deadEnd && { ...deadEnd, light }) ??
      here.hint.overlay(playOut, (topic) => this.#demonstrate(topic, viewNow(game), game.cursor), here.lock) ??
      firstOpen(...idleBars(game, givenUp !== undefined, !app.preferences.values.welcomed)) ??
      {}
    );
  }

  /** @returns {Scene} */
  scene() {
    const { app } = this;
    const { game } = app.owner;
    const overlay = this.#overlay();
    /** @param {string} move */
    const play = (move) => {
      this.#state.opened = null;
      return isOwn(game) ? playAlong(app, [move]) : app.owner.act({ type: "move", move });
    };
    return {
      ...sceneOf(game),
      play: isOver(game) ? null : play,
      isAtStop: Boolean(stopsAlong(game, game.moves)[game.cursor]),
      isResting: overlay.bar?.name === "lock" || isStuck(game) || this.#state.here.hint.noLine === "none-exists",
      ...overlay,
      actions: { ...this.#actions(), ...overlay.actions },
    };
  }
}
