// Talking to the server. It keeps nothing, so any request can simply be made again until it is answered.

import { Signal } from "./signal.js";

const VIEWS_KEPT = 400;
const QUICK_MS = 8000;
const SEARCH_MS = 180_000; // a first search waits for the compiler

/** The server understood and said no. */
export class Refusal extends Error {
  /** @param {{detail?: string, reason?: string}} problem */
  constructor(problem) {
    super(problem.detail ?? "the server refused the request");
    this.reason = problem.reason ?? this.message;
  }
}

/** @type {Signal<boolean>} */
export const reachable = new Signal();

/**
 * One attempt. Gives the answer, or how many seconds to wait before the next.
 * @param {string} path
 * @param {object | undefined} body
 * @param {number} patience
 * @returns {Promise<{answer: any} | {wait: number}>}
 */
async function attempt(path, body, patience) {
  const sending = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  let response, answer;
  try {
    response = await fetch(`api/${path}`, { ...sending, signal: AbortSignal.timeout(patience) });
    answer = await response.json();
  } catch {
    response = undefined;
  }
  const busy = Number(response?.headers.get("Retry-After"));
  const answered = response !== undefined && (response.status < 500 || busy > 0);
  reachable.emit(answered);
  if (!response || !answered || busy) return { wait: busy || 1 };
  if (!response.ok) throw new Refusal(answer);
  return { answer };
}

/**
 * @param {string} path
 * @param {object} [body]
 * @param {number} [patience]
 * @param {() => boolean} [wanted] once this is false, the answer is null
 */
async function ask(path, body, patience = QUICK_MS, wanted = () => true) {
  while (wanted()) {
    const outcome = await attempt(path, body, patience);
    if ("answer" in outcome) return wanted() ? outcome.answer : null;
    await new Promise((resume) => setTimeout(resume, outcome.wait * 1000));
  }
  return null;
}

/** @param {Start} start @param {string[]} moves */
const game = ({ variant, deal, position }, moves) => (deal ? { variant, deal, moves } : { variant, position, moves });

/** @type {Map<string, View>} */
const views = new Map();

/** Recent views are remembered, so undo needs no server. @param {Start} start @param {string[]} moves */
export async function fetchView(start, moves) {
  const key = JSON.stringify(game(start, moves));
  /** @type {View} */
  const view = views.get(key) ?? (await ask("view", game(start, moves)));
  views.delete(key);
  views.set(key, view);
  if (views.size > VIEWS_KEPT) views.delete(views.keys().next().value ?? "");
  return view;
}

/**
 * @template Answer
 * @typedef {(start: Start, moves: string[], wanted: () => boolean) => Promise<Answer | null>} Search
 */

/** @type {(route: string) => Search<any>} */
const search = (route) => (start, moves, wanted) => ask(route, game(start, moves), SEARCH_MS, wanted);

/** @type {Search<Hint>} */
export const fetchHint = search("hint");
/** @type {Search<Rescue>} */
export const fetchRescue = search("rescue");
/** @type {Search<Review>} */
export const fetchReview = search("review");

/** @type {(text: string, variant: Variant) => Promise<Opening>} */
export const fetchOpening = (text, variant) => ask("open", { text, variant });

/** @type {(day: string, variant: Variant) => Promise<GradedDeal>} */
export const fetchDaily = (day, variant) => ask(`daily/${day}?variant=${variant}`);

/** @type {(query: Record<string, string>) => Promise<GradedDeal & {size: number, following: GradedDeal[]}>} */
export const fetchNew = (query) => ask(`new?${new URLSearchParams(query)}`);

/** @type {() => Promise<{engine: "warming" | "ready"}>} */
export const fetchHealth = () => ask("health");
