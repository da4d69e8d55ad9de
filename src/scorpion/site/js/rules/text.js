// What every reader does first: taking off the marks of mail and chat, and finding the words.

const ALSO_UNKNOWN = ["?", "**", "XX", "xx", "<??>"];

/**
 * Splits a pile's text into words, such as "7D", "<5H>" and "??".
 * @param {string} text
 */
export const wordsOf = (text) =>
  (text.match(/<[^<>]{0,8}>|\?\?|[^\s,;"\ufeff\u200b]+/g) ?? []).map((word) =>
    ALSO_UNKNOWN.includes(word) ? "??" : word,
  );

/**
 * A line without its `> ` quoting. A rule or a fence becomes blank.
 * @param {string} quoted
 */
function plainLine(quoted) {
  const line = quoted.replace(/^(?: ?>)+ ?/, "");
  const bare = line.trim();
  return (/^[-=_*|: ]*$/.test(bare) && /---|===|___|\*\*\*/.test(bare)) || /^```\w{0,16}$/.test(bare) ? "" : line;
}

/** @param {string} text */
export const plainLines = (text) => text.split(/\r\n?|\n/).map(plainLine);
