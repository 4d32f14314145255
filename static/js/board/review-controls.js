import { iconButton } from "../ui/controls.js";
import { element, isForField } from "../ui/element.js";

/** @type {{icon: import("../ui/icons.js").IconName, label: string, key: string, step: number}[]} */
const CONTROLS = [
  { icon: "first", label: "First position", key: "Home", step: -Infinity },
  { icon: "previous", label: "Previous move", key: "ArrowLeft", step: -1 },
  { icon: "next", label: "Next move", key: "ArrowRight", step: 1 },
  { icon: "last", label: "Last position", key: "End", step: Infinity },
];

/**
 * Buttons and keys that step through a game.
 * @param {(step: number) => void} onStep gets one ply, or infinitely many, either way
 * @param {AbortSignal} signal
 */
export function reviewControls(onStep, signal) {
  const buttons = CONTROLS.map(({ icon, label, step }) =>
    iconButton(icon, label, () => onStep(step)),
  );

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const control = CONTROLS.find(({ key }) => key === event.key);
    const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (!control || modified || isForField(event) || event.defaultPrevented) return;
    event.preventDefault();
    onStep(control.step);
  }

  document.addEventListener("keydown", onKey, { signal });
  return {
    element: element("div", { class: "review-controls" }, ...buttons),
    /** @param {number} ply @param {number} lastPly */
    update(ply, lastPly) {
      buttons.forEach((button, index) => {
        button.disabled = CONTROLS[index].step < 0 ? ply <= 0 : ply >= lastPly;
      });
    },
  };
}
