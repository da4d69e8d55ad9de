// The mode in which the player plays their own game.

import { endBar, idleBars, unseenBar } from "../coach/bars.js";
import { DeadEnd } from "../coach/dead-end.js";
import { Demonstration } from "../coach/demonstration.js";
import { Finish } from "../coach/finish.js";
import { Hint } from "../coach/hint.js";
import { playAlong } from "../coach/own-cards.js";
import { PositionRequests } from "../coach/requests.js";
import { LineList, stopsAlong, timelineOf } from "../coach/timeline.js";
import * as questions from "../engine/questions.js";
import { isOver, isOwn, played } from "../game/game.js";
import { moveToRedo } from "../game/lines.js";
import { asPlayed, hasEveryCard, lineOf } from "../game/replay.js";
import { t } from "../text/translate.js";
import { Finishing } from "./finishing.js";
import { Showing, sceneOf } from "./showing.js";

const MINUTE_MS = 60_000;

/** @param {SavedGame} game */
const placeOf = (game) => `${game.id} ${game.state === "lost"} ${played(game)}`;

/**
 * The coach's helpers for the position on the table.
 * @param {App} app
 * @param {{hint: Hint, deadEnd: DeadEnd, finish: Finish}} [before] those of the last position in the same game
 */
function helpersFor(app, before) {
  const requests = new PositionRequests(app);
  return {
    place: placeOf(app.owner.game),
    requests,
    hint: new Hint(app, requests, before?.hint),
    deadEnd: new DeadEnd(app, requests, before?.deadEnd),
    finish: new Finish(app, requests, before?.finish),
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
    // A correction of the player's own cards changes the start, so nothing that was found before still holds.
    owner.changed.on(
      ({ cause, before }) => follow(cause === "opened" || before?.position !== owner.game.position),
      signal,
    );
    dialogs.changed.on(checkGiveUp, signal);
    preferences.changed.on(() => state.here.deadEnd.look(), signal);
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
    state.here.deadEnd.look();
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
    if (name === "welcome") this.app.preferences.change({ welcomed: true });
  }

  async #hint() {
    const { hint, deadEnd } = this.#state.here;
    this.#clear();
    if (!deadEnd.isMet) deadEnd.close();
    if (deadEnd.isMet || (await hint.ask())) await deadEnd.tell();
  }

  #askIfWinnable() {
    this.#clear();
    return this.#state.here.deadEnd.ask();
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

  async #showWin() {
    const { owner, stage } = this.app;
    const found = await this.#state.here.requests.ask(questions.rescue(asPlayed(lineOf(owner.game))));
    if (found?.verdict !== "won") return;
    owner.act({ type: "show" });
    stage.enter(new Showing(this.app, found.moves, "win"));
  }

  /** @returns {Actions} */
  #actions() {
    const { app } = this;
    const { owner, dealer, stage } = app;
    const { game } = owner;
    const { here, givenUp } = this.#state;
    const isOn = !isOver(game);
    const takeUp = givenUp !== undefined && (() => this.#takeUp(givenUp));
    const finishing = here.finish.moves;
    const backTo = (/** @type {number} */ cursor) => () => owner.act({ type: "back", cursor, aid: "undo" });
    const move = isOwn(game) ? game.moves[game.cursor] : moveToRedo(game);
    return {
      undo: isOn && game.cursor > 0 ? backTo(game.cursor - 1) : ["dealt", "lost"].includes(game.state) && takeUp,
      redo: isOn && move !== undefined && (() => owner.act({ type: "move", move })),
      timeline: isOn && game.tree !== "" && (() => this.#toggle("timeline")),
      unseen: () => this.#toggle("unseen"),
      restart: (game.cursor > 0 || !isOn) && (() => this.#restart()),
      hint: isOn && (() => this.#hint()),
      "can-win": isOn && (() => this.#askIfWinnable()),
      "show-win": isOn && (() => this.#showWin()),
      "take-up": takeUp,
      "give-up": isOn && (() => dealer.giveUp(game).then(stage.action("result"))),
      review: game.cursor > 0 && stage.everywhere["review-game"],
      share: stage.everywhere["share-game"],
      ...(here.finish.isOffered && { finish: finishing && (() => stage.enter(new Finishing(app, finishing))) }),
    };
  }

  /**
   * What lies over the game: a demonstration, what the player has opened, a dead end, the hint, or else a bar that
   * can wait.
   * @returns {Overlay}
   */
  #overlay() {
    const { app } = this;
    const { game } = app.owner;
    const { here, closed, opened, givenUp } = this.#state;
    const shown = this.#demonstration.onShow(played(game));
    if (shown) return { ...shown, isResting: here.deadEnd.isMet };
    const closing = { dismiss: () => (this.#state.opened = null) };
    if (opened === "unseen") return { bar: unseenBar(game), actions: closing };
    if (opened === "timeline" && !isOver(game)) return { ...timelineOf(app, this.#lines), actions: closing };
    /** @param {(Bar | false | null)[]} bars */
    const firstOpen = (...bars) => {
      const bar = bars.find((each) => each && !closed.includes(each.name));
      return bar ? { bar, actions: { dismiss: game.state !== "lost" && (() => this.#close(bar.name)) } } : null;
    };
    if (isOver(game)) return firstOpen(endBar(game, givenUp !== undefined)) ?? {};
    /** @type {import("../coach/topics.js").Demonstrate} */
    const demonstrate = (topic, view) => this.#demonstration.start(topic, view);
    /** @param {string[]} moves */
    const playOut = (moves) =>
      hasEveryCard(game) ? app.stage.enter(new Showing(app, moves, "hint")) : playAlong(app, moves);
    return (
      here.deadEnd.overlay(demonstrate) ??
      here.hint.overlay(playOut, demonstrate) ??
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
      ...overlay,
      actions: { ...this.#actions(), ...overlay.actions },
    };
  }
}
