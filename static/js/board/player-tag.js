import { element, setText } from "../ui/element.js";

/** A player's colour and name, beside the board. */
export function playerTag() {
  const disc = element("span", { role: "img" });
  const name = element("strong");
  const details = element("span", { class: "note" });
  return {
    element: element("p", { class: "player row" }, disc, name, details),
    /** @param {import("../api/types.js").Color} color @param {string} nameText @param {string} [detailsText] */
    show(color, nameText, detailsText = "") {
      disc.className = `disc ${color}`;
      disc.ariaLabel = color;
      setText(name, nameText);
      setText(details, detailsText);
    },
  };
}
