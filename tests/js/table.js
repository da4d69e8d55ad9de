// The page's modes on a stage, with the real storage and engine but no screen.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setImmediate as nextTurn } from "node:timers/promises";
import { keepUpWithGame } from "../../src/scorpion/site/js/coach/upkeep.js";
import { statistics } from "../../src/scorpion/site/js/game/record.js";
import { Signal } from "../../src/scorpion/site/js/lib/signal.js";
import { Playing } from "../../src/scorpion/site/js/modes/playing.js";
import { Judge } from "../../src/scorpion/site/js/review/judge.js";
import { Stage } from "../../src/scorpion/site/js/shell/stage.js";
import { CARD_MARK, STEP_MARK } from "../../src/scorpion/site/js/text/names.js";
import { Browser } from "./browser.js";
import { fetchData } from "./support.js";
import { answer } from "./worker.js";

const GAMES = readFileSync(new URL("../fixtures/games.tsv", import.meta.url), "utf8")
  .split("\n")
  .map((row) => row.split("\t"));

/** The first game of a kind in fixtures/games.tsv. */
export function recorded(kind) {
  const [, variant, deal, moves] = GAMES.find(([its]) => its === kind);
  return { variant, deal, moves: moves.split(" ") };
}

let queue = Promise.resolve();

class Engine {
  asked = 0;
  waiting = 0;

  async ask({ write, read }, signal = new AbortController().signal) {
    this.asked += 1;
    this.waiting += 1;
    queue = queue.then(() => nextTurn()).then(() => (signal.aborted ? null : answer(write())));
    const words = await queue;
    this.waiting -= 1;
    return signal.aborted ? null : read(words);
  }
}

class Dialogs {
  changed = new Signal();
  name = null;
  isOpen = (name) => this.name !== null && this.name === (name ?? this.name);
  close = () => this.open(null);

  open(name) {
    this.name = name;
    this.changed.emit();
  }
}

/** A passage as it reads, with cards as "7D" and links in brackets. */
export const wordsOf = (passage) =>
  passage
    .filter(Boolean)
    .map((part) => (typeof part === "string" ? part : `[${part.label}]`))
    .join(" ")
    .replaceAll(CARD_MARK, "")
    .replace(new RegExp(`${STEP_MARK}(\\d+)${STEP_MARK}`, "g"), "$1. ");

/** Opens a game as a link would, for a player who is past the welcome unless the settings say otherwise. */
export async function openTable(opening, settings = {}, browser = new Browser()) {
  const app = await browser.open("7");
  const messages = { note: "", say: (text) => (messages.note = text), unsay() {} };
  Object.assign(app, { stage: new Stage(), engine: new Engine(), dialogs: new Dialogs(), messages, fetchData });
  Object.assign(app, { judge: new Judge(app), glideTime: () => 0 });
  const { stage, owner, engine, preferences } = app;
  await preferences.change({ welcomed: true, ...settings });
  await app.dealer.open({ variant: "scorpion", moves: [], ...opening }, true);
  stage.follow(preferences.changed);
  keepUpWithGame(app);
  stage.start(new Playing(app));
  let drawn;
  stage.drawn.on((scene) => (drawn = scene));

  const table = {
    ...app,
    browser,
    /** What was last drawn. So a change that the stage did not hear of fails a test. */
    get scene() {
      return drawn;
    },
    get words() {
      return wordsOf(drawn.panel?.verdict ?? [drawn.bar?.title, ...(drawn.bar?.text ?? [])]);
    },
    get choices() {
      return drawn.bar.choices.map(({ label }) => label);
    },
    async settle() {
      for (let calm = 0; calm < 8; calm = engine.waiting ? 0 : calm + 1) await owner.settled().then(() => nextTurn());
      const asked = engine.asked;
      assert.equal(JSON.stringify(stage.mode.scene()), JSON.stringify(drawn), "the stage has missed a change");
      assert.equal(engine.asked, asked, "a scene has asked the engine");
      return table;
    },
    async act(...names) {
      for (const name of names) {
        assert.ok(stage.action(name), `${name} is disabled`);
        await stage.action(name)();
        await table.settle();
      }
    },
    async play(...moves) {
      for (const move of moves) {
        await (move === "undo" ? stage.action("undo")() : stage.scene.play(move));
        await table.settle();
      }
    },
    /** Lets the timers run, which the test has mocked, for longer than any show takes. */
    async wait(timers) {
      for (let step = 0; step < 70; step += 1) {
        timers.tick(1400);
        await owner.settled();
      }
      await table.settle();
    },
    async totals() {
      await table.settle();
      const { played, won, unaided } = statistics(await app.games.all(), () => true);
      return [played, won, unaided];
    },
  };
  return table.settle();
}
