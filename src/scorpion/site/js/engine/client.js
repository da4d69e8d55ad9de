// Asking the engine, which runs in a worker, one question at a time.

import { KNOWN_ANSWER } from "../generated/known-answer.js";
import { PAGE_NODES, SEARCH_BYTES } from "../generated/protocol.js";
import { Signal } from "../lib/signal.js";

const GRACE_MS = 120; // An unwanted search may end by itself within this, which is cheaper than a new worker.

/**
 * @typedef {object} Job
 * @property {() => number[]} write
 * @property {AbortSignal} signal
 * @property {boolean} isUnprompted
 * @property {(words: Float64Array | null) => void} settle
 */

export class Engine {
  /**
   * Says what is missing. The next question tries again.
   * @type {Signal<"no-webassembly" | "engine-failed" | "miscalculates">}
   */
  failed = new Signal();
  answered = new Signal();
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Job[]} */
  #waiting = [];
  /** @type {Job | null} */
  #running = null;
  #restMs;

  /** @param {number} [restMs] how long a question that the player has not asked waits, so that a move is drawn first */
  constructor(restMs = 0) {
    this.#restMs = restMs;
  }

  /**
   * @template Answer
   * @param {import("./questions.js").Question<Answer>} question
   * @param {AbortSignal} [signal]
   * @param {boolean} [isUnprompted] whether the player has not asked, and so is not told of a failure
   * @returns {Promise<Answer | null>} null if it was cancelled, or the engine failed
   */
  async ask({ write, read }, signal = new AbortController().signal, isUnprompted = false) {
    /** @type {Float64Array | null} */
    const words = await new Promise((resolve) => {
      const cancel = () => setTimeout(() => this.#running === job && this.#stop(), GRACE_MS);
      /** @type {Job} */
      const job = {
        write,
        signal,
        isUnprompted,
        settle(reply) {
          signal.removeEventListener("abort", cancel);
          resolve(reply);
        },
      };
      signal.addEventListener("abort", cancel);
      this.#waiting.push(job);
      if (isUnprompted && this.#restMs) setTimeout(() => this.#next(), this.#restMs);
      else this.#next();
    });
    return words && !signal.aborted ? read(words) : null;
  }

  /** Loads the engine before the first question. If that fails, the question finds out. */
  warm() {
    try {
      this.#worker ??= this.#start();
    } catch {}
  }

  #next() {
    const job = this.#running ? null : this.#waiting.shift();
    if (!job) return;
    this.#running = job;
    if (job.signal.aborted) return this.#finish(null);
    try {
      this.#worker ??= this.#start();
      this.#worker.postMessage({ request: job.write(), nodes: PAGE_NODES, bytes: SEARCH_BYTES, known: KNOWN_ANSWER });
    } catch {
      this.#fail();
    }
  }

  #start() {
    const worker = new Worker(new URL("worker.js", import.meta.url));
    worker.onmessage = ({ data }) => {
      if (worker !== this.#worker) return;
      if (!(data instanceof Float64Array)) return this.#fail(data);
      this.answered.emit();
      this.#finish(data);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      if (worker !== this.#worker) return;
      if (this.#running) this.#fail();
      else this.#stop();
    };
    return worker;
  }

  /** @param {Float64Array | null} words */
  #finish(words) {
    this.#running?.settle(words);
    this.#running = null;
    this.#next();
  }

  #stop() {
    this.#worker?.terminate();
    this.#worker = null;
    this.#finish(null);
  }

  /** @param {"miscalculates" | null} [kind] */
  #fail(kind) {
    const cause = kind ?? (typeof WebAssembly === "object" ? "engine-failed" : "no-webassembly");
    if (!this.#running?.isUnprompted) this.failed.emit(cause);
    this.#stop();
  }
}
