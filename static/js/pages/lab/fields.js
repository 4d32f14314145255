// The lab's form fields. Each says what it means, under itself.

import { dropDown, field } from "../../ui/controls.js";
import { element } from "../../ui/element.js";
import { typeset } from "./notation.js";

/** @import { Attributes, Child } from "../../ui/element.js" */

/** @param {string} text */
const hint = (text) => element("span", { class: "note" }, ...typeset(text));

/** @param {string} label @param {string} meaning @param {Attributes} attributes */
export function inputField(label, meaning, attributes) {
  return field(
    label,
    element("input", { class: "input", ...attributes }),
    meaning ? hint(meaning) : undefined,
  );
}

/** @param {string} label @param {string} meaning @param {Attributes} attributes */
export function numberField(label, meaning, attributes) {
  return inputField(label, meaning, { type: "number", ...attributes });
}

/** @param {string} value @param {boolean} [required] */
export function nameField(value, required = true) {
  const attributes = { name: "name", value, required, maxlength: 40, autocomplete: "off" };
  const rule = "Letters, digits, - and _.";
  return inputField(
    "Name",
    required ? rule : `${rule} Leave it empty to keep the file's.`,
    attributes,
  );
}

/**
 * @param {string} label @param {string} meaning @param {string} name
 * @param {import("../../ui/controls.js").Option[]} options @param {string} chosen
 */
export function selectField(label, meaning, name, options, chosen) {
  return field(label, dropDown(options, chosen, { name }), hint(meaning));
}

/** @param {Child} label @param {string} meaning @param {Attributes} attributes */
export function checkField(label, meaning, attributes) {
  const box = element("input", { type: "checkbox", ...attributes });
  return element(
    "label",
    { class: "check" },
    box,
    element("span", {}, label),
    meaning !== "" && hint(meaning),
  );
}

/** @param {string} title @param {Child[]} body */
export function folded(title, ...body) {
  const details = element(
    "details",
    {},
    element("summary", {}, title),
    element("div", { class: "stack" }, ...body),
  );
  // A browser cannot point at a faulty field that is folded away.
  details.addEventListener("invalid", () => details.toggleAttribute("open", true), true);
  return details;
}

/** @param {Child[]} fields */
export function fieldGrid(...fields) {
  return element("div", { class: "field-grid" }, ...fields);
}

/** The numbers in those of the fields that are filled in. @param {FormData} form @param {string[]} names */
export function numbersIn(form, names) {
  const filled = names.filter((name) => form.get(name));
  return Object.fromEntries(filled.map((name) => [name, Number(form.get(name))]));
}

/** The size of an experiment. @param {string} arm what it calls its designs @param {number} seeds */
export function sizeFields(arm, seeds) {
  const count = { min: 1, required: true };
  return [
    numberField("Games", `For each ${arm} on each seed.`, {
      ...count,
      name: "games",
      value: 1000,
      max: 1e6,
    }),
    numberField("Seeds", "More seeds give a surer mean.", {
      ...count,
      name: "seeds",
      value: seeds,
      max: 30,
    }),
  ];
}

/** @param {Child[]} fields */
export function labForm(...fields) {
  return [element("div", { class: "lab-form stack" }, ...fields)];
}
