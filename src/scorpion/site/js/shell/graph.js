// The review's graph of the chance of winning, move by move. Changes caused by the player's choices are drawn solid,
// and changes caused by the cards that turned up are dotted.

import { svg } from "../lib/dom.js";

const MARGIN = 7;
/** Each judgement has a shape of its own. */
const SHAPES = {
  inaccuracy: "M-3.5 0a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0",
  mistake: "M0-5.5 5.5 4h-11Z",
  blunder: "M0-6.5 6.5 0 0 6.5-6.5 0Z",
};

/**
 * @param {Element} graph
 * @param {(Step | undefined)[]} steps
 * @param {boolean[]} shows whether each move shows a card
 * @param {number} at the move to point at
 */
export function drawGraph(graph, steps, shows, at) {
  const { clientWidth: width, clientHeight: height } = /** @type {HTMLElement} */ (graph.parentElement);
  const x = (/** @type {number} */ place) => MARGIN + ((width - 2 * MARGIN) * place) / Math.max(1, steps.length);
  const y = (/** @type {number} */ chance) => MARGIN + (height - 2 * MARGIN) * (1 - chance);
  const paths = { area: "", chosen: "", luck: "", fault: "" };
  const marks = steps.flatMap((step, i) => {
    if (!step) return [];
    const left = x(i);
    const right = x(i + 1);
    const next = steps[i + 1];
    // If a move reveals no card and is no mistake, any step to the next estimate is noise, so join the two.
    const end = next && !shows[i] && !step.judgement ? next.best : step.chance;
    const line = `M${left} ${y(step.best)}L${right} ${y(end)}`;
    paths.area += `${line}V${y(0)}H${left}Z`;
    paths[step.judgement ? "fault" : "chosen"] += line;
    if (next) paths[shows[i] ? "luck" : "chosen"] += `M${right} ${y(end)}V${y(next.best)}`;
    return step.judgement
      ? svg("path", {
          class: `mark ${step.judgement}`,
          d: SHAPES[step.judgement],
          transform: `translate(${left} ${y(step.best)})`,
        })
      : [];
  });
  const guides = svg("path", {
    class: "guide",
    d: [0, 0.5, 1].map((chance) => `M${x(0)} ${y(chance)}H${x(steps.length)}`).join(""),
  });
  const lines = Object.entries(paths).map(([name, d]) => svg("path", { class: name, d }));
  graph.replaceChildren(guides, ...lines, svg("path", { class: "here", d: `M${x(at)} 0V${height}` }), ...marks);
}
