// Asks for an experiment of one's own: a design, and one setting to vary.

import { startExperiment } from "../../../api/lab.js";
import { formDialog } from "../../../ui/dialog.js";
import { labForm } from "../agent-actions.js";
import { NUMERIC_SETTINGS } from "../design-choices.js";
import { fieldGrid, folded, inputField, numberField, numbersIn, selectField } from "../fields.js";
import { designChoices } from "../tree/choices.js";

export async function askForExperiment() {
  const design = await designChoices({});
  /** @type {[string, string][]} */
  const settings = Object.entries(NUMERIC_SETTINGS).map(([name, [label]]) => [name, label]);
  const body = labForm(
    inputField("Title", "", {
      name: "title",
      placeholder: "What do you want to find out?",
      maxlength: 100,
    }),
    fieldGrid(
      selectField(
        "Vary",
        "All else stays the same.",
        "setting",
        [...settings, ["", "Nothing but the seed"]],
        "lambda",
      ),
      inputField("Values", "Up to 12, such as 0, 0.5, 1.", { name: "values", value: "0, 0.5, 1" }),
      numberField("Games", "For each value on each seed.", {
        name: "games",
        value: 1000,
        min: 1,
        max: 1e6,
        required: true,
      }),
      numberField("Seeds", "More seeds give a surer mean.", {
        name: "seeds",
        value: 5,
        min: 1,
        max: 30,
        required: true,
      }),
      numberField("First seed", "The others count on from it.", {
        name: "seed",
        value: 1,
        min: 0,
        required: true,
      }),
    ),
    folded("The design that they share", design.tree, design.settings),
  );
  return formDialog({
    title: "New experiment",
    body,
    action: "Run",
    async submit(form) {
      const setting = String(form.get("setting"));
      const label = settings.find(([name]) => name === setting)?.[1];
      return startExperiment({
        title: String(form.get("title")).trim() || (label ? `${label}, varied` : "One design"),
        ...(await design.read()),
        vary: setting ? { setting, values: valuesIn(String(form.get("values"))) } : null,
        ...numbersIn(form, ["games", "seeds", "seed"]),
      });
    },
  });
}

/** @param {string} text */
function valuesIn(text) {
  const parts = text.split(/[,;]?\s+|;/).filter((part) => part !== "");
  if (parts.length > 1 && parts.some((part) => /\d,\d/.test(part))) {
    throw new Error("Write decimals with a point, and put a space after each comma: 0, 0.5, 1.");
  }
  const words = parts.flatMap((part) => part.split(",")).filter((word) => word !== "");
  const faulty = words.find((word) => !Number.isFinite(Number(word)));
  if (faulty) throw new Error(`“${faulty}” is not a number.`);
  if (words.length === 0) throw new Error("Give at least one value.");
  return words.map(Number);
}
