// Lines over a count, such as versions or games: uPlot, fitted to its box and to the theme.

import uPlot from "../../vendor/uplot/uPlot.esm.js";
import { element } from "../ui/element.js";
import { compact, plain, signed } from "../ui/format.js";
import { theme } from "../ui/theme.js";
import { resolveColor } from "./colors.js";
import { drawMarks } from "./marks.js";
import { swatch } from "./swatch.js";

/** @typedef {(number | null)[]} Column */
/** @typedef {{name: string, label: string, color: string, values: Column, band?: [Column, Column]}} Series */
/**
 * @typedef {object} ChartData
 * @property {number[]} x
 * @property {Series[]} series a band is its low edge, then its high one
 * @property {boolean} [logarithmic]
 * @property {boolean} [logarithmicY]
 * @property {[number, number]} [range] of x, where that is not the data's own
 * @property {number | null} [marker] an x to draw a line at
 * @property {{value: number, label: string}[]} [guides] named levels of y
 */
/**
 * @typedef {object} ChartOptions
 * @property {string} label what the chart shows, for screen readers
 * @property {string} xName what is counted, as in "Version"
 * @property {string} empty shown until there is a line to draw
 * @property {(name: string | null) => void} [onFocus] hears which line is pointed at
 * @property {string} [group] charts of one group share a cursor
 * @property {(from: number, to: number) => void} [onZoom] hears a drag across the chart
 * @property {(x: number) => void} [onPick] hears a click on a point
 * @property {(value: number) => string} [format] for the tip
 * @property {boolean} [shares] whether y runs from 0 to 100%
 * @property {number} [fewestPoints] to draw; 2 by default
 */

