// The time for which one position stays on the table. Whatever was asked about it is cancelled when it ends.

import { t } from "../text/translate.js";

const SLOW_MS = 350;

export class Moment {
  #ending = new AbortController();
  #isThinking = false;
  signal = this.#ending.signal;

  /** @param {Pick<App, "engine" | "messages">} app */
  constructor(app) {
    this.app = app;
  }

  end() {
    this.#ending.abort();
  }

  /**
   * Asks on the player's behalf, one question at a time, without holding up play.
   * @template Answer
   * @param {import("../engine/questions.js").Question<Answer>} question
   */
  async think(question) {
    const { engine, messages } = this.app;
    if (this.#isThinking) return null;
    this.#isThinking = true;
    let isSaid = false;
    const slow = setTimeout(() => {
      isSaid = !this.signal.aborted;
      if (isSaid) messages.say(t("Thinking…"));
    }, SLOW_MS);
    const answer = await engine.ask(question, this.signal);
    clearTimeout(slow);
    this.#isThinking = false;
    if (isSaid && !this.signal.aborted) messages.say("");
    return answer;
  }
}
