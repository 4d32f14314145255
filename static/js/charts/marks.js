// What a line chart draws beside its data: named levels, and a line at one x.

/** @import uPlot from "../../vendor/uplot/uPlot.esm.js" */
/** @import { ChartData } from "./line-chart.js" */

/** The room that the levels' names need, to the right of the lines. */
export const GUIDE_MARGIN = 68;
const LABEL_GAP = 6;
const LABEL_HEIGHT = 11;

/** @param {uPlot} plot @param {ChartData} data @param {string} color */
export function drawMarks(plot, { guides = [], marker }, color) {
  const { ctx: pen, bbox: box } = plot;
  const scale = devicePixelRatio;
  const [right, bottom] = [box.left + box.width, box.top + box.height];
  pen.save();
  Object.assign(pen, {
    fillStyle: color,
    textAlign: "left",
    textBaseline: "middle",
  });
  pen.font = `${10 * scale}px ${getComputedStyle(document.body).fontFamily}`;
  let labelledAt = Infinity;
  for (const { value, label } of guides) {
    const y = plot.valToPos(value, "y", true);
    if (y < box.top || y > bottom || Math.abs(y - labelledAt) < LABEL_HEIGHT * scale) continue;
    labelledAt = y;
    for (let dot = box.left; dot < right; dot += 5 * scale) pen.fillRect(dot, y, scale, scale);
    pen.fillText(label, right + LABEL_GAP * scale, y, (GUIDE_MARGIN - LABEL_GAP) * scale);
  }
  const x = marker == null ? -Infinity : plot.valToPos(marker, "x", true);
  if (x >= box.left - 1 && x <= right + 1) {
    pen.fillRect(x - scale / 2, box.top, 1.5 * scale, box.height);
  }
  pen.restore();
}
