// Moves pieces about the state. Whether a move is allowed is never decided here.

import { distance, squareBetween } from "./geometry.js";
import { piecesOf } from "./notation.js";

/** @import { BoardState, Piece } from "./state.js" */

/**
 * Sets up `fen`, reusing the nearest piece of the right colour for each square.
 * @param {BoardState} state @param {string} fen
 */
export function arrange(state, fen) {
  const spare = new Map(state.pieces);
  const wanted = piecesOf(fen);
  const pairs = [...wanted].flatMap(([to, { color }]) =>
    [...spare].filter(([, piece]) => piece.color === color).map(([from]) => ({ from, to })),
  );
  pairs.sort((one, other) => distance(one.from, one.to) - distance(other.from, other.to));
  /** @type {Map<number, Piece>} */
  const reused = new Map();
  for (const { from, to } of pairs) {
    const piece = spare.get(from);
    if (!piece || reused.has(to)) continue;
    spare.delete(from);
    reused.set(to, Object.assign(piece, wanted.get(to), { jumped: false }));
  }
  state.fen = fen;
  state.pieces = new Map([...wanted, ...reused]);
}

/**
 * One step or one jump. A jumped piece stays, faded, until the move is over.
 * @param {BoardState} state @param {number} from @param {number} to
 */
export function hop(state, from, to) {
  const piece = state.pieces.get(from);
  if (!piece) return;
  state.pieces.delete(from);
  state.pieces.set(to, piece);
  state.mover = piece;
  const passed = state.pieces.get(squareBetween(from, to) ?? 0);
  if (passed) passed.jumped = true;
}

/** @param {BoardState} state */
export function removeJumped(state) {
  for (const [square, piece] of state.pieces) {
    if (piece.jumped) state.pieces.delete(square);
  }
}
