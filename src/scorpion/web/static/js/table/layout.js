// Where each card lies. A long column first tightens its fan, then the cards shrink, and then the table scrolls.
// All lengths but the results are in card widths.

const HEIGHT = 1.4;
const STRIP = 0.28; // shows rank and suit whole
const DOWN_TIGHT = 0.09;
const DOWN_LOOSE = 0.17;
const READABLE_PX = 50;
const SIZE_STEP_PX = 8; // so that the cards do not change size with every move

/** @param {View["columns"][number]} column @param {number} downStep @param {number} upStep */
const lengthOf = ({ down, up }, downStep, upStep) => down * downStep + Math.max(0, up.length - 1) * upStep + HEIGHT;

/**
 * @param {View["columns"]} columns
 * @param {number} lane the width that one column has, in pixels
 * @param {number} room the height of the table, in pixels
 * @param {number} screen the height of the window, which a bar of choices does not change
 */
export function layOut(columns, lane, room, screen) {
  const full = Math.floor(Math.min(lane * 0.94, Math.max(READABLE_PX, screen / 7), 136));
  const smallest = Math.min(full, Math.max(READABLE_PX, Math.round(full * 0.6)));
  const longest = Math.max(...columns.map((column) => lengthOf(column, DOWN_TIGHT, STRIP)));
  const steps = Math.max(0, Math.ceil((full - room / longest) / SIZE_STEP_PX));
  const width = Math.max(smallest, full - steps * SIZE_STEP_PX);
  const loose = Math.min(0.58, Math.max(0.32, screen / width / 28)); // a tall, narrow table gives fingers more to aim at
  const height = Math.max(room, longest * width);

  const tops = columns.map((column) => {
    const [tight, easy] = [lengthOf(column, DOWN_TIGHT, STRIP), lengthOf(column, DOWN_LOOSE, loose)];
    const slack = easy > tight ? Math.max(0, Math.min(1, (room / width - tight) / (easy - tight))) : 1;
    const downStep = DOWN_TIGHT + slack * (DOWN_LOOSE - DOWN_TIGHT);
    const upStep = STRIP + slack * (loose - STRIP);
    return Array.from({ length: column.down + column.up.length }, (_, i) => {
      const downs = Math.min(i, column.down);
      return width * (downs * downStep + (i - downs) * upStep);
    });
  });
  return { width, height, tops, scrolls: height > room + 0.5 };
}
