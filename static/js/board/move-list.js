import { element } from "../ui/element.js";
import { turnOf } from "./notation.js";

/** @import { Step } from "./line-player.js" */

/** A game's moves in numbered pairs. Give its parent a height, and it scrolls to the current one. */
export class MoveList {
  element = element("ol", { class: "move-list", "aria-label": "Moves" });
  /** @type {HTMLButtonElement[]} */
  #buttons = [];
  /** @type {Step[]} */
  #line = [];
  /** @type {HTMLButtonElement | undefined} */
  #current;
  #onChoose;

  /** @param {(ply: number) => void} onChoose */
  constructor(onChoose) {
    this.#onChoose = onChoose;
    new ResizeObserver(() => this.#scrollToCurrent()).observe(this.element);
  }

  /** @param {Step[]} line from the first position on @param {number} ply the one on the board */
  update(line, ply) {
    const hadFocus = this.element.contains(document.activeElement);
    if (line !== this.#line) this.#build(line);
    this.#buttons.forEach((button, index) => {
      button.ariaCurrent = index + 1 === ply ? "step" : null;
      // The list is one stop for the Tab key; the arrow keys go through it.
      button.tabIndex = index + 1 === Math.max(ply, 1) ? 0 : -1;
    });
    this.#current = this.#buttons[Math.max(ply, 1) - 1];
    if (hadFocus) this.#current?.focus({ preventScroll: true });
    this.#scrollToCurrent();
  }

  #scrollToCurrent() {
    const current = this.#current;
    if (!current) return;
    // scrollIntoView would scroll the page too.
    this.element.scrollTo(
      current.offsetLeft - this.element.clientWidth / 2,
      current.offsetTop - this.element.clientHeight / 2,
    );
  }

  /** @param {Step[]} line */
  #build(line) {
    this.#line = line;
    this.#buttons = line.slice(1).map(({ move }, index) => {
      const onclick = () => this.#onChoose(index + 1);
      return element("button", { type: "button", title: move, onclick }, move);
    });
    const whiteOpens = line.length > 1 && turnOf(line[0].fen) === "white";
    const cells = [...(whiteOpens ? [element("span", {}, "…")] : []), ...this.#buttons];
    const rows = Array.from({ length: Math.ceil(cells.length / 2) }, (_, row) =>
      element("li", {}, ...cells.slice(2 * row, 2 * row + 2)),
    );
    this.element.replaceChildren(...rows);
  }
}
