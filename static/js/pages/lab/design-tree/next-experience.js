// The part of the tree that an agent can choose afresh for each run.

import { formDialog } from "../../../ui/dialog.js";
import { pathOf } from "../branches.js";
import { labForm } from "../fields.js";
import { designTree } from "./drawing.js";
import { changingExperience } from "./experience.js";
import { wholePath } from "./walk.js";

/** @import { Settings } from "../../../api/lab-types.js" */
/** @import { Agent } from "../../../api/types.js" */

/** @param {Agent} agent @param {Settings} run as it stands @returns {Promise<Settings | null>} */
export async function askForExperience(agent, run) {
  const details = changingExperience(run);
  const tree = await designTree({
    wanted: { experience: String(run.experience), starts: String(run.starts) },
    fixed: pathOf(agent),
    usual: { starts: agent.starts },
    onChange: ({ levels }) => details.show(wholePath(levels).experience),
  });
  return formDialog({
    title: "Experience for the next run",
    body: labForm(tree.element, details.element),
    action: "Save",
    async submit(form) {
      const { made } = await tree.settled();
      return { ...made, ...details.read(form) };
    },
  });
}
