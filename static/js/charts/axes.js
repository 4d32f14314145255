// A line chart's two axes: where their labels stand, and what they say.

import { compact, plain } from "../ui/format.js";
import { resolveColor } from "./colors.js";

/** @import uPlot from "../../vendor/uplot/uPlot.esm.js" */

const MOST_Y_LABELS = 8;
const WHOLE_STEPS = Array.from({ length: 10 }, (_, power) =>
  [1, 2, 5].map((step) => step * 10 ** power),
).flat();

/**
 * @param {import("./line-chart.js").ChartData} data
 * @param {boolean} shares whether y runs from 0 to 100%
 * @returns {uPlot.Axis[]}
 */
export function axesOf({ xName, logarithmic, logarithmicY }, shares) {
  const font = `11px ${getComputedStyle(document.body).fontFamily}`;
  const both = { stroke: resolveColor("var(--muted)"), font, ticks: { show: false } };
  return [
    {
      ...both,
      label: xName,
      labelFont: font,
      labelSize: 14,
      size: 22,
      space: 60,
      grid: { show: false },
      values: countLabels,
      ...(logarithmic ? { splits: powersOfTen, filter: keepAll } : { incrs: WHOLE_STEPS }),
    },
    {
      ...both,
      size: 42,
      space: 28,
      grid: { stroke: resolveColor("var(--line)"), width: 1 },
      values: shares ? percentLabels : (_, splits) => splits.map(compact),
      ...(logarithmicY && { splits: sparsePowers, filter: keepAll }),
    },
  ];
}

/** Short, unless that would round one: 675,850 is not 676K. @type {uPlot.Axis.DynamicValues} */
function countLabels(_plot, splits) {
  const isRound = splits.every((split) => Number(split.toPrecision(3)) === split);
  return splits.map(isRound ? compact : plain);
}

/** @type {uPlot.Axis.DynamicValues} */
function percentLabels(_plot, splits) {
  return splits.map((split) => `${Math.round(100 * split)}%`);
}

/** @param {uPlot} _plot @param {number} _axis @param {number} low @param {number} high */
function powersOfTen(_plot, _axis, low, high) {
  const powers = Array.from({ length: 16 }, (_, power) => 10 ** power);
  const within = (/** @type {number} */ split) => split >= low && split <= high;
  const splits = [...powers.map((power) => -power).reverse(), 0, ...powers].filter(within);
  if (splits.length > 1) return splits;
  const finer = WHOLE_STEPS.filter(within);
  return finer.length > 1 ? finer : [low, high];
}

/** @param {uPlot} plot @param {number} axis @param {number} low @param {number} high */
function sparsePowers(plot, axis, low, high) {
  const splits = powersOfTen(plot, axis, low, high).filter((split) => Math.abs(split) !== 1);
  const stride = Math.ceil(splits.length / MOST_Y_LABELS);
  return splits.filter((_, place) => (place - splits.indexOf(0)) % stride === 0);
}

/** @param {uPlot} _plot @param {number[]} splits */
function keepAll(_plot, splits) {
  return splits;
}
