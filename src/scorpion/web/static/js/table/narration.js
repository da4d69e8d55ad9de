// Saying what has just happened, in words for screen readers and in sounds.

import { changed, session } from "../game/session.js";
import { announce } from "../ui/messages.js";
import { sound } from "../ui/sound.js";
import { cardName, counted, gameName, moveName, SUITS } from "../words.js";

/** @param {View} before @param {View} view @param {string} move */
function narrate(before, view, move) {
  const parts = [move === "deal" ? "Dealt the reserve." : `${moveName(move)}.`];
  const finished = view.finished.filter((suit) => !before.finished.includes(suit));
  view.columns.forEach(({ down, up }, i) => {
    const was = before.columns[i];
    if (down < was.down) parts.push(`Turned over the ${cardName(up[0])} in column ${i + 1}.`);
    else if (up.length && !(up[up.length - 1] in before.cards))
      parts.push(`${cardName(up[up.length - 1])} on column ${i + 1}.`);
    else if (was.up.length && !up.length) parts.push(`Column ${i + 1} is empty.`);
  });
  parts.push(...finished.map((suit) => `Finished the ${SUITS[suit]}.`));
  announce(parts.join(" "));
  if (finished.length) sound(view.status === "won" ? "win" : "run");
  else if (view.hidden < before.hidden) sound("turn");
}

export function startNarrating() {
  changed.on(({ kind, before, move }) => {
    const { game, view } = session;
    if (kind === "guessed") sound("place");
    else if (kind === "moved" && before && move) narrate(before, view, move);
    else if (kind === "loaded") announce(`${gameName(game)}, ${counted(game.cursor, "move")} played.`);
    else announce(game.cursor ? `Now after move ${game.cursor}.` : "Back at the start.");
  });
}
