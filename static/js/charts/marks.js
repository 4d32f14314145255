// What a line chart draws beside its data: named levels, and a line at one x.

/** @import uPlot from "../../vendor/uplot/uPlot.esm.js" */
/** @import { ChartData } from "./line-chart.js" */

const LABEL_HEIGHT = 12;

/** @param {uPlot} plot @param {ChartData} data @param {string} color */
export function drawMarks(plot, { guides = [], marker }, color) {
  const { ctx: pen, bbox: box } = plot;
  const scale = devicePixelRatio;
  const [right, bottom] = [box.left + box.width, box.top + box.height];
  pen.save();
  Object.assign(pen, { strokeStyle: color, fillStyle: color, lineWidth: scale });
  Object.assign(pen, { textAlign: "left", textBaseline: "top" });
  pen.font = `${10 * scale}px ${getComputedStyle(document.body).fontFamily}`;
  pen.beginPath();
  let labelledAt = Infinity;
  for (const { value, label } of guides) {
    const y = plot.valToPos(value, "y", true);
    const room = LABEL_HEIGHT * scale;
    if (y < box.top || y > bottom - room || Math.abs(y - labelledAt) < room) continue;
    labelledAt = y;
    pen.moveTo(box.left, y);
    pen.lineTo(right, y);
    pen.fillText(label, box.left + 8 * scale, y + 2 * scale);
  }
  pen.setLineDash([scale, 4 * scale]);
  pen.stroke();
  const x = marker == null ? -1 : plot.valToPos(marker, "x", true);
  if (x >= box.left - 1 && x <= right + 1) {
    pen.setLineDash([]);
    pen.fillRect(x - scale / 2, box.top, 1.5 * scale, box.height);
  }
  pen.restore();
}
