// Lines over a count, such as versions or games: uPlot, fitted to its box and to the theme.

import uPlot from "../../vendor/uplot/uPlot.esm.js";
import { element } from "../ui/element.js";
import { compact, plain, signed } from "../ui/format.js";
import { theme } from "../ui/theme.js";
import { resolveColor } from "./colors.js";
import { swatch } from "./swatch.js";

/** @typedef {{name: string, label: string, color: string, values: (number | null)[]}} Series */
/** @typedef {{x: number[], series: Series[], logarithmic?: boolean}} ChartData */
/**
 * @typedef {object} ChartOptions
 * @property {string} label what the chart shows, for screen readers
 * @property {string} xName what is counted, as in "Version"
 * @property {string} empty shown until there are two points
 * @property {(name: string | null) => void} [onFocus] hears which line is pointed at
 * @property {(options: uPlot.Options) => uPlot.Options} [customize] for bands, linked cursors and the like
 */

const MOST_LINES_IN_TIP = 8;
const WHOLE_STEPS = Array.from({ length: 10 }, (_, power) =>
  [1, 2, 5].map((step) => step * 10 ** power),
).flat();

export class LineChart {
  /** @type {uPlot | null} */
  plot = null;
  /** @type {ChartData} */
  #data = { x: [], series: [] };
  /** @type {string | null} */
  #pointedAt = null;
  #tip = element("div", { class: "chart-tip", hidden: true });
  #empty;
  #options;

  /** @param {ChartOptions} options @param {AbortSignal} signal */
  constructor(options, signal) {
    this.#options = options;
    this.#empty = element("p", { class: "empty note" }, options.empty);
    const attributes = { class: "line-chart", role: "figure", "aria-label": options.label };
    this.element = element("div", attributes, this.#empty, this.#tip);
    const resizes = new ResizeObserver(() => this.plot?.setSize(this.#size()));
    resizes.observe(this.element);
    theme.subscribe(() => this.#rebuild(), signal);
    signal.addEventListener("abort", () => {
      resizes.disconnect();
      this.plot?.destroy();
      this.plot = null;
    });
  }

  /** @param {ChartData} data */
  update(data) {
    const sameLines = shapeOf(data) === shapeOf(this.#data);
    this.#data = data;
    if (this.plot && sameLines) this.plot.setData(this.#columns());
    else this.#rebuild();
  }

  /** Fades every line but one. @param {string | null} name */
  focus(name) {
    const index = this.#data.series.findIndex((series) => series.name === name);
    this.plot?.setSeries(index < 0 ? null : index + 1, { focus: true }, false);
  }

  #size() {
    return { width: this.element.clientWidth, height: this.element.clientHeight };
  }

  /** @returns {uPlot.AlignedData} */
  #columns() {
    return [this.#data.x, ...this.#data.series.map((series) => series.values)];
  }

  #rebuild() {
    this.plot?.destroy();
    this.plot = null;
    this.#tip.hidden = true;
    this.#empty.hidden = this.#data.x.length > 1;
    if (!this.#empty.hidden) return;
    const options = this.#plotOptions();
    this.plot = new uPlot(
      this.#options.customize?.(options) ?? options,
      this.#columns(),
      this.element,
    );
  }

  /** @returns {uPlot.Options} */
  #plotOptions() {
    const { series, logarithmic } = this.#data;
    const axis = {
      stroke: resolveColor("var(--muted)"),
      font: `11px ${getComputedStyle(document.body).fontFamily}`,
      grid: { stroke: resolveColor("var(--line)"), width: 1 },
      ticks: { show: false },
      /** @type {uPlot.Axis.DynamicValues} */
      values: (_, splits) => splits.map((split) => (split === null ? "" : compact(split))),
    };
    const counts = logarithmic ? { splits: powersOfTen, filter: keepAll } : { incrs: WHOLE_STEPS };
    return {
      ...this.#size(),
      padding: [8, 14, 0, 0],
      legend: { show: false },
      focus: { alpha: 0.18 },
      cursor: { y: false, focus: { prox: 16 }, points: { size: 6 }, drag: { x: false } },
      // An arcsinh scale is logarithmic, but has room for zero.
      scales: {
        x: { time: false, distr: logarithmic ? 4 : 1, range: (_, low, high) => [low, high] },
      },
      axes: [
        { ...axis, ...counts, size: 22, grid: { show: false } },
        { ...axis, size: 38, space: 28 },
      ],
      series: [
        {},
        ...series.map(({ label, color }) => ({
          label,
          stroke: resolveColor(color),
          width: series.length > MOST_LINES_IN_TIP ? 1.25 : 1.75,
          pxAlign: 0,
          spanGaps: true,
          points: { size: 5, space: 24, fill: resolveColor(color) },
        })),
      ],
      hooks: {
        setCursor: [(plot) => this.#drawTip(plot)],
        setSeries: [(plot, index) => this.#pointAt(plot, index)],
      },
    };
  }

  /** @param {uPlot} plot @param {number | null} index */
  #pointAt(plot, index) {
    this.#pointedAt = index ? this.#data.series[index - 1].name : null;
    this.#options.onFocus?.(this.#pointedAt);
    this.#drawTip(plot);
  }

  /** @param {uPlot} plot */
  #drawTip(plot) {
    const { idx: index, left = 0 } = plot.cursor;
    this.#tip.hidden = index == null;
    if (index == null) return;
    const { x, series } = this.#data;
    const few = series.length <= MOST_LINES_IN_TIP;
    const lines = series
      .filter(({ name }) => (this.#pointedAt ? name === this.#pointedAt : few))
      .flatMap(({ label, color, values }) => [
        element("span", {}, swatch(color), label),
        element("span", { class: "number" }, values[index] == null ? "" : signed(values[index])),
      ]);
    const heading = element("strong", {}, `${this.#options.xName} ${plain(x[index] ?? 0)}`);
    this.#tip.replaceChildren(heading, ...lines);
    // On the side away from the pointer, so that it never hides what is pointed at.
    const pointerIsLeft = left < plot.over.clientWidth / 2;
    this.#tip.style.left = pointerIsLeft ? "" : `${plot.over.offsetLeft}px`;
    this.#tip.style.right = pointerIsLeft ? "0" : "";
  }
}

/** Data of one shape can be swapped into a plot that is already drawn. @param {ChartData} data */
function shapeOf({ x, series, logarithmic }) {
  return [x.length > 1, logarithmic, ...series.map(({ name }) => name)].join();
}

/** @param {uPlot} _plot @param {number} _axis @param {number} low @param {number} high */
function powersOfTen(_plot, _axis, low, high) {
  const powers = Array.from({ length: 10 }, (_, power) => 10 ** power);
  return [0, ...powers].filter((split) => split >= low && split <= high);
}

/** @param {uPlot} _plot @param {number[]} splits */
function keepAll(_plot, splits) {
  return splits;
}
