// The figures at a line chart's cursor.

import { element } from "../ui/element.js";
import { plain } from "../ui/format.js";
import { swatch } from "./swatch.js";

/** @import uPlot from "../../vendor/uplot/uPlot.esm.js" */
/** @import { ChartData, Column } from "./line-chart.js" */

const MOST_LINES = 8;

/**
 * @param {HTMLElement} tip @param {uPlot} plot @param {ChartData} data
 * @param {string | null} pointedAt the one line to show, if any
 * @param {(value: number) => string} format
 */
export function drawTip(tip, plot, { xName, x, series, remarkAt }, pointedAt, format) {
  const { idx: index, left = 0 } = plot.cursor;
  tip.hidden = index == null;
  if (index == null) return;
  const figure = (/** @type {Column} */ column) =>
    column[index] == null ? "" : format(column[index]);
  const lines = series
    .filter(({ name }) => (pointedAt ? name === pointedAt : series.length <= MOST_LINES))
    .flatMap(({ label, color, values, band }) => {
      const spread = band && values[index] != null && aside(band.map(figure).join(" to "));
      return [
        element("span", {}, swatch(color), label),
        element("span", { class: "number" }, figure(values), spread),
      ];
    });
  const heading = element(
    "strong",
    {},
    `${xName} ${plain(x[index] ?? 0)}`,
    aside(remarkAt?.(index)),
  );
  tip.replaceChildren(heading, ...lines);
  // On the side away from the pointer, so that it never hides what is pointed at.
  const pointerIsLeft = left < plot.over.clientWidth / 2;
  tip.style.left = pointerIsLeft ? "" : `${plot.over.offsetLeft}px`;
  tip.style.right = pointerIsLeft ? "0" : "";
}

/** @param {string} [words] */
function aside(words) {
  return words && element("span", { class: "muted" }, ` (${words})`);
}
