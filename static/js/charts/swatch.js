import { element } from "../ui/element.js";

/** The dot that ties a name to its line or bar. @param {string} color */
export function swatch(color) {
  const dot = element("span", { class: "swatch" });
  dot.style.setProperty("--color", color);
  return dot;
}
