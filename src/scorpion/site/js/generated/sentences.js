// Written by tools/generate.py from engine/words/sentences.py. Do not edit: run `make generate`.

/** @typedef {(t: (english: string, values: any) => string, v: Record<string, any>) => string} Table */

/** @type {Table} */
export function move(t, v) {
  if (!v.card)
    return t("dealing the reserve", v);
  if (v.other)
    return t("{card} onto {other}", v);
  return t("{card} into the gap", v);
}

/** @type {Table} */
export function step(t, v) {
  if (v.opens === "card")
    return t("{move} uncovers {card}.", v);
  if (v.opens === "gap")
    return t("{move} empties column {column}.", v);
  if (v.opens === "turn" && v.card)
    return t("{move} turns up {card}.", v);
  if (v.opens === "turn")
    return t("{move} turns a card in column {column}.", v);
  if (v.opens === "run" && v.isOtherSuit)
    return t("{move} uncovers the finished {suits}.", v);
  if (v.opens === "run")
    return t("{move} finishes the {suits}.", v);
  if (v.opens === "reserve")
    return t("Deal the reserve.", v);
  return "";
}

/** @type {Table} */
export function payoff(t, v) {
  if (v.ending === "turn")
    return t("Turn a card.", v);
  if (v.ending === "run")
    return t("Finish a run.", v);
  if (v.ending === "gap")
    return t("Open a gap.", v);
  if (v.ending === "gap-back")
    return t("Use the gap, and get it back.", v);
  if (v.ending === "reserve")
    return t("Deal the reserve.", v);
  return "";
}

/** @type {Table} */
export function fact(t, v) {
  if (v.fact === "reserve-early" && v.card)
    return t("The reserve covers {other} before {card} can go there.", v);
  if (v.fact === "reserve-early")
    return t("The reserve fills the gap in column {column}.", v);
  if (v.fact === "reserve-covers" && v.card)
    return t("The reserve now covers {other}, which {card} needs.", v);
  if (v.fact === "reserve-covers")
    return t("The reserve fills the gap in column {column}.", v);
  if (v.detail === "wins-back")
    return t("{card} stays in the gap, but {named} there would have won it back.", v);
  if (v.fact === "gap-spent")
    return t("{card} takes the gap that {named} needs to get off its column.", v);
  if (v.fact === "own-target")
    return t("That leaves {card} on the very card that it needs.", v);
  if (v.fact === "ring")
    return t("That makes a ring: {cards} cover the cards that they need.", v);
  if (v.fact === "knot")
    return t("That traps {card} under {other}, the card that it needs.", v);
  if (v.fact === "buried")
    return t("That buries {card} under {other}, the one card that it can go on.", v);
  if (v.fact === "build-lost")
    return t("That costs {card} its move onto {other}: the two end up in one column.", v);
  if (v.fact === "turn-passed")
    return t("That gives up a way to turn the card under {card} in column {column}.", v);
  if (v.fact === "gap-passed")
    return t("That gives up a way to empty a column.", v);
  if (v.fact === "too-early")
    return t("Too early: this move has to wait until the reserve is dealt.", v);
  if (v.fact === "gap-needed")
    return t("{card} needs the gap more than {other} does.", v);
  if (v.fact === "deal-too-early")
    return t("Too early to deal: {card} has to move first.", v);
  return "";
}

/** @type {Table} */
export function detail(t, v) {
  if (v.detail === "gap-parts")
    return t("Only a gap could part them.", v);
  if (v.fact === "knot")
    return t("Nothing can part them.", v);
  if (v.detail === "bares")
    return t("The move bares {named} in column {column}, where the reserve will land.", v);
  if (v.detail === "turns")
    return t("The move turns a card in column {column}, where the reserve will cover it.", v);
  if (v.detail === "empties")
    return t("The move empties column {column}, which the reserve will then fill.", v);
  if (v.detail === "covers")
    return t("{card} covers {named}, which {lower} needs.", v);
  if (v.detail === "on-hidden")
    return t("{card} covers the hidden cards of column {column}.", v);
  if (v.fact === "gap-needed")
    return t("Another gap may never come.", v);
  if (v.detail === "target-lands")
    return t("It goes on {named} in column {column}, where the reserve lands.", v);
  if (v.detail === "card-lands")
    return t("It lies in column {column}, where the reserve lands.", v);
  return "";
}

