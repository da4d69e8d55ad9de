// Splits a written position into the text of each pile. The page reads what a player would type: columns, divided by
// slashes or line ends. reading/layouts.py also reads sheets, diagrams and other programs' files.

import { COLUMNS, Problem, RESERVE_SIZE } from "../cards/cards.js";
import { VARIANTS } from "../generated/variants.js";
import { plainLines, wordsOf } from "./text.js";

const RESERVE_LABEL = /(?:\|[ \t]*)?\b(?:reserve|talon|stock)\b[ \t]*:?([^\n/|]*)/i;
const COLUMN_LABEL = /^\s*(?:(?:column|col|pile|c)\.?\s*([1-7])\b\s*[:.)]?|([1-7])\s*[:.)])/i;
const OTHER_LAYOUT = /^\s*\{|^[^\w\n]{0,20}1\W+2\W+3\W+4\W+5\W+6\W+7\b/m;

/** @param {string} word */
const isDown = (word) => "<?".includes(word[0]);

/** @param {string[]} piles */
function fromLabels(piles) {
  const labels = piles.map((pile) => COLUMN_LABEL.exec(pile));
  const numbers = labels.map((label) => Number(label?.[1] ?? label?.[2]));
  if (labels.some(Boolean) && [...numbers].sort().join("") !== "1234567") throw new Problem({ code: "column-labels" });
  return labels[0] ? piles.map((_, i) => piles[numbers.indexOf(i + 1)].replace(COLUMN_LABEL, "")) : null;
}

/**
 * Seven lines of seven cards could be columns or rows. They are read as rows only if that is the one reading in which
 * the face-down cards match a variant's deal.
 * @param {string[]} lines
 * @param {Remark[]} notes
 */
function fromSquare(lines, notes) {
  const grid = lines.map(wordsOf);
  if (grid.length !== COLUMNS || grid.some((line) => line.length !== COLUMNS)) return lines;
  const turned = grid.map((_, i) => grid.map((line) => line[i]));
  const [asColumns, asRows] = [grid, turned].map((piles) =>
    Object.values(VARIANTS).some(({ faceDown }) =>
      piles.every((pile, i) => pile.every((word, depth) => isDown(word) === depth < faceDown[i])),
    ),
  );
  if (asRows === asColumns) notes.push({ code: "read-as-columns" });
  return asRows && !asColumns ? turned.map((pile) => pile.join(" ")) : lines;
}

/**
 * @param {string} written
 * @param {Remark[]} notes
 * @returns {{piles: string[], reserve: string | null}}
 */
export function splitPiles(written, notes) {
  const text = plainLines(written)
    .filter((line) => line.trim())
    .join("\n");
  if (OTHER_LAYOUT.test(text)) throw new Problem({ code: "other-layout" });
  const labelled = RESERVE_LABEL.exec(text);
  const [table, ...rest] = text.replace(RESERVE_LABEL, "").split("|");
  let reserve = rest.length ? rest.join(" ") : null;
  if (labelled && wordsOf(reserve ?? "").length) throw new Problem({ code: "reserve-size" });
  if (labelled) reserve = labelled[1].replace(/\b(dealt|none|empty)\b|[[\]()]/gi, " ");
  const bySlashes = table.split("/").length === COLUMNS;
  let piles = bySlashes ? table.split("/") : table.split(/[/\r\n]/).filter((pile) => wordsOf(pile).length);
  piles = piles.map((pile) => pile.trimStart().replace(/^:/, ""));
  if (reserve === null && piles.length === COLUMNS + 1 && !table.includes("/")) reserve = piles.pop() ?? null;
  const last = reserve === null && piles.length === COLUMNS ? wordsOf(piles[COLUMNS - 1]) : [];
  // Three face-down cards after a face-up one, at the end of the last column, are the reserve.
  const ending = last.slice(-RESERVE_SIZE - 1).map(isDown);
  if (ending.join() === "false,true,true,true") {
    reserve = last.splice(-RESERVE_SIZE).join(" ");
    piles = [...piles.slice(0, -1), last.join(" ")];
  }
  return { piles: fromLabels(piles) ?? (table.includes("/") ? piles : fromSquare(piles, notes)), reserve };
}
