// The board in words, for screen readers.

import { titled } from "../ui/format.js";
import { squareBetween } from "./geometry.js";
import { pathOf, piecesOf, turnOf } from "./notation.js";

/** @import { Piece } from "./state.js" */

/** @param {number} square @param {Piece | undefined} piece */
export function describeSquare(square, piece) {
  return `${square}, ${piece ? `${piece.color} ${piece.king ? "king" : "man"}` : "empty"}`;
}

/** @param {Map<number, Piece>} pieces */
export function describePosition(pieces) {
  const sides = ["black", "white"].map((color) => {
    const own = [...pieces].filter(([, piece]) => piece.color === color);
    const squares = own.map(([square, piece]) => (piece.king ? `king ${square}` : square));
    return `${titled(color)}: ${squares.join(", ") || "no pieces"}.`;
  });
  return sides.join(" ");
}

/** @param {string} move @param {string} before @param {string} after */
export function describeMove(move, before, after) {
  const path = pathOf(move);
  const taken = path.slice(1).flatMap((square, index) => squareBetween(path[index], square) ?? []);
  const isKing = piecesOf(after).get(path[path.length - 1])?.king;
  const parts = [`${titled(turnOf(before))} ${path.join(" to ")}`];
  if (taken.length > 0) parts.push(`taking ${taken.join(" and ")}`);
  if (isKing && !piecesOf(before).get(path[0])?.king) parts.push("crowned");
  return `${parts.join(", ")}.`;
}
