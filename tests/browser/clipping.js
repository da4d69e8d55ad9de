// Lists the text on show that is cut off, covered by something else, or broken in the middle of a word.
// Text may lie outside a box that scrolls, if that is the page itself or has a shadow to say that there is more.
async () => {
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  const SLACK = 2;
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const isOutside = (rect, box) => ({
    x: rect.left < box.left - SLACK || rect.right > box.right + SLACK,
    y: rect.top + rect.height / 4 < box.top || rect.bottom - rect.height / 4 > box.bottom,
  });

  function faultOf(rect, holder) {
    for (let box = holder; box !== scope.parentElement; box = box.parentElement) {
      const { overflowY, backgroundImage } = getComputedStyle(box);
      if (overflowY === "visible") continue;
      const outside = isOutside(rect, box.getBoundingClientRect());
      const saysMore = overflowY === "auto" && (box === scope || backgroundImage !== "none");
      if (outside.x) return saysMore && box.matches(".table") ? null : "cut off"; // only the guide's tables go sideways
      if (outside.y) return saysMore ? null : "cut off";
    }
    if (rect.top < 0 || rect.bottom > innerHeight || getComputedStyle(holder).pointerEvents === "none") return null;
    const ends = [rect.left + SLACK, rect.right - SLACK];
    const tops = ends.map((x) => document.elementFromPoint(x, rect.top + rect.height / 2));
    const isClear = (top) => top && (top.contains(holder) || holder.contains(top) || top.closest(".passage, label"));
    return tops.every(isClear) ? null : "covered";
  }

  // These buttons take taps some way around themselves, which hides nothing.
  const withoutMargins = new CSSStyleSheet();
  withoutMargins.replaceSync("#tally button::after { pointer-events: none; }");
  document.adoptedStyleSheets = [withoutMargins];
  const FOR_SCREEN_READERS = ".unseen";

  const found = new Set();
  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const holder = text.parentElement;
    if (!holder.checkVisibility({ visibilityProperty: true }) || holder.closest(`${FOR_SCREEN_READERS}, textarea`))
      continue;
    for (const { 0: word, index } of text.data.matchAll(/[\p{L}\d]+/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const rects = [...range.getClientRects()].filter(({ width }) => width);
      const couldFit = rects.reduce((sum, { width }) => sum + width, 0) < 0.6 * innerWidth;
      const fault = rects.length > 1 && couldFit ? "broken" : rects[0] && faultOf(rects[0], holder);
      if (fault) found.add(`${fault}: ${word}`);
    }
  }
  document.adoptedStyleSheets = [];
  return [...found];
};
