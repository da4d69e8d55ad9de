// The words for the engine's facts. engine/protocol.py says exactly what each one claims.

import { DEAL, partsOf } from "../rules/cards.js";
import { gapCount, playAll, standIn } from "../rules/position.js";
import { named, namedSuits } from "./names.js";
import { t, tn } from "./translate.js";

/** @param {Why} why */
const valuesOf = (why) => ({ card: named(why.card), other: named(why.other), column: why.number + 1 });

/**
 * Says what a line achieves, using only what the player can know before playing it.
 * @param {View} view
 * @param {string[]} moves
 */
export function lineText(view, moves) {
  if (moves.at(-1) === DEAL) return moves.length > 1 ? t("Do this before the reserve can block it.") : "";
  const after = playAll(standIn(view), moves)[moves.length];
  const column = view.columns.findIndex(({ down }, i) => after.columns[i].down.length < down.length) + 1;
  const suits = after.finished.slice(view.finished.length);
  return suits.length
    ? t("This line finishes the {suits}.", { suits: namedSuits(suits) })
    : t("This line turns a card in column {column}.", { column });
}

/**
 * Why the hint is this line, and not the obvious other one.
 * @param {SavedHint["contrast"]} contrast
 */
export function contrastText(contrast) {
  if (contrast?.kind === "won") return t("Every card is known, and it leads to a win.");
  if (contrast?.kind === "lost") return t("But the game can no longer be won.");
  if (contrast?.kind === "only") return t("No other way forward was found.");
  if (contrast?.kind === "alike") return t("Every good line starts this way.");
  if (!contrast?.rival) return "";
  const rival = partsOf(contrast.rival)?.card;
  const why = contrast.why;
  if (!rival) return t("Keep the reserve while you can play without it.");
  const v = { rival: named(rival), ...(why && valuesOf(why)) };
  switch (why?.fact) {
    case "reserve-early":
      return t("Starting with the {rival} would use up the reserve.", v);
    case "gap-spent":
      return t("A gap would be wasted on the {card}.", v);
    case "own-target":
    case "ring":
      return t("Starting with the {rival} would leave cards locked.", v);
    case "knot":
    case "buried":
      return t("Starting with the {rival} would bury the {card} under the {other}.", v);
    case "build-lost":
      return t("Starting with the {rival} would keep the {card} from the {other}.", v);
    case "gap-passed":
      return t("Starting with the {rival} would not open a gap.", v);
    default:
      return t("Starting with the {rival} is less likely to win.", v);
  }
}

/**
 * @param {Why} why
 * @param {View} before
 */
function gapText(why, before) {
  const v = valuesOf(why);
  const spent =
    gapCount(before) === 1 ? t("You spent your only gap on the {card}.", v) : t("You spent a gap on the {card}.", v);
  if (!why.other) return [spent, t("It was worth more empty.")];
  if (!why.number) return [spent, t("The {other} needed it more.", v)];
  return [
    spent,
    tn("The {other} sat on {count} face-down card.", "The {other} sat on {count} face-down cards.", why.number, v),
  ];
}

/**
 * What was wrong with a move. The return type makes `tsc` refuse a fact that has no case here.
 * @param {Why} why
 * @param {View} before
 * @returns {string[]}
 */
export function faultText(why, before) {
  const v = valuesOf(why);
  switch (why.fact) {
    case "gap-spent":
      return gapText(why, before);
    case "reserve-early":
      return [
        why.number < 0
          ? t("You dealt the reserve before building the {card}, and it covered that card’s place.", v)
          : t("You dealt the reserve while you could still turn a card in column {column}.", v),
      ];
    case "own-target":
      return [t("This left the {card} on the very card that it needs, with no gap to free it.", v)];
    case "ring":
      return [t("This left a ring: each lit card covers the place of another.")];
    case "knot":
      return [t("This tied a knot: the {other} now lies on top of the {card}, and only a gap can part them.", v)];
    case "buried":
      return [t("This buried the {card} under the {other}, the one card that it can go on.", v)];
    case "build-lost":
      return [t("After this, the {card} could not go on the {other} when it was needed.", v)];
    case "turn-passed":
      return [t("This turned nothing, while freeing the {card} would have turned a card in column {column}.", v)];
    case "gap-passed":
      return [t("You could have emptied a column first.")];
  }
}

/** @param {Judgement} judgement */
export const judgementName = (judgement) =>
  ({ inaccuracy: t("Inaccuracy."), mistake: t("Mistake."), blunder: t("Blunder.") })[judgement];

/** @param {string} theme */
export const themeName = (theme) =>
  ({
    gaps: t("Using gaps"),
    reserve: t("Timing the reserve"),
    knots: t("Avoiding knots"),
    order: t("The order of moves"),
  })[theme] ?? t("Your own mistakes");