/** @type {Table} */
export function habit(t, v) {
  if (v.isByReserve)
    return t("Keep the cards that you need out of the reserve’s way.", v);
  if (v.detail === "wins-back")
    return t("Use a gap only if you can get it back.", v);
  if (v.fact === "reserve-early")
    return t("Before you deal, look at what the reserve will cover.", v);
  if (v.fact === "deal-too-early")
    return t("Before you deal, look at what the reserve will cover.", v);
  if (v.fact === "reserve-covers")
    return t("Keep the cards that you need out of the reserve’s way.", v);
  if (v.fact === "too-early")
    return t("Keep the cards that you need out of the reserve’s way.", v);
  if (v.fact === "gap-spent")
    return t("Save a gap for the card that needs it most.", v);
  if (v.fact === "gap-needed")
    return t("Save a gap for the card that needs it most.", v);
  if (v.fact === "gap-passed")
    return t("Look first for a way to empty a column.", v);
  if (v.fact === "own-target")
    return t("Never bury a card under the one that it needs.", v);
  if (v.fact === "ring")
    return t("Never bury a card under the one that it needs.", v);
  if (v.fact === "knot")
    return t("Never bury a card under the one that it needs.", v);
  if (v.fact === "buried")
    return t("Never bury a card under the one that it needs.", v);
  if (v.fact === "build-lost")
    return t("Before a move, check that it does not block a better one.", v);
  if (v.fact === "turn-passed")
    return t("Before a move, check that it does not block a better one.", v);
  if (v.opens === "reserve")
    return t("Before you deal, look at what the reserve will cover.", v);
  if (v.fillsGap)
    return t("Save a gap for the card that needs it most.", v);
  if (v.opens)
    return t("Before a move, look at what it will cover.", v);
  return "";
}

/** @type {Table} */
export function link(t, v) {
  if (v.wait === "covered" && v.blocksItself)
    return t("{card} needs {other}, which it traps beneath itself.", v);
  if (v.wait === "covered")
    return t("{card} needs {other}, which lies under {blocker}.", v);
  if (v.wait === "tied")
    return t("{card} needs {other}, which lies on top of it. To part them, {blocker} would have to move.", v);
  if (v.wait === "face-down")
    return t("{card} lies face down under {blocker}.", v);
  if (v.wait === "hidden")
    return t("{card} needs {other}, which is still hidden.", v);
  if (v.wait === "gap")
    return t("{card} needs a gap, and no column can be emptied any more.", v);
  if (v.wait === "home")
    return t("{card} can leave only with its whole run, which can never be finished.", v);
  return "";
}

/** @type {Table} */
export function lead(t, v) {
  if (v.covers)
    return t("The cards hidden under {covers} can never be turned.", v);
  if (v.wait === "gap")
    return t("{card} lies on hidden cards.", v);
  return "";
}

/** @type {Table} */
export function lockEnd(t, v) {
  if (v.gapIsUntold)
    return t("Only a gap could help, and no column can be emptied any more.", v);
  if (v.isLoop && v.isSingle)
    return t("So it can never be built.", v);
  if (v.isLoop)
    return t("So each waits for another, and none of them can ever be built.", v);
  return "";
}

/** @type {Table} */
export function luck(t, v) {
  if (v.place === "dealt" && v.other)
    return t("The reserve put {card} on {other}.", v);
  if (v.place === "dealt")
    return t("The reserve put {card} in the gap.", v);
  if (v.place === "reserve")
    return t("{card} was in the reserve, bound for column {column}.", v);
  if (v.place === "face-down")
    return t("{card} lay face down under {other}, in column {column}.", v);
  return "";
}

/** @type {Table} */
export function odds(t, v) {
  if (v.areClose)
    return t("The two moves are close.", v);
  return t("From the cards seen, {move} wins about {wins} in 100 games, and the other move about {fewer}.", v);
}

/** @type {Table} */
export function better(t, v) {
  if (v.isInterim)
    return t("Better for now:", v);
  return t("Better:", v);
}
