// Draws a scene's timeline, and the list of a game's lines that the timeline and the review share.

import { byId, find, h, write } from "../lib/dom.js";
import { plainText } from "./passage.js";

/**
 * @param {string} look
 * @param {number} share how far along the track it stands
 */
function mark(look, share) {
  const element = h("span", { class: look });
  element.style.setProperty("--at", String(share));
  return element;
}

/**
 * Existing buttons are reused, so that they keep the focus.
 * @param {LineChoice[]} lines
 */
function drawLines(lines) {
  const holder = byId("lines");
  if (holder.dataset.lines === JSON.stringify(lines)) return;
  holder.dataset.lines = JSON.stringify(lines);
  holder.hidden = lines.length < 2;
  while (holder.childElementCount > lines.length) holder.lastElementChild?.remove();
  for (const [i, { name, detail, isCurrent }] of lines.entries()) {
    const element = holder.children[i] ?? holder.appendChild(h("button", { type: "button" }));
    element.replaceChildren(h("b", {}, plainText(name)), " ", detail);
    element.setAttribute("aria-pressed", String(isCurrent));
  }
  holder.querySelector('[aria-pressed="true"]')?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** @param {App["stage"]} stage */
export function displayTimeline(stage) {
  const slider = find("timeline-at", HTMLInputElement);
  slider.addEventListener("input", () => stage.scene.timeline?.goTo(slider.valueAsNumber));
  // Page Up and Page Down go from stop to stop.
  slider.addEventListener("keydown", (event) => {
    const { timeline } = stage.scene;
    if (!timeline || !["PageUp", "PageDown"].includes(event.key)) return;
    event.preventDefault();
    const { at, stops, forks, goTo } = timeline;
    const places = [...stops.keys()].filter((i) => stops[i] || forks.includes(i));
    goTo(event.key === "PageUp" ? (places.find((i) => i > at) ?? stops.length) : (places.findLast((i) => i < at) ?? 0));
  });
  byId("lines").addEventListener("click", ({ target }) => {
    const buttons = [...byId("lines").children];
    stage.scene.lines?.[buttons.findIndex((each) => each.contains(/** @type {Node} */ (target)))]?.open();
  });

  return () => {
    const { timeline, panel, lines = [] } = stage.scene;
    const isOpening = timeline && byId("timeline").hidden;
    if (!timeline && byId("timeline").contains(document.activeElement)) byId("tally-moves").focus();
    byId("timeline").hidden = !timeline;
    const holder = byId(panel ? "review-line" : "timeline");
    if (byId("lines").parentElement !== holder) holder.append(byId("lines"));
    drawLines(lines);
    if (!timeline) return;
    const { at, place, stops, forks, deadFrom } = timeline;
    slider.max = String(stops.length);
    slider.value = String(at);
    slider.setAttribute("aria-valuetext", place);
    write("timeline-place", place);
    byId("timeline-marks").replaceChildren(
      deadFrom === null ? "" : mark("dead", deadFrom / stops.length),
      ...forks.map((fork) => mark("fork", fork / stops.length)),
      ...stops.flatMap((stop, i) => (stop ? mark(`stop ${stop}`, i / stops.length) : [])),
    );
    if (isOpening) slider.focus({ preventScroll: true });
  };
}
