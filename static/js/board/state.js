// Everything that the board shows, in one object. Input changes it; the renderer only reads it.

/** @import { Color } from "../api/types.js" */
/** A piece is the same object for as long as it is on the board, which lets its node glide. */
/** @typedef {{color: Color, king: boolean, jumped?: boolean}} Piece */
/** @typedef {{squares: number[], color: string}} Highlight any CSS colour */
/** @typedef {{move: string, color?: string, width?: number}} Arrow the width is in squares */

/**
 * @typedef {object} Appearance
 * @property {Color} bottom the side shown at the bottom
 * @property {boolean} numbers
 * @property {Highlight[]} highlights
 * @property {Arrow[]} arrows
 */

/**
 * @typedef {object} Play
 * @property {string} fen the last position given; `pieces` runs ahead of it during a move
 * @property {Map<number, Piece>} pieces
 * @property {Piece | null} mover the piece that moved last, drawn above the others
 * @property {number[]} lastMove
 * @property {Color | null} movable the side whose pieces may be picked up
 * @property {string[]} legalMoves
 * @property {number[]} path the selected piece's square, then the hops that it has made
 * @property {string | null} entered a move made here, that the server has yet to confirm
 * @property {boolean} showCaptures whether to light the pieces that must capture
 * @property {{x: number, y: number} | null} drag the pointer, in squares from the top left
 * @property {number} cursor the keyboard's square
 */

/** @typedef {Appearance & Play} BoardState */

/** @returns {BoardState} */
export function emptyState() {
  return {
    bottom: "black",
    numbers: false,
    highlights: [],
    arrows: [],
    fen: "B:W:B",
    pieces: new Map(),
    mover: null,
    lastMove: [],
    movable: null,
    legalMoves: [],
    path: [],
    entered: null,
    showCaptures: false,
    drag: null,
    cursor: 11,
  };
}
