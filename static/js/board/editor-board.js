// A board to set pieces up on. No rule applies here.

import { listenToKeyboard } from "./keyboard.js";
import { arrange } from "./pieces.js";
import { listenToPointer } from "./pointer.js";
import { Renderer } from "./renderer.js";
import { emptyState } from "./state.js";

/** @import { Appearance, Piece } from "./state.js" */
/** @typedef {Piece | "erase" | "move"} Tool */

export class EditorBoard {
  /** @type {Tool} */
  #tool = "move";
  #state = emptyState();
  #renderer = new Renderer("Board. Arrow keys move, Enter uses the chosen tool.", true);
  #onEdit;
  element = this.#renderer.root;

  /** @param {(pieces: Map<number, Piece>) => void} onEdit answer with `show` */
  constructor(onEdit) {
    this.#onEdit = onEdit;
    for (const listen of [listenToPointer, listenToKeyboard]) {
      listen(this.#renderer.surface, this.#state, this, () => this.#draw());
    }
    this.use("move");
  }

  /** @param {string} fen */
  show(fen) {
    arrange(this.#state, fen);
    this.#draw();
  }

  /** @param {Partial<Appearance>} appearance */
  set(appearance) {
    Object.assign(this.#state, appearance);
    this.#draw();
  }

  /** @param {Tool} tool */
  use(tool) {
    this.#tool = tool;
    this.element.classList.toggle("rearranging", tool === "move");
    this.cancel();
    this.#draw();
  }

  begin() {
    return true;
  }

  /** @param {number | null} square */
  canPickUp(square) {
    return this.#tool === "move" && square !== null && this.#state.pieces.has(square);
  }

  /** @param {number | null} square */
  choose(square) {
    const { path, drag } = this.#state;
    const pieces = new Map(this.#state.pieces);
    const [tool, held, there] = [this.#tool, pieces.get(path[0]), pieces.get(square ?? 0)];
    this.cancel();
    if (square === null || square === path[0]) return;
    if (tool === "move" && there && !drag) {
      this.#state.path = [square];
      return;
    }
    if (tool === "move") {
      if (!held) return;
      pieces.delete(path[0]);
      pieces.set(square, held);
    } else if (tool === "erase" || (there?.color === tool.color && there.king === tool.king)) {
      pieces.delete(square);
    } else {
      pieces.set(square, tool);
    }
    this.#onEdit(pieces);
  }

  cancel() {
    Object.assign(this.#state, { path: [], drag: null });
  }

  #draw() {
    this.#renderer.draw(this.#state);
  }
}
