// A board to play on, between the names of its two players, with a line of status.

import { settings } from "../store/settings.js";
import { element, setText } from "../ui/element.js";
import { Board } from "./board.js";
import { opposite } from "./notation.js";

/** @import { Color } from "../api/types.js" */

/**
 * @param {{onMove: (move: string) => void, onPrompt: (text: string) => void}} listener
 * @param {HTMLElement} companion shares the board's frame
 */
export function seatedBoard(listener, companion) {
  const label = "Board. Arrow keys move, Enter picks up and puts down.";
  const board = new Board({ label, ...listener });
  const [above, below] = [playerTag(), playerTag()];
  const status = element("p", { class: "status", role: "status" });
  return {
    board,
    status,
    element: element(
      "section",
      { class: "board-panel", "aria-label": "Board" },
      element("div", { class: "player-row" }, above.element),
      element("div", { class: "board-frame" }, board.element, companion),
      element("div", { class: "player-row" }, below.element, status),
    ),

    /** @param {Color} bottom @param {(color: Color) => [name: string, details?: string]} playerOf */
    seat(bottom, playerOf) {
      below.show(bottom, ...playerOf(bottom));
      above.show(opposite(bottom), ...playerOf(opposite(bottom)));
      board.set({ bottom, numbers: settings.state.squareNumbers });
    },

    /** @param {string} state @param {string | null} warning shown in its place */
    say(state, warning) {
      setText(status, warning ?? state);
      status.classList.toggle("warning", warning !== null);
    },
  };
}

function playerTag() {
  const disc = element("span", { role: "img" });
  const name = element("strong");
  const details = element("span", { class: "note" });
  return {
    element: element("p", { class: "player row" }, disc, name, details),
    /** @param {Color} color @param {string} nameText @param {string} [detailsText] */
    show(color, nameText, detailsText = "") {
      disc.className = `disc ${color}`;
      disc.ariaLabel = color;
      setText(name, nameText);
      setText(details, detailsText);
    },
  };
}
