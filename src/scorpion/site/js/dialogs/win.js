// Celebrating a win, before its result card. Unlike the dialogs this loads at the start, so that it misses no win.

import { PACK } from "../cards/cards.js";
import { byId } from "../lib/dom.js";
import { pause } from "../lib/waiting.js";
import { pictured } from "../table/pieces.js";

/** All 52 cards spiral out from the middle of the table. Resolves when the last has gone. */
function fountain() {
  const radius = Math.hypot(innerWidth, innerHeight) / 2 + 120;
  const ring = Math.min(innerWidth, innerHeight) * 0.36;
  const cards = PACK.map(pictured);
  byId("fountain").replaceChildren(...cards);
  const flights = cards.map((card, i) => {
    /** @type {(spin: number, out: number) => string} */
    const at = (spin, out) => `rotate(${(i / cards.length) * 360 + spin}deg) translateY(${-out}px)`;
    const frames = {
      transform: [`${at(-120, 0)} scale(0)`, at(0, ring), at(50, ring), at(150, radius)],
      offset: [0, 0.3, 0.7, 1],
    };
    const flight = card.animate(frames, { duration: 2600, delay: i * 12, easing: "ease-in-out", fill: "both" });
    return flight.finished;
  });
  return Promise.allSettled(flights);
}

/** Resolves when the player next lifts a finger or presses a key. */
const nextTouch = () =>
  new Promise((touched) => {
    for (const type of ["pointerup", "keydown"]) addEventListener(type, touched, { once: true });
  });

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
    if (isHere() && glideTime()) await Promise.race([fountain(), nextTouch()]);
    if (!signal.aborted) byId("fountain").replaceChildren();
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
