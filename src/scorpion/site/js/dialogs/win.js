// Celebrating a win, before its result card. Unlike the dialogs this loads at the start, so that it misses no win.

import { PACK } from "../cards/cards.js";
import { byId } from "../lib/dom.js";
import { pause } from "../lib/waiting.js";
import { pictured } from "../table/pieces.js";

/** All 52 cards spiral out from the middle of the table. */
function fountain() {
  const radius = Math.hypot(innerWidth, innerHeight) / 2 + 120;
  const ring = Math.min(innerWidth, innerHeight) * 0.36;
  const cards = PACK.map(pictured);
  byId("fountain").replaceChildren(...cards);
  for (const [i, card] of cards.entries()) {
    /** @type {(spin: number, out: number) => string} */
    const at = (spin, out) => `rotate(${(i / cards.length) * 360 + spin}deg) translateY(${-out}px)`;
    const frames = {
      transform: [`${at(-120, 0)} scale(0)`, at(0, ring), at(50, ring), at(150, radius)],
      offset: [0, 0.3, 0.7, 1],
    };
    const flight = card.animate(frames, { duration: 2600, delay: i * 12, easing: "ease-in-out", fill: "both" });
    flight.onfinish = () => card.remove();
  }
}

/**
 * @param {Pick<App, "owner" | "stage" | "dialogs" | "glideTime">} app
 * @param {() => Promise<unknown>} showResult
 */
export function celebrateWins({ owner, stage, dialogs, glideTime }, showResult) {
  let leaving = new AbortController();

  /** @param {AbortSignal} signal */
  async function celebrate(signal) {
    const isHere = () => !signal.aborted && stage.mode.name === "play" && owner.game.state === "won";
    await pause(4 * glideTime());
    if (isHere() && glideTime()) {
      fountain();
      await pause(2400);
    }
    if (isHere() && !dialogs.isOpen()) await showResult();
    if (!signal.aborted) document.body.classList.remove("celebrating");
  }

  owner.changed.on(({ cause, before }) => {
    const hasWon = cause === "acted" && owner.game.state === "won" && before?.state !== "won";
    if (cause !== "opened" && !hasWon) return;
    leaving.abort();
    leaving = new AbortController();
    byId("fountain").replaceChildren();
    document.body.classList.toggle("celebrating", hasWon);
    if (hasWon) celebrate(leaving.signal);
  });
}
