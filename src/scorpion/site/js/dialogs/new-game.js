// The New game dialog.

import { RESERVE_SIZE } from "../cards/cards.js";
import { wouldLose } from "../game/record.js";
import { VARIANTS } from "../generated/variants.js";
import { byId, find, radios, write } from "../lib/dom.js";
import { t } from "../text/translate.js";
import { variantInPlay } from "./variant-in-play.js";

/** @param {App} app */
export function wireNewGame({ stage, owner, dealer, games, preferences, dialogs, closing }) {
  const seeThrough = find("new-see-through", HTMLInputElement);
  const chosen = () => radios("new-form", "variant").value;
  /** @type {SavedGame[]} */
  let sameDeal = [];
  /** @type {SavedGame[]} */
  let inProgress = [];
  /** The game that a new one would give up: the player's own, if it is on the table and of the chosen variant. */
  const leaving = () => (stage.scene.key === owner.game.id && owner.game.variant === chosen() ? owner.game : null);

  function draw() {
    const game = leaving();
    const { anyCardFillsGap, faceDown } = VARIANTS[chosen()];
    const gaps = anyCardFillsGap ? t("Any card can fill an empty column.") : t("Only a King can fill an empty column.");
    const count = faceDown.reduce((sum, each) => sum + each, RESERVE_SIZE);
    write("new-about", `${gaps} ${t("Hidden cards: {count}.", { count })}`);
    byId("new-warning").hidden = !(game && wouldLose(game, sameDeal, preferences.values.statisticsFrom));
    byId("new-waits").hidden = game !== null || owner.game.state !== "playing";
    byId("new-restart").hidden = chosen() !== variantInPlay({ stage, owner });
    byId("new-resume").hidden =
      chosen() === owner.game.variant || !inProgress.some((each) => each.variant === chosen());
  }

  byId("new-form").addEventListener("change", draw);
  byId("new-resume").addEventListener("click", () => {
    preferences.change({ variant: chosen() });
    closing(() => dealer.switchTo(chosen()))();
  });
  owner.changed.on(() => dialogs.isOpen("new") && draw());
  byId("new-form").addEventListener("submit", () => {
    if (!dialogs.isOpen("new")) return;
    const variant = chosen();
    const grade = /** @type {Settings["grade"]} */ (radios("new-form", "grade").value);
    preferences.change({ variant, grade, seeThrough: seeThrough.checked });
    closing(() => dealer.startNew(variant, leaving()))();
  });

  return async () => {
    radios("new-form", "variant").value = variantInPlay({ stage, owner });
    radios("new-form", "grade").value = preferences.values.grade;
    seeThrough.checked = preferences.values.seeThrough;
    [sameDeal, inProgress] = await owner.inTurn(() =>
      Promise.all([games.where("deal", owner.game.deal ?? ""), games.where("state", "playing")]),
    );
    draw();
    dialogs.open("new");
  };
}
