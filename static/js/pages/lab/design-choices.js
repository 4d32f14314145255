// The choices that make an agent, as form fields. Every form that designs one gets them here.

import { getDesignOptions, listFeatureSets } from "../../api/lab.js";
import { choice, field } from "../../ui/controls.js";
import { element } from "../../ui/element.js";
import { titled } from "../../ui/format.js";
import { checkField, fieldGrid, folded, numberField, numbersIn, selectField } from "./fields.js";

/** @import { Design, DesignOptions, FeatureSet, Settings } from "../../api/lab-types.js" */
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
});

/** Everything about a new agent but its name. @returns {Promise<Choices>} */
export async function designChoices() {
  const [sets, options] = await Promise.all([listFeatureSets(), getDesignOptions()]);
  const rest = element("div", { class: "stack" });
  /** @type {Choices[]} */
  let parts = [];

  /** @param {string} name */
  function choose(name) {
    const set = sets.find((candidate) => candidate.name === name) ?? sets[0];
    parts = [featureChoices(set), learningChoices(set.defaults, options)];
    rest.replaceChildren(...parts.map((part) => part.element));
  }

  choose(sets[0].name);
  const listed = sets.map(({ name, description }) => ({
    value: name,
    label: titled(name),
    note: description,
  }));
  const setChoice = choice({
    name: "set",
    options: listed,
    value: sets[0].name,
    look: "options",
    onChange: choose,
  });
  return {
    element: element("div", { class: "stack" }, field("What it sees", setChoice), rest),
    read: (form) => Object.assign({}, ...parts.map((part) => part.read(form))),
  };
}

/** How an agent learns. @param {Design} design @param {DesignOptions} options @returns {Choices} */
export function learningChoices(design, options) {
  const names = /** @type {(keyof typeof NUMERIC_SETTINGS)[]} */ (Object.keys(NUMERIC_SETTINGS));
  const [rate, lambda, ...advanced] = names.map((name) => {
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
  /** @param {string[]} values @returns {[string, string][]} */
  const listed = (values) => values.map((value) => [value, titled(value)]);
  const fields = [
    fieldGrid(rate, lambda),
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
        selectField(
          "Critic",
          "What V_train(b) comes from.",
          "critic",
          listed(options.critics),
          design.critic,
        ),
        selectField(
          "Starts",
          "Where practice games begin.",
          "starts",
          listed(options.starts),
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
      normalize: form.has("normalize"),
      agree_draws: form.has("agree_draws"),
      critic: form.get("critic"),
      starts: form.get("starts"),
    }),
  };
}

/** @param {FeatureSet} set @returns {Choices} */
function featureChoices(set) {
  const usual = set.features.map(({ name }) => name);
  const rows = [...set.features, ...(set.choosable ? set.optional_features : [])].map(
    ({ name, meaning }) => {
      const disabled = !set.choosable || name === "bias";
      const box = checkField(titled(name), meaning, {
        name: "feature",
        value: name,
        checked: usual.includes(name),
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
      return element("div", { class: "feature-row" }, box, weight);
    },
  );
  return {
    element: folded("Features and first weights", ...rows),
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
