// Asks for an experiment of one's own: a design, and one setting to vary.

import { startExperiment } from "../../../api/lab.js";
import { formDialog } from "../../../ui/dialog.js";
import { NUMERIC_SETTINGS } from "../design-choices.js";
import { designChoices } from "../design-tree/choices.js";
import {
  fieldGrid,
  folded,
  inputField,
  labForm,
  numberField,
  numbersIn,
  selectField,
  sizeFields,
} from "../fields.js";

export async function askForExperiment() {
  const design = await designChoices({});
  const settings = Object.entries(NUMERIC_SETTINGS).map(([value, [label]]) => ({ value, label }));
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
        [...settings, { value: "", label: "Nothing but the seed" }],
        "lambda",
      ),
      inputField("Values", "Up to 12, such as 0, 0.5, 1.", { name: "values", value: "0, 0.5, 1" }),
      ...sizeFields("value", 5),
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
      const label = settings.find(({ value }) => value === setting)?.label;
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
