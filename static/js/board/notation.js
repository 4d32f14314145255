// Reads the FEN and move text that the server writes. What people type is for the server to read.

/** @import { Color } from "../api/types.js" */

export const START_FEN = "B:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12";

/** @param {string} fen */
export function piecesOf(fen) {
  /** @type {Map<number, {color: Color, king: boolean}>} */
  const pieces = new Map();
  for (const side of fen.split(":").slice(1)) {
    const color = side.startsWith("B") ? "black" : "white";
    for (const [, crown, square] of side.matchAll(/(K?)(\d+)/g)) {
      pieces.set(Number(square), { color, king: crown === "K" });
    }
  }
  return pieces;
}

/** @param {Map<number, {color: Color, king: boolean}>} pieces @param {Color} turn */
export function fenOf(pieces, turn) {
  const inOrder = [...pieces].sort(([one], [other]) => one - other);
  const [white, black] = ["white", "black"].map((color) =>
    inOrder
      .filter(([, piece]) => piece.color === color)
      .map(([square, { king }]) => (king ? `K${square}` : square)),
  );
  return `${turn === "black" ? "B" : "W"}:W${white}:B${black}`;
}

/** @param {string} fen @returns {Color} */
export function turnOf(fen) {
  return fen.startsWith("B") ? "black" : "white";
}

/** @param {Color} color @returns {Color} */
export function opposite(color) {
  return color === "black" ? "white" : "black";
}

/** `[9, 18, 27]` for `9x18x27`. @param {string} move */
export function pathOf(move) {
  return move.split(/[-x]/).map(Number);
}

/** @param {string} move */
export function isCapture(move) {
  return move.includes("x");
}
