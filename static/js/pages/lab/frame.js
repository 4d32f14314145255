// What every page of the lab shares: its row of sections, and its heading.

import { deadEnd } from "../../ui/dead-end.js";
import { element } from "../../ui/element.js";
import { messageOf } from "../../ui/toast.js";
import { link } from "./parts.js";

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
