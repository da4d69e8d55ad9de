// The engine's answers about one game, kept so that no question is asked twice.

import * as questions from "../engine/questions.js";
import { asPlayed, shownAlong } from "../game/replay.js";

export class Answers {
  /** @type {Map<string, Promise<any>>} */
  #answers = new Map();
  /** Whether the player has asked for any of them, and so is to be told if the engine fails. */
  isWanted = false;

  /** @param {App["engine"]} engine */
  constructor(engine) {
    this.engine = engine;
  }

  /**
   * @template Answer
   * @param {unknown[]} name all that the answer depends on
   * @param {() => import("../engine/questions.js").Question<Answer>} question
   * @returns {Promise<Answer | null>} null if the engine failed
   */
  async #ask(name, question) {
    const key = name.join(" ");
    if (!this.#answers.has(key)) this.#answers.set(key, this.engine.ask(question(), undefined, !this.isWanted));
    const answer = await this.#answers.get(key);
    if (!answer) this.#answers.delete(key);
    return answer;
  }

  /**
   * A move's judgement depends on what was known then, and on the moves as far as the next that showed a new card.
   * @param {TriedMove} move
   */
  step({ node, line, index }) {
    const known = Object.entries(line.known).filter(([, moves]) => moves <= index);
    const nextCard = shownAlong(line).findIndex((cards) => cards.some((card) => line.known[card] > index));
    const moves = line.moves.slice(0, Math.max(index, nextCard) + 1);
    return this.#ask(["judge", index, node.hint, moves, line.position, line.told, known], () =>
      questions.judge({ ...asPlayed(line), moves }, index, !node.hint),
    );
  }

  /** @param {Line} line */
  rescue(line) {
    return this.#ask(["rescue", line.moves, line.position, line.told, Object.keys(line.known)], () =>
      questions.rescue(asPlayed(line)),
    );
  }

  /**
   * Its lock is the first that formed in the line itself, if one did.
   * @param {Line} line
   * @param {number} index of the move that lost it
   */
  async hindsight(line, index) {
    const known = Object.keys(line.known).filter((card) => line.known[card] <= index);
    const found = await this.#ask(["hindsight", line.moves.slice(0, index + 1), line.position, line.told, known], () =>
      questions.hindsight(asPlayed(line), index),
    );
    const first = await this.#ask(["lock", line.moves, line.position, line.told, Object.keys(line.known)], () =>
      questions.firstLock(asPlayed(line).start, line.moves, index),
    );
    return found && { ...found, lock: first?.lock ?? found.lock };
  }

  /**
   * The report on some judged moves.
   * @param {TriedMove[]} tried in order, each after its parent
   * @param {Step[]} steps
   */
  report(tried, steps) {
    const indexes = new Map(tried.map(({ node }, index) => [node, index]));
    const moves = tried.map(({ node, isKept }, i) => ({
      parent: node.parent && Number(indexes.get(node.parent)),
      isKept,
      help: /** @type {Protocol.Help} */ (node.hint) || null,
      merit: steps[i].merit,
    }));
    return this.engine.ask(questions.report(moves));
  }
}
