// What every reader does first: taking off the marks of mail and Markdown, and finding the words.

const COLUMN_NAME = /\b(?:column|col|pile)\.? ?([1-7])/gi;

/**
 * Splits a pile's text into words, such as "7D", "<5H>" and "??".
 * @param {string} text
 * @returns {string[]}
 */
export const wordsOf = (text) => text.match(/<[^<>]{0,8}>|\?\?|[^\s,;"\ufeff\u200b]+/g) ?? [];

/**
 * A line without its `> ` quoting. A row of a Markdown table becomes cells, and a rule or a fence becomes blank.
 * A heading of "Col 1" to "Col 7" keeps only its numbers.
 * @param {string} quoted
 */
function plainLine(quoted) {
  let line = quoted.replace(/^(?: ?>)+ ?/, "");
  if (line.match(COLUMN_NAME)?.length === 7 && /^[ \t,;|]*$/.test(line.replace(COLUMN_NAME, "")))
    line = line.replace(COLUMN_NAME, (name, number) => number.padEnd(name.length));
  const bare = line.trim();
  if ((/^[-=_*|: ]*$/.test(bare) && /---|===|___|\*\*\*/.test(bare)) || /^```\w{0,16}$/.test(bare)) return "";
  return bare.split("|").length > 6 && !bare.includes("/") ? bare.replace(/^\|/, "").replaceAll("|", ",") : line;
}

/** @param {string} text */
export const plainLines = (text) => text.split(/\r\n?|\n/).map(plainLine);
