// Arrows walk the 32 dark squares as eight rows of four. Enter or Space chooses; Escape lets go.

/** @import { Chooser } from "./entry.js" */
/** @import { BoardState } from "./state.js" */

/** With White at the bottom. @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -4, ArrowDown: 4 };

/** @param {HTMLElement} surface @param {BoardState} state @param {Chooser} entry @param {() => void} redraw */
export function listenToKeyboard(surface, state, entry, redraw) {
  surface.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key in STEPS) {
      state.cursor = stepped(state.cursor, STEPS[event.key] * (state.bottom === "white" ? 1 : -1));
    } else if (event.key === "Enter" || event.key === " ") {
      if (entry.begin()) entry.choose(state.cursor);
    } else if (event.key === "Escape") {
      entry.cancel();
    } else {
      return;
    }
    event.preventDefault();
    redraw();
  });
}

/** Stops at the edges. @param {number} square @param {number} step */
function stepped(square, step) {
  const next = square + step;
  const leavesRow = Math.abs(step) === 1 && Math.ceil(next / 4) !== Math.ceil(square / 4);
  return next < 1 || next > 32 || leavesRow ? square : next;
}
