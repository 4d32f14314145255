// The moves, and the controls that walk and edit them.

import { moveBox } from "../../board/move-box.js";
import { reviewControls } from "../../board/review-controls.js";
import { boardTools } from "../../board/tools.js";
import { choice, field, iconButton } from "../../ui/controls.js";
import { confirmDialog, formDialog } from "../../ui/dialog.js";
import { element, isForField } from "../../ui/element.js";
import { asGlyph, glyphOf, isBranch, numberOf, pathTo } from "./tree.js";
import { treeView } from "./tree-view.js";

const MARKS = ["", "!", "!!", "!?", "?!", "?", "??"].map((value) => ({
  value,
  label: value || "None",
}));
/** @type {Record<string, number>} */
const VARIATION_KEYS = { ArrowUp: -1, ArrowDown: 1 };

/** @param {import("./page.js").Context} context @param {(move: string) => Promise<boolean>} submitMove */
export function movesPanel(context, submitMove) {
  const { study, view, signal } = context;
  const steps = reviewControls((plies) => study.step(plies), signal);
  const tools = boardTools(() => view.set({ flipped: !view.state.flipped }), signal);
  const comment = iconButton("comment", "Comment on this move", annotate);
  const promote = iconButton("promote", "Make this the main line", () => study.promote());
  const prune = iconButton("trash", "Delete from this move on", deleteLine);

  async function annotate() {
    const { node } = study.state;
    const text = element("textarea", { class: "input", rows: 4, maxlength: 100_000 }, node.comment);
    await formDialog({
      title: node.move ? `${numberOf(node)} ${node.move}` : "The first position",
      body: [
        field("Comment", text),
        node.move && field("Mark", choice({ name: "mark", options: MARKS, value: glyphOf(node) })),
      ],
      action: "Done",
      submit(form) {
        const marks = [
          String(form.get("mark") ?? ""),
          ...node.marks.filter((mark) => !asGlyph(mark)),
        ];
        study.annotate({ comment: text.value.trim(), marks: marks.filter(Boolean) });
      },
    });
  }

  async function deleteLine() {
    const { node } = study.state;
    const title = `Delete ${numberOf(node)} ${node.move}?`;
    const warning = "The moves and variations that follow it go too.";
    if (node.children.length === 0 || (await confirmDialog(title, warning, "Delete")))
      study.prune();
  }

  /** Where there is no other move to go to, these keys scroll as usual. @param {KeyboardEvent} event */
  function onKey(event) {
    const offset = VARIATION_KEYS[event.key];
    const choices = study.state.node.parent?.children.length ?? 0;
    if (!offset || choices < 2 || isForField(event) || event.defaultPrevented) return;
    event.preventDefault();
    study.switchVariation(offset);
  }

  document.addEventListener("keydown", onKey, { signal });
  study.subscribe(({ node }) => {
    const path = pathTo(node);
    steps.update(path.length - 1, path.length - 1 + node.children.length);
    promote.disabled = !path.some(isBranch);
    prune.disabled = !node.parent;
  }, signal);
  return [
    treeView(context),
    element("div", { class: "edits row" }, moveBox(submitMove), comment, promote, prune),
    element("div", { class: "steps" }, steps.element, ...tools),
  ];
}
