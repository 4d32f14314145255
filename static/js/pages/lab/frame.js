// What every page of the lab shares: its row of sections, its heading, and its address.

import { apiUrl } from "../../api/http.js";
import { element } from "../../ui/element.js";
import { icon } from "../../ui/icons.js";
import { messageOf } from "../../ui/toast.js";

/** @import { Query } from "../../api/http.js" */
/** @import { Child } from "../../ui/element.js" */

const SECTIONS = {
  Agents: "#/lab",
  Design: "#/lab/design",
  Experiments: "#/lab/experiments",
  "Round robin": "#/lab/tournaments",
  "How it learns": "#/lab/guide",
};

/**
 * Shows the frame at once, and in it the page, or why that could not be built.
 * @param {HTMLElement} root
 * @param {keyof typeof SECTIONS} section
 * @param {AbortSignal} signal
 * @param {() => Promise<Child[]>} build
 */
export async function showInFrame(root, section, signal, build) {
  const links = Object.entries(SECTIONS).map(([title, href]) =>
    element("a", { href, "aria-current": title === section && "true" }, title),
  );
  const frame = element("div", { class: "lab" }, element("nav", { "aria-label": "Lab" }, ...links));
  root.replaceChildren(frame);
  const back = link(`Go to ${section.toLowerCase()}`, SECTIONS[section], "button primary");
  const parts = await build().catch((error) => [
    deadEnd("This could not be opened", messageOf(error), back),
  ]);
  if (signal.aborted) return;
  frame.append(element("div", { class: "lab-page" }, ...parts));
  document.title = `${frame.querySelector("h1")?.textContent} · Crownhead`;
}

/** @param {string} title @param {string} reason @param {Child} way */
export function deadEnd(title, reason, way) {
  return element(
    "div",
    { class: "empty" },
    element("h1", {}, title),
    element("p", { class: "muted" }, reason),
    way,
  );
}

/** @param {Child} title @param {Child} lead @param {Child[]} actions */
export function heading(title, lead, ...actions) {
  const words = element(
    "div",
    {},
    element("h1", {}, title),
    element("p", { class: "muted" }, lead),
  );
  return element(
    "header",
    { class: "lab-heading" },
    words,
    element("div", { class: "actions" }, ...actions),
  );
}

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

/** @param {string} text @param {string} path below `/api/` @param {Query} [query] */
export function downloadLink(text, path, query) {
  return element(
    "a",
    { class: "button", href: apiUrl(path, query), download: true },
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

/** Puts a view in the address, without leaving the page. @param {Query} view */
export function recordView(view) {
  const shown = Object.entries(view).filter(([, value]) => value != null && value !== false);
  const query = String(new URLSearchParams(shown.map(([name, value]) => [name, String(value)])));
  const address = location.hash.split("?")[0] + (query && `?${query}`);
  if (address !== location.hash) history.replaceState(null, "", address);
}

/** A count from an address or a box, or null if it is none. @param {string | undefined} text */
export function countIn(text) {
  return /^\d{1,15}$/.test(text ?? "") ? Number(text) : null;
}

/** @param {string} name @param {number} [version] */
export function agentAddress(name, version) {
  return `#/lab/agents/${name}${version === undefined ? "" : `?version=${version}`}`;
}
