// Everything about a new agent but its name: a path through the tree, and the settings on it.

import { getDesignOptions } from "../../../api/lab.js";
import { loadCatalogue, server } from "../../../store/server.js";
import { element, setChildren } from "../../../ui/element.js";
import { featureChoices, learningChoices } from "../design-choices.js";
import { designTree } from "./drawing.js";
import { changingExperience } from "./experience.js";
import { partOf, wholePath } from "./walk.js";

/** @import { Path } from "../../../api/design-tree.js" */
/** @import { Choices } from "../design-choices.js" */

/**
 * @param {Path} wanted
 * @param {Partial<Pick<Parameters<typeof designTree>[0], "onChange" | "aside">>} [hooks]
 */
export async function designChoices(wanted, { onChange, aside } = {}) {
  const [options] = await Promise.all([getDesignOptions(), loadCatalogue()]);
  const sets = server.state.featureSets;
  const details = changingExperience({});
  const settings = element("div", { class: "stack" });
  /** @type {Choices[]} */
  let parts = [];
  let shown = "";

  const tree = await designTree({
    wanted,
    aside,
    async onChange(walked) {
      const path = wholePath(walked.levels);
      await details.show(path.experience);
      // What was typed stays, unless the agent's own branches change.
      const design = JSON.stringify([partOf(path, walked.levels, "agent"), walked.tree.features]);
      if (design !== shown) {
        shown = design;
        const set = sets.find(({ name }) => name === path.features) ?? sets[0];
        parts = [
          learningChoices(walked.tree.defaults, options, false),
          featureChoices(set, walked.tree),
        ];
        setChildren(settings, ...parts.map((part) => part.element));
      }
      onChange?.(walked);
    },
  });

  return {
    tree: tree.element,
    settings: element("div", { class: "stack" }, details.element, settings),
    /** The settings of the agent, and of its runs. */
    async read() {
      const { levels } = await tree.settled();
      const form = new FormData(settings.closest("form") ?? undefined);
      const path = wholePath(levels);
      const chosen = parts.map((part) => part.read(form));
      const agent = Object.assign(
        partOf(path, levels, "agent"),
        { starts: path.starts },
        ...chosen,
      );
      return { agent, run: details.read(form) };
    },
  };
}
