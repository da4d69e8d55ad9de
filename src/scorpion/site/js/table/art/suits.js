// The four suit signs, each about 20 units across and centred on the origin.

/** @type {Record<string, string>} */
const SIGNS = {
  C:
    "M0-10.3a4.7 4.7 0 0 1 3.5 7.85 4.7 4.7 0 1 1-2.5 6.3" +
    "Q1.3 8.3 4 10h-8Q-1.3 8.3-1 3.85a4.7 4.7 0 1 1-2.5-6.3A4.7 4.7 0 0 1 0-10.3Z",
  D: "M0-10.5Q3.7-4.7 8.7 0 3.7 4.7 0 10.5-3.7 4.7-8.7 0-3.7-4.7 0-10.5Z",
  H: "M0 10C-3 5-10 1-10-4.2-10-10.7-2-11.2 0-5.2 2-11.2 10-10.7 10-4.2 10 1 3 5 0 10Z",
  S:
    "M0-10.5C3-6 9.3-2.5 9.3 2.3 9.3 7.3 3.5 7.8 1 4.4" +
    "Q1.3 8.4 4 10h-8Q-1.3 8.4-1 4.4C-3.5 7.8-9.3 7.3-9.3 2.3-9.3-2.5-3-6 0-10.5Z",
};

/**
 * @param {string} suit
 * @param {number} x
 * @param {number} y
 * @param {number} scale negative for upside down
 * @param {string} [paint] the class that colours it
 */
export function sign(suit, x, y, scale, paint = "ink") {
  return `<path class="${paint}" transform="translate(${x} ${y}) scale(${scale})" d="${SIGNS[suit]}"/>`;
}
