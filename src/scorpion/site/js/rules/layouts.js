// Splits a written position into the text of each pile, whichever layout a person or a program used. rules/layouts.py
// does the same in Python, and explains each layout.

import { COLUMNS, PACK, Problem, RESERVE_SIZE } from "../cards/cards.js";
import { VARIANTS } from "../generated/variants.js";
import { columnsOfRows } from "./rows.js";
import { plainLines, wordsOf } from "./text.js";

const RESERVE_LABEL = /(?:\|[ \t]*)?\b(?:reserve|talon|stock)\b[ \t]*:?([^\n/|]*)/i;
const COLUMN_LABEL = /^\s*(?:(?:column|col|pile|c)\.?\s*([1-7])\b\s*[:.)]?|([1-7])\s*[:.)])/i;
const NUMBERS_ROW = /^\W*1\W+2\W+3\W+4\W+5\W+6\W+7\W*$/;

/** @param {string} word */
const isDown = (word) => "<?".includes(word[0]);

/** @param {string} text */
function fromSolvitaire(text) {
  try {
    const file = JSON.parse(text);
    const mark = (/** @type {string} */ card) => (/[cdhs]$/.test(card) ? `<${card}>` : card);
    const piles = file["tableau piles"].map((/** @type {string[]} */ pile) => pile.map(mark).join(" "));
    return { piles: /** @type {string[]} */ (piles), reserve: [...(file.stock ?? [])].reverse().join(" ") };
  } catch {
    throw new Problem({ code: "not-solvitaire" });
  }
}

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
 * A whole pack on one line is a deal. Its own face-down marks say which way it runs, or else it runs as dealt.
 * @param {string[]} cards
 * @param {string} variant
 * @param {Remark[]} notes
 */
function fromPack(cards, variant, notes) {
  const table = cards.slice(0, -RESERVE_SIZE);
  const isMarked = table.some(isDown);
  const lines = VARIANTS[variant].faceDown.map((down, column) =>
    table
      .filter((_, i) => i % COLUMNS === column)
      .map((card, depth) => (!isMarked && depth < down ? `<${card}>` : card))
      .join(" "),
  );
  /** @type {Remark[]} */
  const guesses = [];
  const piles = isMarked ? fromSquare(lines, guesses) : lines;
  if (!isMarked || guesses.length) notes.push({ code: "read-as-dealt" });
  return { piles, reserve: cards.slice(-RESERVE_SIZE).join(" ") };
}

/**
 * @param {string} written
 * @param {string} variant
 * @param {Remark[]} notes
 * @returns {{piles: string[], reserve: string | null}}
 */
export function splitPiles(written, variant, notes) {
  if (written.trim().startsWith("{")) return fromSolvitaire(written);
  const text = plainLines(written).join("\n");
  const labelled = RESERVE_LABEL.exec(text);
  const [table, ...rest] = text.replace(RESERVE_LABEL, "").split("|");
  let reserve = rest.length ? rest.join(" ") : null;
  if (labelled && wordsOf(reserve ?? "").length) throw new Problem({ code: "reserve-size" });
  if (labelled) reserve = labelled[1].replace(/\b(dealt|none|empty)\b/i, "");
  const lines = table.split(/[\r\n]/).filter((line) => wordsOf(line).length);
  const bySlashes = table.split("/").length === COLUMNS;
  if (NUMBERS_ROW.test(lines[0] ?? "")) {
    const hasReserve = reserve === null && lines.length === COLUMNS + 2 && wordsOf(table).length === 52 + COLUMNS;
    if (hasReserve) reserve = String(lines.pop());
    if (hasReserve && !isDown(wordsOf(String(reserve))[0])) notes.push({ code: "read-as-reserve" });
    return { piles: columnsOfRows(lines[0], lines.slice(1)), reserve };
  }
  let piles = bySlashes ? table.split("/") : table.split(/[/\r\n]/).filter((pile) => wordsOf(pile).length);
  const pack = piles.length === 1 ? wordsOf(`${table} ${reserve ?? ""}`) : [];
  if (pack.length === PACK.length) return fromPack(pack, variant, notes);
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
