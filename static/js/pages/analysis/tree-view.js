// The main line in numbered pairs, broken by comments and by variations in running text.

import { turnOf } from "../../board/notation.js";
import { element } from "../../ui/element.js";
import { glyphOf, numberOf } from "./tree.js";

/** @import { TreeNode } from "./tree.js" */

export const FAULT_GLYPHS = { mistake: "?", blunder: "??" };

/** @param {import("./page.js").Context} context */
export function treeView({ study, signal }) {
  const view = element("div", { class: "tree", role: "group", "aria-label": "Moves" });
  /** @type {Map<TreeNode, HTMLElement>} */
  const buttons = new Map();
  let faults = study.faults;
  /** @type {HTMLElement | undefined} */
  let current;

  /** @param {TreeNode} node @param {boolean} numbered */
  function moveButton(node, numbered) {
    const judgement = faults.get(node)?.judgement;
    const text = `${node.move}${judgement ? FAULT_GLYPHS[judgement] : glyphOf(node)}`;
    const onclick = () => study.goTo(node);
    const made = element(
      "button",
      { type: "button", class: judgement, title: judgement, tabindex: -1, onclick },
      numbered ? `${numberOf(node)} ${text}` : text,
    );
    buttons.set(node, made);
    return made;
  }

  /** @param {TreeNode} first @returns {HTMLElement} */
  function variation(first) {
    const parts = [];
    let numbered = true;
    for (let node = first; node; node = node.children[0]) {
      const others = node === first ? [] : (node.parent?.children.slice(1) ?? []);
      const move = moveButton(node, numbered || turnOf(node.fen) === "white");
      parts.push(remark(node.preface), move, remark(node.comment), ...others.map(variation));
      numbered = node.comment !== "" || others.length > 0;
    }
    return element("div", { class: "variation" }, ...parts);
  }

  function build() {
    buttons.clear();
    faults = study.faults;
    /** @type {(HTMLElement | null)[]} */
    const rows = [aside([remark(study.root.comment)])];
    /** @type {HTMLElement | null} */
    let pair = null;
    for (let node = study.root.children[0]; node; node = node.children[0]) {
      const byWhite = turnOf(node.fen) === "black";
      if (!pair || !byWhite) {
        const number = element("span", { class: "number" }, String(node.number));
        pair = element(
          "div",
          { class: "pair" },
          number,
          byWhite && element("span", { class: "gap" }, "…"),
        );
        rows.push(pair);
      }
      pair.append(moveButton(node, false));
      const others = node.parent?.children.slice(1) ?? [];
      const notes = aside([remark(node.preface), remark(node.comment), ...others.map(variation)]);
      rows.push(notes);
      if (notes) pair = null;
    }
    if (buttons.size === 0)
      rows.push(
        element(
          "p",
          { class: "empty note" },
          "Move a piece of either side to begin. Go back and play another move for a variation.",
        ),
      );
    view.replaceChildren(...rows.filter((row) => row !== null));
  }

  function scrollToCurrent() {
    // scrollIntoView would scroll the page too.
    view.scrollTop =
      current && study.state.node.parent ? current.offsetTop - view.clientHeight / 2 : 0;
  }

  /** @type {Partial<typeof study.state>} */
  let drawn = {};
  study.subscribe((state) => {
    const changed = state.edits !== drawn.edits || state.review !== drawn.review;
    if (!changed && state.node === drawn.node) return;
    drawn = state;
    const hadFocus = view.contains(document.activeElement);
    if (changed) build();
    // The list is one stop for the Tab key; the arrow keys go through it.
    if (current) Object.assign(current, { ariaCurrent: null, tabIndex: -1 });
    current = buttons.get(state.node) ?? buttons.get(study.root.children[0]);
    if (current) Object.assign(current, { ariaCurrent: state.node.parent && "step", tabIndex: 0 });
    if (hadFocus) current?.focus({ preventScroll: true });
    scrollToCurrent();
  }, signal);
  new ResizeObserver(scrollToCurrent).observe(view);
  return view;
}

/** @param {string} text */
function remark(text) {
  return text ? element("span", { class: "comment" }, text) : null;
}

/** @param {(HTMLElement | null)[]} parts */
function aside(parts) {
  return parts.some(Boolean) ? element("div", { class: "aside" }, ...parts) : null;
}
