// The lab's form fields. Each says what it means, under itself.

import { choice, field } from "../../ui/controls.js";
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

/** @param {Attributes} attributes @param {[string, string][]} options values and labels @param {string} chosen */
export function select(attributes, options, chosen) {
  const made = options.map(([value, label]) =>
    element("option", { value, selected: value === chosen }, label),
  );
  return element("select", { class: "input", ...attributes }, ...made);
}

/**
 * @param {string} label @param {string} meaning @param {string} name
 * @param {[string, string][]} options @param {string} chosen
 */
export function selectField(label, meaning, name, options, chosen) {
  return field(label, select({ name }, options, chosen), hint(meaning));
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

/**
 * @param {string} label @param {Record<string, string>} options labels by value
 * @param {string} value @param {(value: string) => void} onChange
 */
export function toggle(label, options, value, onChange) {
  const listed = Object.entries(options).map(([value, label]) => ({ value, label }));
  const tabs = choice({ name: label, options: listed, value, look: "tabs small", onChange });
  return Object.assign(tabs, { role: "radiogroup", ariaLabel: label });
}

/** @param {boolean} logarithmic @param {(logarithmic: boolean) => void} onChange */
export function scaleToggle(logarithmic, onChange) {
  const value = logarithmic ? "log" : "linear";
  return toggle("Axis", { linear: "Linear", log: "Log" }, value, (chosen) =>
    onChange(chosen === "log"),
  );
}

/** The numbers in those of the fields that are filled in. @param {FormData} form @param {string[]} names */
export function numbersIn(form, names) {
  const filled = names.filter((name) => form.get(name));
  return Object.fromEntries(filled.map((name) => [name, Number(form.get(name))]));
}
