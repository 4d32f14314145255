// An agent's settings and features, as form fields. Every form that has them gets them here.

import { namedOptions } from "../../ui/controls.js";
import { element } from "../../ui/element.js";
import { titled } from "../../ui/format.js";
import { checkField, fieldGrid, folded, numberField, numbersIn, selectField } from "./fields.js";

/** @import { DesignOptions, Settings } from "../../api/lab-types.js" */
/** @import { Design, FeatureSet } from "../../api/types.js" */
/** @typedef {{element: HTMLElement, read: (form: FormData) => Settings}} Choices */

/** The settings that are numbers: each one's label, its meaning, and whether it is whole. */
export const NUMERIC_SETTINGS = /** @type {const} */ ({
  learning_rate: ["Learning rate η", "How far each example moves the weights.", false],
  lambda: ["Lambda λ", "0 learns from the next guess, 1 from the game's result.", false],
  depth: ["Search depth", "Moves that it looks ahead in practice.", true],
  exploration: ["Exploration", "The chance that a practice move is random.", false],
  discount: ["Discount", "For each move, with the search critic.", false],
  rate_halves_after: ["Rate halves after", "Games. 0 keeps the rate constant.", true],
  round_size: ["Round size", "Games played before any of them is learned.", true],
  window: ["Window", "How many of the latest examples it fits.", true],
  refit_every: ["Refit every", "Games between two fits.", true],
});

/** The settings that a design makes no use of. @param {Design} design */
function idleSettings({ target, representation, algorithm }) {
  const stepsDown = algorithm !== "linear_programming" && representation !== "rules";
  return [
    ...(algorithm === "lms" ? ["window", "refit_every"] : ["normalize"]),
    ...(stepsDown ? [] : ["learning_rate", "rate_halves_after"]),
    ...(target === "move" ? ["lambda", "critic", "discount", "normalize"] : []),
  ];
}

/**
 * How an agent learns.
 * @param {Design} design @param {DesignOptions} options
 * @param {boolean} [withStarts] false where the design tree asks for them
 * @returns {Choices}
 */
export function learningChoices(design, options, withStarts = true) {
  const idle = idleSettings(design);
  const uses = (/** @type {string} */ name) => !idle.includes(name);
  const names = /** @type {(keyof typeof NUMERIC_SETTINGS)[]} */ (Object.keys(NUMERIC_SETTINGS));
  const [rate, lambda, ...advanced] = names.map((name) => {
    if (!uses(name)) return null;
    const [label, meaning, isWhole] = NUMERIC_SETTINGS[name];
    const [min, max] = options.ranges[name];
    const step = isWhole ? 1 : "any";
    return numberField(label, meaning, {
      name,
      value: design[name],
      min,
      max,
      step,
      required: true,
    });
  });
  const fields = [
    fieldGrid(rate, lambda),
    uses("normalize") &&
      checkField(
        "Normalise each step",
        "Divide it by |x|². Without this, the book's rate of 0.1 diverges.",
        {
          name: "normalize",
          checked: design.normalize,
        },
      ),
    folded(
      "Advanced",
      fieldGrid(
        uses("critic") &&
          selectField(
            "Critic",
            "What V_train(b) comes from.",
            "critic",
            namedOptions(options.critics, titled),
            design.critic,
          ),
        withStarts &&
          selectField(
            "Starts",
            "Where practice games begin.",
            "starts",
            namedOptions(options.starts, titled),
            design.starts,
          ),
        ...advanced,
      ),
      checkField("Agree draws", "End practice games that are going nowhere.", {
        name: "agree_draws",
        checked: design.agree_draws,
      }),
    ),
  ];
  return {
    element: element("div", { class: "stack" }, ...fields),
    read: (form) => ({
      ...numbersIn(form, names),
      normalize: uses("normalize") ? form.has("normalize") : design.normalize,
      agree_draws: form.has("agree_draws"),
      critic: form.get("critic") ?? design.critic,
      ...(withStarts && { starts: form.get("starts") }),
    }),
  };
}

/** @param {FeatureSet} set @param {import("../../api/design-tree.js").Tree} tree @returns {Choices} */
export function featureChoices(set, { features, defaults: { representation } }) {
  if (representation === "table")
    return { element: element("div", { hidden: true }), read: () => ({}) };
  const hasWeights = ["linear", "polynomial"].includes(representation);
  const usual = set.features.map(({ name }) => name);
  const rows = [...set.features, ...(set.choosable ? set.optional_features : [])].map(
    ({ name, meaning }) => {
      const disabled = !set.choosable || name === "bias";
      const box = checkField(titled(name), meaning, {
        name: "feature",
        value: name,
        checked: features.includes(name),
        disabled,
      });
      const label = `First weight of ${titled(name)}`;
      const weight = element("input", {
        class: "input",
        type: "number",
        step: "any",
        placeholder: "0",
        name: `weight:${name}`,
        "aria-label": label,
      });
      return element("div", { class: "feature-row" }, box, hasWeights && weight);
    },
  );
  return {
    element: folded(hasWeights ? "Features and first weights" : "Features", ...rows),
    read(form) {
      const chosen = set.choosable ? ["bias", ...form.getAll("feature").map(String)] : usual;
      const given = chosen.filter((name) => form.get(`weight:${name}`));
      return {
        features: chosen.join() === usual.join() ? set.name : chosen,
        weights: Object.fromEntries(
          given.map((name) => [name, Number(form.get(`weight:${name}`))]),
        ),
      };
    },
  };
}
