// Draws a scene: the table, the title, the counters and the bar. It also announces each move to screen readers.

import { DEAL } from "../cards/cards.js";
import { isOwn } from "../game/game.js";
import { byId, setAttribute, write } from "../lib/dom.js";
import { hiddenCards, refusal, statusOf, unseenCards, usefulMoves, viewOf } from "../rules/position.js";
import { clockText, dayName, gameName, gradeName, moveName, named, namedSuits, variantName } from "../text/names.js";
import { t } from "../text/translate.js";
import { sound } from "./sound.js";
import { displayTimeline } from "./timeline-panel.js";

/** @param {SavedGame} game */
function standing(game) {
  const { daily, grade, winnable, counts, aids, friends } = game;
  if (isOwn(game)) return t("Your own cards");
  let verdict = t("Not known if winnable");
  if (winnable !== null) verdict = winnable ? t("Can be won") : t("Cannot be won");
  return [
    daily && t("Daily, {date}", { date: dayName(daily, { day: "numeric", month: "short" }) }),
    grade ? gradeName(grade) : verdict,
    friends.length > 0 && t("Challenge"),
    aids.includes("see-through") && t("See-through"),
    !counts && t("No result"),
  ]
    .filter(Boolean)
    .join(" · ");
}

/**
 * @param {View} before
 * @param {View} view
 * @param {string} move
 */
function narration(before, view, move) {
  const parts = [move === DEAL ? t("Dealt the reserve.") : moveName(move)];
  for (const [i, { down, up }] of view.columns.entries()) {
    const was = before.columns[i];
    const column = i + 1;
    if (down.length < was.down.length)
      parts.push(t("Turned over the {card} in column {column}.", { card: named(up[0]), column }));
    else if (move === DEAL && up.length > was.up.length) parts.push(moveName(`${up.at(-1)}-${column}`));
    else if (was.up.length && !up.length && !down.length) parts.push(t("Column {column} is empty.", { column }));
  }
  for (const suit of view.finished.slice(before.finished.length))
    parts.push(t("Finished the {suits}.", { suits: namedSuits([suit]) }));
  return parts.join(" ");
}

/**
 * @param {View} before
 * @param {View} view
 */
function soundOf(before, view) {
  if (view.finished.length > before.finished.length) return statusOf(view) === "won" ? "win" : "run";
  return hiddenCards(view).length < hiddenCards(before).length ? "turn" : "place";
}

/**
 * @param {Pick<App, "stage" | "owner" | "messages" | "preferences">} app
 * @param {import("../table/table.js").Table} table
 */
export function display({ stage, owner, messages, preferences }, table) {
  /** @type {Scene | undefined} */
  let last;
  const drawTimeline = displayTimeline(stage);
  const showTime = () => {
    const { game } = stage.scene;
    write("time", clockText(game === owner.game ? owner.clock.read() : (game?.elapsed ?? 0)));
  };

  /** @param {Scene} scene */
  function drawHeading({ game, variant, caption, moves, view, bar, timeline }) {
    write("variant-name", variantName(variant));
    write("deal", caption?.[0] ?? (game?.deal ? t("Deal {deal}", { deal: game.deal }) : t("Position")));
    write("standing", caption?.[1] ?? (game ? standing(game) : ""));
    write("moves", String(moves.length));
    write("hidden", String(hiddenCards(view).length));
    setAttribute(byId("tally-hidden"), "aria-expanded", String(bar?.name === "unseen"));
    setAttribute(byId("tally-moves"), "aria-expanded", String(timeline !== undefined));
    byId("tally").classList.toggle("idle", !game);
    const title = game ? gameName(game) : variantName(variant);
    if (document.title !== title) document.title = title;
    showTime();
  }

  /**
   * @param {Scene} scene
   * @param {Scene | undefined} before the last scene, if it showed the same game
   */
  function tell({ moves, view }, before) {
    if (before?.moves.join() === moves.join()) return;
    if (!before) messages.announce(document.title);
    else if (moves.slice(0, -1).join() === before.moves.join() && moves.length) {
      messages.announce(narration(before.view, view, moves[moves.length - 1]));
      if (preferences.values.sound) sound(soundOf(before.view, view));
    } else
      messages.announce(
        moves.length ? t("Now after move {number}.", { number: moves.length }) : t("Back at the start."),
      );
  }

  /**
   * A move clears the last note, and is drawn at once, since the gesture that made it goes on from the new table.
   * @type {(play: (move: string) => unknown) => (move: string) => void}
   */
  const playing = (play) => (move) => {
    messages.say("");
    play(move);
    stage.catchUp();
  };

  stage.drawn.on((scene) => {
    const { view, moves, game, actions, play } = scene;
    const before = last?.key === scene.key ? last : undefined;
    last = scene;
    if (document.body.dataset.mode !== stage.mode.name) document.body.dataset.mode = stage.mode.name;
    drawHeading(scene);
    tell(scene, before);
    byId("finish").hidden = actions.finish === undefined;
    byId("reserve").hidden = actions.finish !== undefined;
    messages.showBar(scene.bar);
    drawTimeline();
    const showsKnown = scene.seeThrough || preferences.values.showKnown;
    const visible = showsKnown ? view : viewOf(/** @type {Position} */ (view), () => false);
    const firstEntrance = game?.state === "dealt" && !moves.length ? "deal" : "still";
    table.show(visible, {
      entrance: before ? "glide" : firstEntrance,
      destinations: play
        ? {
            useful: usefulMoves(view),
            refusal: (move) => refusal(view, move),
            isUnseen: (card) => unseenCards(view).includes(card),
            play: playing(play),
          }
        : null,
      light: scene.light ?? {},
      latest: moves.at(-1),
      moved: before && (moves.length > before.moves.length ? moves.at(-1) : before.moves[moves.length]),
    });
  });
  byId("table").addEventListener("pointerdown", () => stage.action("touch")?.());
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => stage.action("skip")?.());
  setInterval(() => stage.mode && showTime(), 250);
  owner.busy.on((isBusy) => byId("table").setAttribute("aria-busy", String(isBusy)));
}
