// Draws a scene's review panel: the graph with its slider, the verdict and the choices.

import { byId, find, write } from "../lib/dom.js";
import { drawGraph } from "./graph.js";

/** @param {Pick<App, "stage" | "messages">} app */
export function displayReviews({ stage, messages }) {
  const slider = find("review-at", HTMLInputElement);

  function draw() {
    const { panel } = stage.scene;
    const isOpening = panel && byId("review").hidden;
    byId("review").hidden = !panel;
    if (!panel) return;
    slider.max = String(panel.steps.length);
    slider.value = String(panel.at);
    slider.setAttribute("aria-valuetext", panel.place);
    write("review-place", panel.place);
    write("review-accuracy", panel.accuracy);
    const [title, ...passage] = panel.verdict.filter(Boolean);
    messages.write(byId("review-verdict"), String(title), passage);
    byId("review-verdict").setAttribute("aria-live", panel.isReplaying ? "off" : "polite");
    byId("review").setAttribute("aria-busy", String(!panel.isDone));
    drawGraph(find("review-graph", SVGElement), panel.steps, panel.shows, panel.at);
    messages.offer(byId("review-choices"), panel.choices);
    if (isOpening) slider.focus({ preventScroll: true });
  }

  slider.addEventListener("input", () => stage.scene.panel?.goTo(slider.valueAsNumber));
  addEventListener("resize", draw);
  stage.drawn.on(draw);
}
