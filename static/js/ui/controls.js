import { element } from "./element.js";
import { icon } from "./icons.js";
import { reportError } from "./toast.js";

/** @import { IconName } from "./icons.js" */
/** @typedef {{value: string, label: string, note?: string}} Option */

/**
 * If `action` fails, the person is told why.
 * @param {string} label
 * @param {() => unknown} action
 * @param {{kind?: "primary" | "quiet", icon?: IconName}} [look]
 */
export function button(label, action, look = {}) {
  const run = async () => action();
  const onclick = () => run().catch(reportError);
  const attributes = { type: "button", class: `button ${look.kind ?? ""}`, onclick };
  return element("button", attributes, look.icon && icon(look.icon), label);
}

/** @param {IconName} name @param {string} label @param {() => unknown} action */
export function iconButton(name, label, action) {
  const made = button("", action, { kind: "quiet", icon: name });
  made.title = label;
  made.setAttribute("aria-label", label);
  return made;
}

/**
 * A link that looks like a button.
 * @param {string} label @param {string} href @param {{kind?: "primary" | "quiet", icon?: IconName}} [look]
 */
export function linkButton(label, href, look = {}) {
  const attributes = { class: `button ${look.kind ?? ""}`, href };
  return element("a", attributes, look.icon && icon(look.icon), label);
}

/** @param {string[]} names @param {(name: string) => string} [labelOf] @returns {Option[]} */
export function namedOptions(names, labelOf = (name) => name) {
  return names.map((value) => ({ value, label: labelOf(value) }));
}

/** @param {Record<string, string>} labels by value @returns {Option[]} */
export function labelledOptions(labels) {
  return Object.entries(labels).map(([value, label]) => ({ value, label }));
}

/**
 * A drop-down list. A `value` that is not among the options gives the first of them.
 * @param {Option[]} options
 * @param {string} value
 * @param {import("./element.js").Attributes} [attributes]
 */
export function dropDown(options, value, attributes = {}) {
  const made = options.map((option) =>
    element("option", { value: option.value, selected: option.value === value }, option.label),
  );
  return element("select", { class: "input", ...attributes }, ...made);
}

/**
 * A label over an input, or over a group of them.
 * @param {string} label @param {HTMLElement} control @param {HTMLElement} [note]
 */
export function field(label, control, note) {
  const single = control.matches("input, select, textarea");
  const caption = element(single ? "span" : "legend", { class: "field-label" }, label);
  return element(single ? "label" : "fieldset", { class: "field" }, caption, control, note);
}

/**
 * One choice among a few, as radio buttons, which bring their own keyboard handling.
 * @param {object} settings
 * @param {string} settings.name
 * @param {Option[]} settings.options
 * @param {string} settings.value
 * @param {"tabs" | "tabs small" | "options"} [settings.look]
 * @param {(value: string) => void} [settings.onChange]
 */
export function choice({ name, options, value, look = "tabs", onChange }) {
  const labels = options.map((option) =>
    element(
      "label",
      {},
      element("input", {
        type: "radio",
        name,
        value: option.value,
        checked: option.value === value,
        onchange: () => onChange?.(option.value),
      }),
      option.label,
      option.note ? element("span", { class: "note" }, option.note) : null,
    ),
  );
  return element("div", { class: look }, ...labels);
}

/**
 * A small row of tabs, with a label for screen readers only.
 * @param {string} label @param {Record<string, string>} labels by value
 * @param {string} value @param {(value: string) => void} onChange
 */
export function toggle(label, labels, value, onChange) {
  const options = labelledOptions(labels);
  const tabs = choice({ name: label, options, value, look: "tabs small", onChange });
  return Object.assign(tabs, { role: "radiogroup", ariaLabel: label });
}

/** @param {boolean} logarithmic @param {(logarithmic: boolean) => void} onChange */
export function scaleToggle(logarithmic, onChange) {
  const value = logarithmic ? "log" : "linear";
  return toggle("Axis", { linear: "Linear", log: "Log" }, value, (chosen) =>
    onChange(chosen === "log"),
  );
}
