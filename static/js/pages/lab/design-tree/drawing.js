// The design tree, drawn as the chapter draws it: each level fans out from the branch above.

import { element, setChildren, svgElement } from "../../../ui/element.js";
import { reportError } from "../../../ui/toast.js";
import { branchLabel } from "../branches.js";
import { prose } from "../notation.js";
import { walk } from "./walk.js";

/** @import { Branch, Choice, Path } from "../../../api/design-tree.js" */
/** @import { Child } from "../../../ui/element.js" */
/** @import { Walk } from "./walk.js" */

/**
 * @param {object} settings
 * @param {Path} settings.wanted
 * @param {Path} [settings.fixed] choices that are made already, and not drawn
 * @param {Path} [settings.usual] in place of the tree's defaults
 * @param {(walked: Walk) => unknown} settings.onChange
 * @param {(level: Choice, walked: Walk) => Child} [settings.aside] goes under a level's question
 */
export async function designTree({ wanted, fixed = {}, usual = {}, onChange, aside }) {
  const drawing = element("div", { class: "design-tree" });
  /** @type {Walk} */
  let walked;

  /** @param {Path} path */
  async function show(path) {
    walked = await walk(path, fixed);
    const focused = drawing.querySelector("input:focus")?.getAttribute("name");
    let above = 0.5;
    const rows = walked.levels.map((level) => {
      const chosen =
        walked.made[level.name] ?? (level.chosen && (usual[level.name] ?? level.chosen));
      const made = drawLevel({ ...level, chosen }, above, pick, aside?.(level, walked));
      above = made.exit;
      return made.element;
    });
    setChildren(drawing, ...rows);
    const radios = [...drawing.querySelectorAll("input")];
    radios.find(({ name, checked }) => name === focused && checked)?.focus({ preventScroll: true });
    await onChange(walked);
  }

  let queue = show(wanted);
  /** @param {string} choice @param {string} branch */
  function pick(choice, branch) {
    queue = queue.then(() => show({ ...walked.made, [choice]: branch })).catch(reportError);
  }

  await queue;
  return {
    element: drawing,
    /** The walk, once the server has answered for every pick. */
    settled: () => queue.then(() => walked),
  };
}

/**
 * @param {Choice} level
 * @param {number} above where the path comes from, as a share of the width
 * @param {(choice: string, branch: string) => void} pick
 * @param {Child} aside
 */
function drawLevel({ name, question, chosen, branches }, above, pick, aside) {
  const shown = chosen ? branches : [{ ...branches[0], name: "no_choice" }];
  const centres = shown.map((_, place) => (place + 0.5) / shown.length);
  const taken = chosen ? shown.findIndex((branch) => branch.name === chosen) : 0;
  const edges = shown.map(({ refused }, place) =>
    svgElement("path", {
      d: `M${above} 0C${above} 0.75 ${centres[place]} 0.25 ${centres[place]} 1`,
      class: place === taken ? "taken" : refused && "refused",
    }),
  );
  edges.push(...edges.splice(taken, 1));
  const nodes = shown.map((branch) => drawBranch(name, branch, chosen, pick));
  return {
    exit: centres[taken],
    element: element(
      "div",
      { class: "level" },
      element("header", {}, element("h3", {}, question), aside),
      svgElement(
        "svg",
        { viewBox: "0 0 1 1", preserveAspectRatio: "none", "aria-hidden": "true" },
        ...edges,
      ),
      element("div", { class: "branches", role: "radiogroup", "aria-label": question }, ...nodes),
    ),
  };
}

/**
 * @param {string} choice @param {Branch} branch @param {string | null} chosen
 * @param {(choice: string, branch: string) => void} pick
 */
function drawBranch(choice, { name, sentence, refused }, chosen, pick) {
  const radio = element("input", {
    type: "radio",
    class: "covering-input",
    name: choice,
    value: name,
    checked: name === chosen,
    disabled: refused !== null,
    // Not `change`: a click on the default makes it a choice, which rules others out.
    onclick: () => pick(choice, name),
  });
  const words = element("span", { class: "note" }, ...prose(refused ?? sentence));
  return element(
    "div",
    {},
    element("label", {}, radio, element("strong", {}, branchLabel(name)), words),
  );
}
