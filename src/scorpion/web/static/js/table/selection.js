// What taps, drops and keys mean. They share one selection, and each is read in turn, against the table
// as the server has confirmed it.

import { isOver } from "../data/format.js";
import { settings, settingsChanged } from "../data/settings.js";
import { busy, changed, inTurn, isAway, play, refused, session } from "../game/session.js";
import { Signal } from "../signal.js";
import { announce, say } from "../ui/messages.js";
import { sound } from "../ui/sound.js";
import { cardName, counted, readMove } from "../words.js";
import { shake } from "./motion.js";
import { columnOf, elementOf, groupOf, mark, rendered, shownView, table } from "./render.js";

/** @type {string | null} */
let selected = null;

/** The player has taken a hand in the game. */
export const handled = new Signal();
export const selection = () => selected;

function draw() {
  const group = selected ? groupOf(selected) : [];
  mark("selected", group.map(elementOf));
  const cards = Object.entries(shownView().cards);
  for (const [card] of cards) elementOf(card)?.setAttribute("aria-pressed", String(card === selected));
  const movable = settings.markMovable && !isAway() ? cards.filter(([, { to }]) => to.length) : [];
  mark(
    "movable",
    movable.map(([card]) => elementOf(card)),
  );
  // In Wasp a gap lets every card move, so those that have nowhere else to go are marked more faintly.
  const parking = movable.filter(([, { to }]) => !shownView().columns[to[0] - 1].up.length);
  mark(
    "gap-only",
    parking.map(([card]) => elementOf(card)),
  );
}

/** @param {string | null} card */
function select(card) {
  selected = card;
  draw();
  const others = card ? groupOf(card).length - 1 : 0;
  if (card) announce(`Picked up the ${cardName(card)}${others ? ` with ${counted(others, "card")}` : ""}.`);
}

/** @param {string | null} card the card to show as waiting, should the server be slow @param {() => unknown} task */
function act(card, task) {
  handled.emit();
  if (card) elementOf(card)?.classList.add("waiting");
  return inTurn(() => !isOver(session.game) && !isAway() && task());
}

/** @param {string} card @param {string} reason */
function refuse(card, reason) {
  say(reason);
  sound("refuse");
  for (const element of groupOf(card).map(elementOf)) if (element) shake(element);
}

/** @param {string} card */
const placesFor = (card) => session.view.cards[card]?.to ?? [];

/** @param {string} card */
function sendHome(card) {
  select(null);
  if (placesFor(card).length) return play(`${card}-${placesFor(card)[0]}`);
  const higher = session.view.cards[card]?.on;
  if (!higher) return refuse(card, `The ${cardName(card)} has nowhere to go.`);
  if (columnOf(higher) === columnOf(card)) return refuse(card, `The ${cardName(higher)} is in the same column.`);
  return play(`${card}-${columnOf(higher)}`); // The server says why not.
}

/** @param {Spot} spot @param {boolean} [onPile] false for the bare table below a column */
export const tap = ({ column, card }, onPile = true) =>
  act(card, async () => {
    if (card && !columnOf(card)) return select(null); // It has left with its run meanwhile.
    const [held, target] = [selected, card ? columnOf(card) : column];
    if (card && (card === held || (!held && settings.singleTap && placesFor(card).length))) return sendHome(card);
    if (!held || target === columnOf(held)) return select(card);
    const next = card && placesFor(card).length ? card : null;
    const isLegal = session.view.legal.includes(`${held}-${target}`);
    // Tapping the bare table, or a buried card that can move, is a change of mind and not a wrong move.
    if (!isLegal && (!onPile || (next && groupOf(next).length > 1))) return select(next);
    select(null);
    if (!(await play(`${held}-${target}`))) select(next);
  });

/** @param {string} card @param {number} column */
export const drop = (card, column) =>
  act(card, () => {
    select(null);
    return columnOf(card) !== column && play(`${card}-${column}`);
  });

export const dealReserve = () => act(null, () => play("deal"));

export const putDown = () =>
  inTurn(() => {
    if (selected) announce("Put down.");
    select(null);
  });

changed.on(() => (selected = null));
rendered.on(draw);
settingsChanged.on(() => shownView() && draw());
refused.on(({ move, reason }) => refuse(readMove(move)?.card ?? "", reason));
busy.on((isBusy) => {
  table.setAttribute("aria-busy", String(isBusy));
  if (!isBusy) mark("waiting", []);
});
