// The dashboard's charts. All but the last share one axis, one cursor and one zoom.

import { weightLines } from "../../../charts/weight-lines.js";
import { element } from "../../../ui/element.js";
import { ladderGuides, MEASURES, WRONG_MOVES } from "../measures.js";
import { percent } from "../notation.js";
import { AXIS_PARTS, Axis } from "./axis.js";
import { axisControls } from "./axis-controls.js";
import { LinkedCard } from "./linked-card.js";
import { peopleChart, resultsChart } from "./result-charts.js";

/** @import { Rung } from "../../../api/lab-types.js" */
/** @import { Series } from "../../../charts/line-chart.js" */
/** @import { Measure } from "../measures.js" */
/** @import { Dashboard } from "./store.js" */

/** @param {Dashboard} dashboard @param {Rung[]} ladder @param {AbortSignal} signal */
export function chartPanel(dashboard, ladder, signal) {
  const { weighs_features, target } = dashboard.state.agent;
  const errors =
    target === "move"
      ? [measureChart(dashboard, "mean_squared_error", [], signal, WRONG_MOVES)]
      : [
          measureChart(dashboard, "mean_squared_error", [], signal),
          measureChart(dashboard, "held_out_error", [], signal),
        ];
  errors[0].element.classList.toggle("wide", errors.length === 1);
  const cards = [
    ...(weighs_features ? [weightsChart(dashboard, signal)] : []),
    measureChart(dashboard, "rating", ladder, signal),
    resultsChart(dashboard, signal),
    ...errors,
    peopleChart(dashboard, signal),
  ];
  return [
    axisControls(dashboard),
    element("div", { class: "chart-grid" }, ...cards.map((made) => made.element)),
  ];
}

/** @param {Dashboard} dashboard @param {AbortSignal} signal */
function weightsChart(dashboard, signal) {
  const made = new LinkedCard(
    dashboard,
    "history",
    {
      label: "Weights",
      about: [
        "A line above zero is something that it has learned to want; below, to avoid. Only the ratios choose a move.",
      ],
      empty: dashboard.advise(
        "No weight has moved here yet.",
        "Press Step or Run, or play against it.",
      ),
      onFocus: (feature) => dashboard.set({ feature }),
    },
    signal,
  );
  made.element.classList.add("wide", "tall");
  dashboard.watch(AXIS_PARTS, (state) => {
    const axis = new Axis(state);
    const series = weightLines(state.history.weights).map((line) => ({
      ...line,
      values: axis.marks.map(({ index }) => line.values[index]),
    }));
    made.draw(axis, axis.marks, { series });
  });
  dashboard.watch(["feature"], ({ feature }) => made.chart.focus(feature));
  return made;
}

/** @param {Dashboard} dashboard @param {Measure} name @param {Rung[]} ladder @param {AbortSignal} signal */
function measureChart(dashboard, name, ladder, signal, { label, format, about } = MEASURES[name]) {
  const isRating = name === "rating";
  const words = [isRating && "With its 95% interval. ", ...about()];
  const options = { label, format, shares: format === percent, about: words };
  const made = new LinkedCard(dashboard, "curve", options, signal);
  dashboard.watch(AXIS_PARTS, (state) => {
    const axis = new Axis(state);
    const points = axis.curve.filter((point) => point[name] !== null);
    const edge = (/** @type {0 | 1} */ side) =>
      points.map((point) => point.rating_interval?.[side] ?? null);
    /** @type {Series} */
    const line = {
      name,
      label,
      color: "var(--accent)",
      values: points.map((point) => point[name]),
    };
    if (isRating) line.band = [edge(0), edge(1)];
    const latest = line.values.at(-1);
    made.draw(
      axis,
      points,
      { series: [line], guides: ladderGuides(ladder) },
      latest == null ? "" : format(latest),
    );
  });
  return made;
}
