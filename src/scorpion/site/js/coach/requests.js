// The engine requests made about one position. They are all cancelled when that position leaves the table.

import { t } from "../text/translate.js";

const SLOW_MS = 350;

export class PositionRequests {
  #controller = new AbortController();
  #isThinking = false;
  signal = this.#controller.signal;

  /** @param {Pick<App, "engine" | "messages">} app */
  constructor(app) {
    this.app = app;
  }

  cancel() {
    this.#controller.abort();
  }

  /**
   * Asks a question that the player does not know of.
   * @template Answer
   * @param {import("../engine/questions.js").Question<Answer>} question
   */
  askQuietly(question) {
    return this.app.engine.ask(question, this.signal);
  }

  /**
   * Asks a question that the player is waiting for, and shows a note if the answer is slow. Returns null if another
   * such question is still running.
   * @template Answer
   * @param {import("../engine/questions.js").Question<Answer>} question
   */
  async ask(question) {
    const { messages } = this.app;
    if (this.#isThinking) return null;
    this.#isThinking = true;
    const slow = setTimeout(() => this.signal.aborted || messages.say(t("Thinking…")), SLOW_MS);
    const answer = await this.askQuietly(question);
    clearTimeout(slow);
    this.#isThinking = false;
    messages.unsay(t("Thinking…"));
    return answer;
  }
}
