// Makes the DOM match the state. Nodes are kept and restyled, and CSS does the gliding.

import { element, svgElement } from "../ui/element.js";
import { drawArrow } from "./arrows.js";
import { continuations } from "./entry.js";
import { placeOf, SQUARES, squareAt } from "./geometry.js";
import { isCapture, pathOf } from "./notation.js";
import { describePosition, describeSquare } from "./speech.js";
import { HOP_MS } from "./timeline.js";

/** @import { BoardState, Piece } from "./state.js" */

let boardsMade = 0;

export class Renderer {
  /** @type {Map<Piece, HTMLElement>} */
  #pieceNodes = new Map();
  #pieceLayer = element("div", { class: "board-pieces" });
  #arrowLayer = svgElement("svg", {
    class: "board-arrows",
    viewBox: "0 0 8 8",
    "aria-hidden": "true",
  });
  #squareNodes;
  #label;
  #interactive;

  /** @param {string} label @param {boolean} interactive */
  constructor(label, interactive) {
    const board = ++boardsMade;
    this.#label = label;
    this.#interactive = interactive;
    this.#squareNodes = SQUARES.map((square) =>
      element("div", {
        class: "square",
        id: `board-${board}-square-${square}`,
        role: interactive && "gridcell",
        "data-square": square,
      }),
    );
    const rows = Array.from({ length: 8 }, (_, row) =>
      element(
        "div",
        { role: interactive && "row" },
        ...this.#squareNodes.slice(4 * row, 4 * row + 4),
      ),
    );
    const access = interactive ? { role: "grid", tabindex: 0 } : { role: "img" };
    this.surface = element(
      "div",
      { class: "board-squares", "aria-label": label, ...access },
      ...rows,
    );
    this.root = element(
      "div",
      { class: "board" },
      this.surface,
      this.#pieceLayer,
      this.#arrowLayer,
    );
  }

  /** @param {BoardState} state */
  draw(state) {
    this.root.classList.toggle("numbered", state.numbers);
    this.root.classList.toggle("dragging", state.drag !== null);
    this.root.dataset.fen = state.fen;
    this.#drawSquares(state);
    this.#drawPieces(state);
    this.#arrowLayer.replaceChildren(
      ...state.arrows.map((arrow) => drawArrow(arrow, state.bottom)),
    );
    if (this.#interactive) {
      setAttribute(this.surface, "aria-activedescendant", this.#squareNodes[state.cursor - 1].id);
    } else {
      setAttribute(this.surface, "aria-label", `${this.#label}. ${describePosition(state.pieces)}`);
    }
  }

  /** @param {BoardState} state */
  #drawSquares(state) {
    const { drag, bottom, path } = state;
    const open = continuations(state);
    const captures =
      state.showCaptures && path.length < 2 ? state.legalMoves.filter(isCapture) : [];
    const marks = {
      "last-move": state.lastMove,
      selected: path,
      hint: open.map(({ rest }) => rest[0]),
      "hint-end": open.map(({ rest }) => rest.at(-1)),
      "must-capture": captures.map((move) => pathOf(move)[0]).filter((start) => start !== path[0]),
      "drag-over": drag ? [squareAt(Math.floor(drag.x), Math.floor(drag.y), bottom)] : [],
      cursor: [state.cursor],
    };
    for (const square of SQUARES) {
      const node = this.#squareNodes[square - 1];
      const piece = state.pieces.get(square);
      const highlight = state.highlights.findLast(({ squares }) => squares.includes(square));
      place(node, placeOf(square, bottom));
      for (const [mark, squares] of Object.entries(marks)) {
        node.classList.toggle(mark, squares.includes(square));
      }
      node.classList.toggle("movable", piece?.color === state.movable);
      node.classList.toggle("highlighted", highlight !== undefined);
      node.style.setProperty("--highlight", highlight?.color ?? null);
      if (!this.#interactive) continue;
      setAttribute(node, "aria-label", describeSquare(square, piece));
      setAttribute(node, "aria-selected", String(square === path.at(-1)));
    }
  }

  /** @param {BoardState} state */
  #drawPieces(state) {
    const present = new Set(state.pieces.values());
    for (const [piece, node] of this.#pieceNodes) {
      if (present.has(piece)) continue;
      this.#pieceNodes.delete(piece);
      node.classList.add("leaving");
      setTimeout(() => node.remove(), HOP_MS);
    }
    for (const [square, piece] of state.pieces) {
      const node = this.#pieceNodes.get(piece) ?? this.#addPiece(piece);
      const drag = square === state.path.at(-1) ? state.drag : null;
      const wasKing = node.classList.contains("king");
      if (wasKing !== piece.king) node.classList.toggle("crowned", piece.king);
      node.classList.toggle("king", piece.king);
      node.classList.toggle("jumped", piece.jumped === true);
      node.classList.toggle("moving", piece === state.mover);
      node.classList.toggle("dragged", drag !== null);
      place(node, drag ? underPointer(drag) : placeOf(square, state.bottom));
    }
  }

  /** @param {Piece} piece */
  #addPiece(piece) {
    const node = element("div", { class: `piece ${piece.color}${piece.king ? " king" : ""}` });
    this.#pieceNodes.set(piece, node);
    this.#pieceLayer.append(node);
    return node;
  }
}

/** Kept on the board, where it cannot make the page scroll. @param {{x: number, y: number}} pointer */
function underPointer({ x, y }) {
  const within = (/** @type {number} */ value) => Math.min(7.1, Math.max(-0.1, value - 0.5));
  return { column: within(x), row: within(y) };
}

/** @param {HTMLElement} node @param {{column: number, row: number}} at */
function place(node, { column, row }) {
  node.style.setProperty("--column", String(column));
  node.style.setProperty("--row", String(row));
}

/**
 * Screen readers may speak again when an attribute is rewritten, even unchanged.
 * @param {Element} node @param {string} name @param {string} value
 */
function setAttribute(node, name, value) {
  if (node.getAttribute(name) !== value) node.setAttribute(name, value);
}
