// One example's update, written out with the real numbers.

import { featureColor } from "../../../charts/colors.js";
import { swatch } from "../../../charts/swatch.js";
import { meaningOf } from "../../../store/server.js";
import { element, setChildren, setText } from "../../../ui/element.js";
import { plain, titled } from "../../../ui/format.js";
import { formula, operand, precise, typeset, updateRule } from "../notation.js";
import { link, note, table } from "../parts.js";

/** @import { InspectedStep } from "../../../api/lab-types.js" */
/** @import { Child } from "../../../ui/element.js" */

const GUIDE = "Point at a feature to light the squares that it counts.";
const MOST_TERMS_WRITTEN = 7;

/** @param {number} value */
const answer = (value) => element("strong", {}, precise(value));
/** @param {string} text */
const words = (text) => element("span", {}, ...typeset(text));
/** @param {number} value */
const fine = (value) =>
  value
    .toFixed(4)
    .replace(/^-(?=0\.0+$)/, "")
    .replace("-", "\u2212");

/** @param {import("./page.js").Context} context */
export function workingCard({ view, signal }) {
  const list = element("ol", { class: "numbered-steps" });
  const meaning = element("p", { class: "note meaning" });
  /** @type {InspectedStep | undefined} */
  let drawn;
  view.subscribe(({ shown, feature }) => {
    if (shown !== drawn) {
      const point = (/** @type {string | null} */ name) => view.set({ feature: name });
      drawn = shown;
      setChildren(
        list,
        stage("Guess what b is worth", ...guess(shown)),
        stage("Find a better answer", ...target(shown)),
        stage("Take the difference", ...difference(shown)),
        stage(
          "Move each weight a little",
          ...update(shown),
          weightRows(shown, point),
          meaning,
          ...outcome(shown),
        ),
      );
    }
    setText(meaning, feature ? `${titled(feature)}: ${meaningOf(feature)}` : GUIDE);
  }, signal);
  return element("section", { class: "card working", "aria-label": "The update" }, list);
}

/** @param {string} title @param {Child[]} body */
function stage(title, ...body) {
  return element("li", {}, element("h2", {}, ...typeset(title)), ...body);
}

/** @param {InspectedStep} step */
function guess({ terms, tables, prediction }) {
  const present = terms.filter(({ feature }) => feature !== 0);
  const products = present.map(
    ({ weight, feature }) => `${operand(weight)}\u00a0×\u00a0${operand(feature)}`,
  );
  const parts =
    present.length > MOST_TERMS_WRITTEN ? ["the sum of the table's w · x column"] : products;
  if (tables) parts.push(`${operand(tables.value)} from ${tables.entries} patterns`);
  return [formula(`V(b) = Σ w_i · x_i = ${parts.join(" + ")} = `, answer(prediction))];
}

/** @param {InspectedStep} step */
function target({ target, turn }) {
  const { value, method, lambda, successor_value: next, successor_target: later } = target;
  if (method === "search")
    return [formula("V_train(b) = ", answer(value)), note(words(target.explanation))];
  if (method === "result") {
    const fate = value > 0 ? "won" : value < 0 ? "lost" : "drew";
    return [
      formula("V_train(b) = the result = ", answer(value)),
      note(`${titled(turn)} ${fate}. This is no guess: it is where the truth gets in.`),
    ];
  }
  const blend = `(1 − λ) · V(Successor(b)) + λ · V_train(Successor(b)) = ${precise(1 - lambda)} × ${operand(next ?? 0)} + ${precise(lambda)} × ${operand(later ?? 0)}`;
  return [
    formula(`V_train(b) = ${lambda === 0 ? "V(Successor(b))" : blend} = `, answer(value)),
    note(
      lambda === 1
        ? "With lambda at 1, this is the game's result. "
        : "Its own guess two moves later, with the weights from before this lesson. That guess has seen more of the game. ",
      link("Why does this work?", "#/lab/guide/guesses"),
    ),
  ];
}

/** @param {InspectedStep} step */
function difference({ target, prediction, error }) {
  const verdict =
    error === 0
      ? "No surprise, so there is nothing to learn here."
      : `The guess was too ${error > 0 ? "low" : "high"}.`;
  return [
    formula(
      `error = V_train(b) − V(b) = ${precise(target.value)} − ${operand(prediction)} = `,
      answer(error),
    ),
    note(verdict),
  ];
}

/** @param {InspectedStep} step */
function update({ rate, error, normalize, squared_length, step_size, tables }) {
  const [symbols, numbers] = normalize ? [" / |x|²", ` / ${plain(squared_length)}`] : ["", ""];
  return [
    formula(updateRule(normalize), tables && " · pace"),
    formula(
      `step = η · error${symbols} = ${precise(rate)} × ${operand(error)}${numbers} = `,
      answer(step_size),
    ),
    note(
      words(
        `η is the learning rate${normalize ? ", and |x|² the sum of the squared features" : ""}. A weight moves by the step times its feature, so what is absent takes no blame.${tables ? " Its pace shrinks as it is trained." : ""}`,
      ),
    ),
  ];
}

/** @param {InspectedStep} step @param {(name: string | null) => void} point */
function weightRows({ terms, tables }, point) {
  const rows = terms.map(({ name, feature, weight, pace, change, weight_after }) => [
    element("span", { class: "row" }, swatch(featureColor(name)), titled(name)),
    precise(feature),
    fine(weight),
    plain(weight * feature + 0),
    ...(tables ? [precise(pace)] : []),
    (change > 0 ? "+" : "") + fine(change),
    element("strong", {}, fine(weight_after)),
  ]);
  const columns = [
    "Feature",
    "x",
    "w",
    "w · x",
    ...(tables ? ["pace", "step · x · pace"] : ["step · x"]),
    "new w",
  ];
  const made = table("Each weight's update", columns.map(words), rows);
  made.querySelectorAll("tbody tr").forEach((row, place) => {
    const { name, feature } = terms[place];
    row.setAttribute("tabindex", "0");
    row.classList.toggle("muted", feature === 0);
    for (const type of ["mouseenter", "focus"]) row.addEventListener(type, () => point(name));
    for (const type of ["mouseleave", "blur"]) row.addEventListener(type, () => point(null));
  });
  return made;
}

/** @param {InspectedStep} step */
function outcome({
  prediction,
  prediction_after: after,
  error,
  target,
  tables,
  exact,
  step,
  steps,
}) {
  const closed = (after - prediction) / error;
  const effect =
    error === 0
      ? ""
      : closed > 1
        ? `, overshooting ${precise(target.value)}`
        : `, ${plain(100 * closed)}% of the way to ${precise(target.value)}`;
  return [
    formula(`V(b) goes from ${precise(prediction)} to `, answer(after), `${effect}.`),
    note(
      tables && `${precise(tables.change)} of that change is in the patterns. `,
      `The examples are shuffled. This was number ${step + 1} of ${steps} to be learned${step > 0 ? ", so those before it are already in the weights" : ""}.`,
      !exact && " This version was not kept, so the paces are a later one's.",
    ),
  ];
}
