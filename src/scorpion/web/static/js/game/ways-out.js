// What a game that cannot go on offers.

import { openReview } from "../screens/review.js";
import { showBar } from "../ui/messages.js";
import { noteAid, session, undo } from "./session.js";
import { restart, startNew } from "./starting.js";

/** A review looks at the hidden cards, so for a game that is not over it counts as rescue. */
export function reviewThisGame() {
  noteAid("rescue");
  openReview(session.game);
}

/** @param {string} title @param {string} text @param {Choice[]} [first] */
export function offerWaysOut(title, text, first = []) {
  const back = [
    { label: "Undo", run: undo, primary: !first.length },
    { label: "Restart", run: restart },
    { label: "Review", run: reviewThisGame },
  ];
  showBar(title, text, [
    ...first,
    ...(session.game.cursor && !first.length ? back : []),
    { label: "New deal", run: startNew },
  ]);
}

export function tellIfStuck() {
  const stuck = session.view.status === "stuck";
  if (stuck) offerWaysOut("No moves left.", "The game is stuck.");
  return stuck;
}
