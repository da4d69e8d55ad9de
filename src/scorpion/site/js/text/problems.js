// The words for a refused move, for input that cannot be used, and for a guess that was made in reading it.

import { Problem } from "../cards/cards.js";
import { NotFetched } from "../lib/files.js";
import { dayName, named } from "./names.js";
import { t } from "./translate.js";

/** @type {Record<string, (values: any) => string>} */
const SENTENCES = {
  "reserve-dealt": () => t("The reserve has already been dealt."),
  "not-face-up": (v) => t("The {card} is not face up on the table.", v),
  "already-there": (v) => t("The {card} is already in that column.", v),
  "kings-only": () => t("Only a King can fill an empty column."),
  "on-ace": () => t("Nothing goes on an Ace."),
  "king-needs-gap": () => t("A King can only move to an empty column."),
  covered: (v) => t("The {card} is covered.", v),
  "wrong-target": (v) => t("The {card} only goes on the {other}.", v),
  "same-column": (v) => t("The {card} is in the same column.", v),
  nowhere: (v) => t("The {card} has nowhere to go.", v),
  "off-table": () => t("Drop cards on a column."),

  "illegal-move": (v) => t("Move {number} ({move}) is illegal. {why}", { ...v, why: remarkText(v.why) }),
  "not-a-move": (v) => t("Move {number}, “{text}”, is not a move. Write one as 7D-1.", v),
  "not-a-card": (v) => t("“{text}” is not a card. Write one as 7D or TH.", v),
  "no-deal": () => t("Give a deal number, such as 617."),
  "not-a-deal": (v) => t("“{text}” is not a deal number. Use a whole number, such as 617.", v),
  "no-such-deal": (v) => t("There is no deal {text}. Deal numbers start at 1 and have up to 20 digits.", v),
  "other-shuffle": (v) => t("“{text}” uses another shuffle. Only ms numbers below 32000 match ours.", v),
  "not-a-variant": (v) => t("“{text}” is not a variant.", v),
  "not-a-date": (v) => t("“{text}” is not a date. Write one as 2027-01-31.", v),
  "link-start": () => t("A link must name one deal, date, position or puzzle."),
  "no-such-puzzle": () => t("There is no such puzzle."),
  "future-daily": (v) => t("The daily deal for {date} opens on that day.", { date: dayName(v.day) }),
  "before-first-day": (v) => t("Daily deals begin on {date}.", { date: dayName(v.day) }),
  "too-long": () => t("That text is too long."),
  "mistyped-field": (v) => t("The link’s “{text}” looks mistyped.", v),
  "two-variants": () => t("The link names two different variants."),
  "several-links": () => t("That holds several links. Open one at a time."),
  "unnamed-card": () => t("Name each card that it shows, as in 7D-1:4S."),
  "not-shown": (v) => t("It cannot show the {card}.", v),
  "unknown-count": (v) => t("The cards do not add up. Hidden: {count}. Not yet named: {number}.", v),
  "uncovered-unknown": (v) => t("Column {column} needs a face-up card on its hidden ones.", v),
  "card-twice": (v) => t("The {card} appears twice.", v),
  "cards-missing": (v) => t("These cards are missing: {text}.", v),
  "column-count": (v) => t("A position has 7 columns, but this one has {count}.", v),
  "down-on-up": (v) => t("In column {column}, a face-down card lies on a face-up one.", v),
  "reserve-size": () => t("The reserve holds 3 cards or none."),
  "other-layout": () => t("Write the position with / between its columns, and | before the reserve."),
  "all-face-up": () => t("No card is marked face down. Write each as ?? or <5H>."),
  "one-or-several": (v) => t("“{text}” could be one deal or several. Write one number, with digits only.", v),
  "deal-or-variant": (v) => t("In “{text}”, 2 could be a deal or a part of the name. Write “deal 2”, or “II”.", v),
  "lost-challenge": () =>
    t("The link was cut or changed, and your friend’s game is missing from it. You can still play the deal."),
  "own-link": () => t("That is your own link. Send it to a friend."),
  "not-fetched": () => t("Part of the game could not be loaded. Check the connection and reload."),

  "empty-file": () => t("The file is empty."),
  "too-large": (v) => t("It is over {count} MB, which is too large for an export.", v),
  "not-an-export": () => t("It is not a Scorpion export."),
  "cut-short": () => t("It is cut short or damaged."),
  "newer-export": () => t("It comes from a newer Scorpion. Upgrade this one first."),
  "not-stored": () => t("Browser storage is full or blocked."),
  "damaged-field": (v) => t("Its “{text}” is missing or damaged.", v),
  "damaged-game": (v) => t("Game {number} has a missing or damaged “{text}”.", v),
};

/** @param {Remark} remark */
export function remarkText(remark) {
  const text = String(remark.text ?? "").trim();
  return SENTENCES[remark.code]({
    ...remark,
    card: named(remark.card),
    other: named(remark.other),
    text: text.length > 40 ? `${text.slice(0, 39)}…` : text,
  });
}

/**
 * The sentence for bad input or a failed download. Any other error is a bug, and is thrown again.
 * @param {unknown} error
 */
export function problemText(error) {
  if (error instanceof Problem) return remarkText(error.remark);
  if (error instanceof NotFetched) return remarkText({ code: "not-fetched" });
  throw error;
}
