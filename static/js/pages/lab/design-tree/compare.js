// An experiment whose designs are the branches of one level of the tree.

import { startExperiment } from "../../../api/lab.js";
import { formDialog } from "../../../ui/dialog.js";
import { branchLabel } from "../branches.js";
import { checkField, fieldGrid, labForm, numbersIn, sizeFields } from "../fields.js";
import { note } from "../parts.js";
import { experienceChoices } from "./experience.js";
import { partOf, refusalOf, walk, wholePath } from "./walk.js";

/** @import { Choice } from "../../../api/design-tree.js" */
/** @import { Settings } from "../../../api/lab-types.js" */
/** @import { Walk } from "./walk.js" */

/** @param {Choice} level @param {Walk} walked @param {Settings} run the details of its experience */
export async function askToCompare({ name: choice, question, branches }, { made, levels }, run) {
  const arms = await Promise.all(
    branches.map(async ({ name }) => {
      const path = { ...made, [choice]: name };
      const walked = await walk(path, {});
      const refused = refusalOf(path, walked);
      const details =
        choice === "experience" && !refused ? await experienceChoices(name, run) : null;
      const whole = wholePath(walked.levels);
      const shared = whole.experience === run.experience ? run : {};
      return { name, path: { ...path, target: whole.target }, refused, details, shared };
    }),
  );
  const boxes = arms.flatMap(({ name, refused, details }) => [
    checkField(branchLabel(name), refused ?? "", {
      name: "arm",
      value: name,
      checked: !refused,
      disabled: !!refused,
    }),
    details?.element,
  ]);
  return formDialog({
    title: `Compare: ${question}`,
    body: labForm(
      note("Each branch trains on its own default settings, with your other choices."),
      ...boxes,
      fieldGrid(...sizeFields("branch", 3)),
    ),
    action: "Run",
    submit(form) {
      const chosen = arms.filter(({ name }) => form.getAll("arm").includes(name));
      if (chosen.length === 0) throw new Error("Choose at least one branch.");
      return startExperiment({
        title: question,
        arms: chosen.map(({ name, path, details, shared }) => ({
          label: branchLabel(name),
          agent: partOf(path, levels, "agent"),
          run: { ...(details?.read(form) ?? shared), ...partOf(path, levels, "run") },
        })),
        ...numbersIn(form, ["games", "seeds"]),
      });
    },
  });
}
