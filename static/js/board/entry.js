// Turns chosen squares into a move, by matching them against the server's list of legal moves.

import { pathOf } from "./notation.js";
import { arrange, hop, removeJumped } from "./pieces.js";
import { soundOfMove } from "./sounds.js";
import { HOP_MS } from "./timeline.js";

/** @import { BoardState } from "./state.js" */
/** @import { Timeline } from "./timeline.js" */
/** @typedef {Pick<MoveEntry, "begin" | "canPickUp" | "choose" | "cancel">} Chooser what input talks to */

/**
 * The legal moves that begin with the hops made so far, each with the squares still to come.
 * @param {BoardState} state
 */
export function continuations({ legalMoves, path }) {
  if (path.length === 0) return [];
  return legalMoves
    .filter((move) => path.every((square, index) => pathOf(move)[index] === square))
    .map((move) => ({ move, rest: pathOf(move).slice(path.length) }));
}

export class MoveEntry {
  #state;
  #timeline;
  #listener;

  /**
   * @param {BoardState} state
   * @param {Timeline} timeline
   * @param {{onMove: (move: string) => void, onPrompt: (text: string) => void, announce: (text: string) => void}} listener
   */
  constructor(state, timeline, listener) {
    this.#state = state;
    this.#timeline = timeline;
    this.#listener = listener;
  }

  /** Call before reading the state for an input: the board may be in the middle of a move. */
  begin() {
    if (this.#state.movable) this.#timeline.finish();
    return this.#state.movable !== null;
  }

  /** @param {number | null} square */
  canPickUp(square) {
    return square !== null && this.#state.pieces.get(square)?.color === this.#state.movable;
  }

  /** A click, a drop or Enter on a square. @param {number | null} square */
  choose(square) {
    const { path } = this.#state;
    if (square === null || (square === path[0] && path.length === 1)) this.cancel();
    else if (square === path.at(-1)) return;
    else if (this.canPickUp(square)) this.#select(square);
    else if (path.length > 0) this.#goTo(square);
  }

  /** Puts the selected piece down, and takes back the hops of an unfinished jump. */
  cancel() {
    const state = this.#state;
    if (state.path.length > 1) {
      hop(state, state.path[state.path.length - 1], state.path[0]);
      arrange(state, state.fen);
    }
    state.path = [];
    state.drag = null;
  }

  /** @param {number} square */
  #select(square) {
    this.cancel();
    this.#state.path = [square];
    if (continuations(this.#state).length === 0) this.#state.showCaptures = true;
    this.#announceChoices(`${square} selected`);
  }

  /** @param {number} square */
  #goTo(square) {
    const state = this.#state;
    const open = continuations(state);
    const next = open.find(({ rest }) => rest[0] === square);
    const ending = open.filter(({ rest }) => rest.at(-1) === square);
    if (next && next.rest.length > 1) {
      hop(state, state.path[state.path.length - 1], square);
      state.path = [...state.path, square];
      this.#announceChoices(`Jumped to ${square}`);
    } else if (next || ending.length === 1) {
      this.#complete((next ?? ending[0]).move);
    } else if (ending.length > 1) {
      this.#listener.onPrompt(`More than one capture ends on ${square}. Choose the next hop.`);
    } else {
      // Only the server can say why a move is not allowed, so it gets the attempt.
      const attempt = [...state.path, square].join("-");
      this.cancel();
      state.showCaptures = true;
      this.#listener.onMove(attempt);
    }
  }

  /** @param {string} move */
  #complete(move) {
    const state = this.#state;
    const path = pathOf(move);
    const made = state.path.length;
    Object.assign(state, { path: [], entered: move, lastMove: path, showCaptures: false });
    Object.assign(state, { movable: null, legalMoves: [] });
    for (let index = made; index < path.length; index++) {
      this.#timeline.add(() => hop(state, path[index - 1], path[index]), HOP_MS);
    }
    this.#timeline.add(() => removeJumped(state));
    soundOfMove(move);
    this.#listener.onMove(move);
  }

  /** @param {string} done */
  #announceChoices(done) {
    const squares = new Set(continuations(this.#state).map(({ rest }) => rest[0]));
    const choices = squares.size ? `It can go to ${[...squares].join(" or ")}` : "It has no move";
    this.#listener.announce(`${done}. ${choices}.`);
  }
}
