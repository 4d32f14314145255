// Moves through a lesson's examples, by button, slider or arrow key.

import { button, iconButton, toggle } from "../../../ui/controls.js";
import { element, setText } from "../../../ui/element.js";

/** @param {import("./page.js").Context} context @param {number} surprise the step with the largest error */
export function stepper({ lesson, view, signal }, surprise) {
  const applied = [...lesson.steps.keys()];
  const played = applied.toSorted((one, other) => lesson.steps[one].ply - lesson.steps[other].ply);
  const order = () => (view.state.asLearned ? applied : played);

  /** @param {number} distance */
  function move(distance) {
    const step = order()[order().indexOf(view.state.step) + distance];
    if (step !== undefined) view.set({ step });
  }

  const previous = iconButton("previous", "Previous example", () => move(-1));
  const next = iconButton("next", "Next example", () => move(1));
  const slider = element("input", {
    type: "range",
    min: 0,
    max: applied.length - 1,
    "aria-label": "Example",
  });
  slider.addEventListener("input", () => view.set({ step: order()[slider.valueAsNumber] }));
  const place = element("strong", { role: "status" });
  const orders = toggle(
    "Order",
    { played: "As played", learned: "As learned" },
    view.state.asLearned ? "learned" : "played",
    (chosen) => view.set({ asLearned: chosen === "learned" }),
  );
  orders.title = "The examples are shuffled before they are learned";

  /** @param {KeyboardEvent} event */
  function onKey({ key, target, altKey, metaKey }) {
    if (altKey || metaKey || target instanceof HTMLInputElement) return;
    if (key === "ArrowLeft" || key === "ArrowRight") move(key === "ArrowLeft" ? -1 : 1);
  }

  addEventListener("keydown", onKey, { signal });
  view.subscribe(({ step }) => {
    const at = order().indexOf(step);
    slider.valueAsNumber = at;
    previous.disabled = at === 0;
    next.disabled = at === applied.length - 1;
    setText(place, `Example ${at + 1} of ${applied.length}`);
  }, signal);
  const largest = button("Largest error", () => view.set({ step: surprise }));
  return element(
    "div",
    { class: "card stepper" },
    element("div", { class: "row" }, previous, next, place),
    slider,
    orders,
    largest,
  );
}
