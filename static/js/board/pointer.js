// Mouse, touch and pen: a click and a drag both come down to choosing squares.

import { squareAt } from "./geometry.js";

/** @import { Chooser } from "./entry.js" */
/** @import { BoardState } from "./state.js" */

/** In squares. Less than this is a click from an unsteady hand. */
const DRAG_THRESHOLD = 0.12;

/** @param {HTMLElement} surface @param {BoardState} state @param {Chooser} entry @param {() => void} redraw */
export function listenToPointer(surface, state, entry, redraw) {
  /** @type {{x: number, y: number, square: number | null, holding: boolean, chosen: boolean} | null} */
  let press = null;

  /** @param {PointerEvent} event */
  function locate(event) {
    const box = surface.getBoundingClientRect();
    const x = (8 * (event.clientX - box.left)) / box.width;
    const y = (8 * (event.clientY - box.top)) / box.height;
    return { x, y, square: squareAt(Math.floor(x), Math.floor(y), state.bottom) };
  }

  function release() {
    press = null;
    state.drag = null;
    redraw();
  }

  surface.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || !entry.begin()) return;
    if (event.button !== 0) {
      entry.cancel();
      return release();
    }
    const place = locate(event);
    const holding = entry.canPickUp(place.square);
    // Two choices wait for the release: putting a piece down, as this may be a drag of it, and a
    // touch beside the pieces, as that may be a scroll.
    const chosen = holding ? place.square !== state.path.at(-1) : event.pointerType !== "touch";
    if (chosen) entry.choose(place.square);
    press = { ...place, holding, chosen };
    if (holding) surface.setPointerCapture(event.pointerId);
    redraw();
  });

  surface.addEventListener("pointermove", (event) => {
    if (!event.isPrimary || !press?.holding || state.path.length === 0) return;
    const { x, y } = locate(event);
    if (!state.drag && Math.hypot(x - press.x, y - press.y) < DRAG_THRESHOLD) return;
    state.drag = { x, y };
    redraw();
  });

  surface.addEventListener("pointerup", (event) => {
    if (!event.isPrimary || !press) return;
    const { square } = locate(event);
    const chooses = state.drag ? square !== press.square : !press.chosen;
    // A slip of the hand must not undo the hops already made.
    const slipped = state.drag && square === null && state.path.length > 1;
    if (chooses && !slipped) entry.choose(square);
    release();
  });

  surface.addEventListener("pointercancel", release);

  // A click does not focus the board, so the arrow keys stay with the page.
  surface.addEventListener("mousedown", (event) => {
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  });
}
