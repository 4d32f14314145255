// Where squares lie. Columns and rows count from the top left of the board as it is shown.

/** @import { Color } from "../api/types.js" */

export const SQUARES = Array.from({ length: 32 }, (_, index) => index + 1);

/** @param {number} square @param {Color} [bottom] the side shown at the bottom */
export function placeOf(square, bottom = "white") {
  const index = bottom === "white" ? square - 1 : 32 - square;
  const row = Math.floor(index / 4);
  return { column: 2 * (index % 4) + (row % 2 === 0 ? 1 : 0), row };
}

/**
 * @param {number} column @param {number} row @param {Color} [bottom]
 * @returns {number | null} null on a light square, or off the board
 */
export function squareAt(column, row, bottom = "white") {
  if (column < 0 || column > 7 || row < 0 || row > 7 || (column + row) % 2 === 0) return null;
  const index = 4 * row + Math.floor(column / 2);
  return bottom === "white" ? index + 1 : 32 - index;
}

/** The square that a hop passes over, if any. @param {number} from @param {number} to */
export function squareBetween(from, to) {
  const [start, end] = [placeOf(from), placeOf(to)];
  if (Math.abs(start.row - end.row) !== 2) return null;
  return squareAt((start.column + end.column) / 2, (start.row + end.row) / 2);
}

/** @param {number} from @param {number} to */
export function distance(from, to) {
  const [start, end] = [placeOf(from), placeOf(to)];
  return Math.hypot(start.column - end.column, start.row - end.row);
}
