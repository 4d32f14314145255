// Above the dashboard's charts: which versions they show, and on what axis.

import { button, scaleToggle, toggle } from "../../../ui/controls.js";
import { element, setText } from "../../../ui/element.js";
import { countIn } from "../address.js";
import { note } from "../parts.js";
import { AXIS_PARTS, Axis } from "./axis.js";

const GUIDE = "Drag across a chart to zoom. Click a point to open its version.";
const UNDONE = "Games that were undone by going back are drawn only by version.";

/** @param {import("./store.js").Dashboard} dashboard */
export function axisControls(dashboard) {
  const [from, to] = ["First", "Last"].map((end) =>
    element("input", {
      class: "input",
      type: "number",
      min: 0,
      placeholder: end.toLowerCase(),
      "aria-label": `${end} version shown`,
      onchange,
    }),
  );
  function onchange() {
    const [first, last] = [countIn(from.value), countIn(to.value)];
    if (first !== null && last !== null && first > last) dashboard.zoom(last, first);
    else dashboard.zoom(first, last);
  }
  const all = button("Show all", () => dashboard.zoom(null, null));
  dashboard.watch(["from", "to"], (state) => {
    [from.value, to.value] = [String(state.from ?? ""), String(state.to ?? "")];
    all.hidden = state.from === null && state.to === null;
  });
  const guide = note();
  const counts = toggle(
    "Count",
    { games: "By games", versions: "By version" },
    dashboard.state.byVersion ? "versions" : "games",
    (chosen) => dashboard.set({ byVersion: chosen === "versions" }),
  );
  counts.hidden = true;
  dashboard.watch(["agent", ...AXIS_PARTS], (state) => {
    const { hidesUndoneGames } = new Axis(state);
    setText(guide, hidesUndoneGames ? UNDONE : GUIDE);
    counts.hidden &&= !state.byVersion && state.agent.version === state.agent.games_learned;
  });
  return element(
    "div",
    { class: "axis-controls" },
    guide,
    element("div", { class: "row note" }, all, "Versions", from, "to", to),
    counts,
    scaleToggle(dashboard.state.logarithmic, (logarithmic) => dashboard.set({ logarithmic })),
  );
}
