// The small parts that the lab's pages are made of.

import { apiUrl } from "../../api/http.js";
import { element } from "../../ui/element.js";
import { icon } from "../../ui/icons.js";

/** @import { Child } from "../../ui/element.js" */

/** @param {Child} title @param {Child} aside @param {Child[]} body */
export function card(title, aside, ...body) {
  const header = element("header", { class: "card-header" }, element("h2", {}, title), aside);
  return element("section", { class: "card" }, header, ...body);
}

/** @param {Child[]} words */
export function note(...words) {
  return element("p", { class: "note" }, ...words);
}

/** @param {Child} text @param {string} href @param {string} [look] */
export function link(text, href, look) {
  return element("a", { href, class: look }, text);
}

/** @param {string} text @param {string} path below `/api/` */
export function downloadLink(text, path) {
  return element(
    "a",
    { class: "button", href: apiUrl(path), download: true },
    icon("download"),
    text,
  );
}

/**
 * A table that scrolls sideways where it does not fit. A row's first cell is its heading.
 * @param {string} label @param {Child[]} columns @param {Child[][]} rows
 */
export function table(label, columns, rows) {
  const head = element("tr", {}, ...columns.map((title) => element("th", { scope: "col" }, title)));
  const body = rows.map(([first, ...cells]) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, first),
      ...cells.map((cell) => element("td", {}, cell)),
    ),
  );
  const whole = element(
    "table",
    { class: "table" },
    element("thead", {}, head),
    element("tbody", {}, ...body),
  );
  return element(
    "div",
    { class: "scroller", role: "group", "aria-label": label, tabindex: 0 },
    whole,
  );
}
