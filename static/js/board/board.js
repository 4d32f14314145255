// The board that pages use. It knows no rules: it is told the position and the legal moves.

import { element } from "../ui/element.js";
import { MoveEntry } from "./entry.js";
import { listenToKeyboard } from "./keyboard.js";
import { pathOf } from "./notation.js";
import { arrange, hop, removeJumped } from "./pieces.js";
import { listenToPointer } from "./pointer.js";
import { Renderer } from "./renderer.js";
import { soundOfMove } from "./sounds.js";
import { describeMove } from "./speech.js";
import { emptyState } from "./state.js";
import { HOP_MS, Timeline } from "./timeline.js";

/** @import { Color } from "../api/types.js" */
/** @import { Appearance } from "./state.js" */

/** Between two moves, so that an instant reply still reads as a move of its own. */
const BEAT_MS = 130;
const ANNOUNCEMENTS_KEPT = 4;

export class Board {
  #state = emptyState();
  #timeline = new Timeline(() => this.#redraw());
  #log = element("div", { class: "visually-hidden", role: "log" });
  #frame = 0;
  #renderer;
  #entry;

  /**
   * Without `onMove` the board is only to be looked at, and may be as small as you like.
   * @param {object} [options]
   * @param {string} [options.label]
   * @param {(move: string) => void} [options.onMove] gets legal moves, which the board has already
   *   made, and attempts that match none. Answer with `play`, or with `show` to undo.
   * @param {(text: string) => void} [options.onPrompt] gets advice for the person
   */
  constructor({ label = "Board", onMove, onPrompt } = {}) {
    const announce = (/** @type {string} */ text) => this.announce(text);
    this.#renderer = new Renderer(label, onMove !== undefined);
    this.element = this.#renderer.root;
    if (!onMove) return;
    const listener = { onMove, onPrompt: onPrompt ?? announce, announce };
    this.#entry = new MoveEntry(this.#state, this.#timeline, listener);
    this.element.append(this.#log);
    for (const listen of [listenToPointer, listenToKeyboard]) {
      listen(this.#renderer.surface, this.#state, this.#entry, () => this.#redraw());
    }
  }

  /** @param {Partial<Appearance>} appearance */
  set(appearance) {
    const state = this.#state;
    // The keyboard's cursor keeps its place on the screen when the board is turned.
    if ((appearance.bottom ?? state.bottom) !== state.bottom) state.cursor = 33 - state.cursor;
    Object.assign(state, appearance);
    this.#redraw();
  }

  /**
   * Goes straight to a position.
   * @param {string} fen @param {string | null} [lastMove]
   */
  show(fen, lastMove = null) {
    this.#timeline.finish();
    this.#entry?.cancel();
    this.#state.entered = null;
    this.#settle(fen, lastMove);
  }

  /**
   * Makes a move hop by hop, after any that is still under way.
   * @param {string} move @param {string} fen the position after it
   */
  play(move, fen) {
    const state = this.#state;
    const path = pathOf(move);
    const { entered } = state;
    state.entered = null;
    this.#entry?.cancel();
    if (entered !== move) {
      this.#timeline.add(() => {
        // Another tab got its move in first.
        if (entered) arrange(state, state.fen);
        state.lastMove = path;
      });
      for (let index = 1; index < path.length; index++) {
        this.#timeline.add(() => hop(state, path[index - 1], path[index]), HOP_MS);
      }
    }
    this.#timeline.add(() => {
      this.announce(describeMove(move, state.fen, fen));
      if (this.#entry && entered !== move) soundOfMove(move);
      removeJumped(state);
      this.#settle(fen, move);
    }, BEAT_MS);
  }

  /** Ends any animation at once. */
  finish() {
    this.#timeline.finish();
  }

  /**
   * Says whose pieces may be picked up, if anyone's, and where they may go.
   * @param {Color | null} movable @param {string[]} [legalMoves] whole paths
   */
  allow(movable, legalMoves = []) {
    const state = this.#state;
    if (movable === state.movable && legalMoves.join() === state.legalMoves.join()) return;
    this.#entry?.cancel();
    Object.assign(state, { movable, legalMoves, showCaptures: false });
    this.#redraw();
  }

  /** Lights the pieces that must capture, if any must. */
  showCaptures() {
    this.#state.showCaptures = true;
    this.#redraw();
  }

  /** Tells screen readers. @param {string} text */
  announce(text) {
    this.#log.append(element("p", {}, text));
    if (this.#log.children.length > ANNOUNCEMENTS_KEPT) this.#log.firstChild?.remove();
  }

  /** @param {string} fen @param {string | null} lastMove */
  #settle(fen, lastMove) {
    arrange(this.#state, fen);
    this.#state.lastMove = lastMove ? pathOf(lastMove) : [];
    this.#redraw();
  }

  #redraw() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.#renderer.draw(this.#state);
    });
  }
}
