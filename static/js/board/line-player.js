/** @import { Board } from "./board.js" */
/** @typedef {{fen: string, move: string | null}} Step a position, and the move that led to it */

/** A move and its reply are played out; anything further is a jump. */
const MOST_MOVES_PLAYED = 2;

/**
 * Keeps a board at the end of a line of play: animating when the line has grown, jumping otherwise.
 * @param {Board} board
 */
export function linePlayer(board) {
  /** @type {Step[]} */
  let shown = [];
  return {
    /** @param {Step[]} line from the first position on */
    follow(line) {
      const added = line.slice(shown.length);
      const continues = shown.length > 0 && shown.every(({ fen }, ply) => fen === line[ply]?.fen);
      shown = line;
      if (!continues || added.length > MOST_MOVES_PLAYED) return this.restore();
      for (const { fen, move } of added) board.play(move ?? "", fen);
    },

    /** Undoes whatever was entered on the board since the line was given. */
    restore() {
      const last = shown.at(-1);
      if (last) board.show(last.fen, last.move);
    },
  };
}
