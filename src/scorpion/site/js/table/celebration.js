// A win: the four finished runs are fanned out on the empty table, and then the result card opens below them.

import { RANKS } from "../cards/cards.js";
import { byId, h } from "../lib/dom.js";
import { pause } from "../lib/waiting.js";
import { pictured } from "./pieces.js";

/**
 * Fans a run out from the Ace to the King, which lies on top.
 * @param {string} suit
 * @param {number} order among the runs
 * @param {number} glide the time of one move
 */
function fan(suit, order, glide) {
  const cards = [...RANKS].map((rank, i) => {
    const card = pictured(rank + suit);
    card.style.rotate = `${(i - 6) * 10}deg`;
    const timing = { duration: 5 * glide, delay: (3 + order) * glide, easing: "cubic-bezier(.3, 1.3, .5, 1)" };
    if (glide) card.animate([{ rotate: "0deg", scale: 0.4, opacity: 0 }, {}], { ...timing, fill: "backwards" });
    return card;
  });
  return h("div", {}, ...cards);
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
  const won = byId("won");
  /** The id of a game that has just been won, until the table shows that. */
  let fresh = "";

  /** @param {string} id */
  async function celebrate(id) {
    document.body.classList.add("celebrating");
    await pause(4 * glideTime());
    await Promise.race([pause(9 * glideTime()), nextTouch()]);
    if (owner.game.id === id && stage.mode.name === "play" && !dialogs.isOpen()) await showResult();
    document.body.classList.remove("celebrating");
  }

  owner.changed.on(({ cause, before }) => {
    if (cause === "acted" && owner.game.state === "won" && before?.state !== "won") fresh = owner.game.id;
  });
  stage.drawn.on(({ game, view }) => {
    const runs = stage.mode.name === "play" && game?.state === "won" ? view.finished : [];
    const isFresh = runs.length > 0 && game?.id === fresh;
    won.classList.toggle("daily", Boolean(game?.daily));
    if (won.childElementCount !== runs.length)
      won.replaceChildren(...runs.map((suit, i) => fan(suit, i, isFresh ? glideTime() : 0)));
    if (isFresh) celebrate(fresh);
    if (stage.mode.name === "play") fresh = "";
  });
}
