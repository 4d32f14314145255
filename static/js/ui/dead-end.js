import { element } from "./element.js";

/**
 * In place of a page that cannot be shown.
 * @param {string} title @param {string} reason @param {HTMLElement} wayOut
 */
export function deadEnd(title, reason, wayOut) {
  const why = element("p", { class: "muted" }, reason);
  return element("div", { class: "empty" }, element("h1", {}, title), why, wayOut);
}