const MOST_LINES_IN_TIP = 8;
const MOST_Y_LABELS = 8;
const LINKED_EVENTS = ["mousemove", "mouseleave"];
const BAND_EDGE = { stroke: "transparent", pxAlign: 0, spanGaps: true, points: { show: false } };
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
    const sameLines = this.#shapeOf(data) === this.#shapeOf(this.#data);
    this.#data = data;
    if (this.plot && sameLines) this.plot.setData(this.#columns());
    else this.#rebuild();
  }

  /** Fades every line but one. @param {string | null} name */
  focus(name) {
    const index = this.#data.series.findIndex((series) => series.name === name);
    this.plot?.setSeries(index < 0 ? null : index + 1, { focus: true }, false);
  }

  /** Data of one shape can be swapped into a plot that is already drawn. @param {ChartData} data */
  #shapeOf({ x, series, logarithmic, logarithmicY }) {
    return [this.#isEnough(x), logarithmic, logarithmicY, ...series.map(({ name }) => name)].join();
  }

  /** @param {number[]} x */
  #isEnough(x) {
    return x.length >= (this.#options.fewestPoints ?? 2);
  }

  #size() {
    return { width: this.element.clientWidth, height: this.element.clientHeight };
  }

  /** @returns {uPlot.AlignedData} */
  #columns() {
    const { x, series } = this.#data;
    return [x, ...series.map(({ values }) => values), ...series.flatMap(({ band }) => band ?? [])];
  }

  #rebuild() {
    this.plot?.destroy();
    this.plot = null;
    this.#tip.hidden = true;
    this.#empty.hidden = this.#isEnough(this.#data.x);
    if (!this.#empty.hidden) return;
    const plot = new uPlot(this.#plotOptions(), this.#columns(), this.element);
    this.plot = plot;
    const { onPick } = this.#options;
    if (!onPick) return;
    plot.over.classList.add("pickable");
    plot.over.addEventListener("click", () => {
      if (plot.cursor.idx != null) onPick(this.#data.x[plot.cursor.idx]);
    });
  }

  /** @returns {uPlot.Options} */
  #plotOptions() {
    const { series, logarithmic, logarithmicY } = this.#data;
    const { shares } = this.#options;
    const banded = series.filter(({ band }) => band);
    const axis = {
      stroke: resolveColor("var(--muted)"),
      font: `11px ${getComputedStyle(document.body).fontFamily}`,
      grid: { stroke: resolveColor("var(--line)"), width: 1 },
      ticks: { show: false },
      /** @type {uPlot.Axis.DynamicValues} */
      values: (_, splits) => splits.map((split) => (split === null ? "" : compact(split))),
    };
    const powers = { splits: powersOfTen, filter: keepAll };
    const counts = logarithmic ? powers : { incrs: WHOLE_STEPS };
    /** @type {uPlot.Axis.DynamicValues} */
    const percents = (_, splits) => splits.map((split) => `${Math.round(100 * split)}%`);
    return {
      ...this.#size(),
      padding: [8, 14, 0, 0],
      legend: { show: false },
      focus: { alpha: 0.18 },
      cursor: this.#cursor(),
      // An arcsinh scale is logarithmic, but has room for zero.
      scales: {
        x: { time: false, distr: logarithmic ? 4 : 1, range: () => this.#range() },
        y: { distr: logarithmicY ? 4 : 1, ...(shares && { range: [0, 1] }) },
      },
      axes: [
        { ...axis, ...counts, size: 22, grid: { show: false } },
        {
          ...axis,
          size: 42,
          space: 28,
          ...(logarithmicY && { splits: sparsePowers, filter: keepAll }),
          ...(shares && { values: percents }),
        },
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
        ...banded.flatMap(() => [BAND_EDGE, BAND_EDGE]).map((edge) => ({ ...edge })),
      ],
      bands: banded.map(({ color }, number) => {
        const low = 1 + series.length + 2 * number;
        const fill = resolveColor(`color-mix(in srgb, ${color} 18%, transparent)`);
        return { series: [low + 1, low], fill };
      }),
      hooks: {
        draw: [(plot) => drawMarks(plot, this.#data, axis.stroke)],
        setSelect: [(plot) => this.#zoom(plot)],
        setCursor: [(plot) => this.#drawTip(plot)],
        setSeries: [(plot, index) => this.#pointAt(plot, index)],
      },
    };
  }

  /** @returns {uPlot.Range.MinMax} */
  #range() {
    const { x, range } = this.#data;
    const [low, high] = range ?? [x[0], x[x.length - 1]];
    return [low, Math.max(high, low + 1)];
  }

  /** @returns {uPlot.Cursor} */
  #cursor() {
    const { group, onZoom } = this.#options;
    const isLine = (/** @type {number} */ index) => index <= this.#data.series.length;
    return {
      y: false,
      points: { size: (_, index) => (isLine(index) ? 6 : 0) },
      drag: { x: onZoom !== undefined, setScale: false, dist: 6 },
      focus: {
        prox: 16,
        // A linked chart follows the pointer's x, but the pointer is near none of its lines.
        dist: (plot, index, _point, line, pointer) =>
          isLine(index) && plot.over.matches(":hover") ? line - pointer : Infinity,
      },
      ...(group && {
        sync: {
          key: group,
          filters: { pub: (type) => LINKED_EVENTS.includes(type), sub: () => true },
        },
      }),
    };
  }

  /** @param {uPlot} plot */
  #zoom(plot) {
    const { left, width } = plot.select;
    if (width === 0) return;
    const [from, to] = [left, left + width].map((place) => plot.posToVal(place, "x"));
    plot.setSelect({ left: 0, top: 0, width: 0, height: 0 }, false);
    this.#options.onZoom?.(Math.floor(from), Math.ceil(to));
  }

  /** @param {uPlot} plot @param {number | null} index */
  #pointAt(plot, index) {
    this.#pointedAt = index ? (this.#data.series[index - 1]?.name ?? null) : null;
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
    const format = this.#options.format ?? signed;
    const figure = (/** @type {Column} */ column) =>
      column[index] == null ? "" : format(column[index]);
    const lines = series
      .filter(({ name }) => (this.#pointedAt ? name === this.#pointedAt : few))
      .flatMap(({ label, color, values, band }) => [
        element("span", {}, swatch(color), label),
        element(
          "span",
          { class: "number" },
          figure(values),
          band &&
            values[index] != null &&
            element("span", { class: "muted" }, ` (${band.map(figure).join(" to ")})`),
        ),
      ]);
    const heading = element("strong", {}, `${this.#options.xName} ${plain(x[index] ?? 0)}`);
    this.#tip.replaceChildren(heading, ...lines);
    // On the side away from the pointer, so that it never hides what is pointed at.
    const pointerIsLeft = left < plot.over.clientWidth / 2;
    this.#tip.style.left = pointerIsLeft ? "" : `${plot.over.offsetLeft}px`;
    this.#tip.style.right = pointerIsLeft ? "0" : "";
  }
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
