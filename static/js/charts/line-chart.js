// Lines over a count, such as versions or games: uPlot, fitted to its box and to the theme.

import uPlot from "../../vendor/uplot/uPlot.esm.js";
import { element } from "../ui/element.js";
import { signed } from "../ui/format.js";
import { theme } from "../ui/theme.js";
import { axesOf } from "./axes.js";
import { drawTip } from "./chart-tip.js";
import { resolveColor } from "./colors.js";
import { drawMarks, GUIDE_MARGIN } from "./marks.js";

/** @typedef {(number | null)[]} Column */
/** @typedef {{name: string, label: string, color: string, values: Column, band?: [Column, Column]}} Series */
/**
 * @typedef {object} ChartData
 * @property {string} xName what is counted, as in "Games learned"
 * @property {number[]} x
 * @property {(index: number) => string} [remarkAt] follows a point's x in the tip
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
 * @property {string} empty shown until there is a line to draw
 * @property {(name: string | null) => void} [onFocus] hears which line is pointed at
 * @property {string} [group] charts of one group share a cursor
 * @property {(from: number, to: number) => void} [onZoom] hears a drag across the chart
 * @property {(index: number) => void} [onPick] hears a click on a point
 * @property {(value: number) => string} [format] for the tip
 * @property {boolean} [shares] whether y runs from 0 to 100%
 * @property {number} [fewestPoints] to draw; 2 by default
 */

const MOST_THICK_LINES = 8;
const LINKED_EVENTS = ["mousemove", "mouseleave"];
const BAND_EDGE = { stroke: "transparent", pxAlign: 0, spanGaps: true, points: { show: false } };

export class LineChart {
  /** @type {uPlot | null} */
  plot = null;
  /** @type {ChartData} */
  #data = { xName: "", x: [], series: [] };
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
  #shapeOf({ xName, x, series, logarithmic, logarithmicY }) {
    return [
      this.#isEnough(x),
      xName,
      logarithmic,
      logarithmicY,
      ...series.map(({ name }) => name),
    ].join();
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
      if (plot.cursor.idx != null) onPick(plot.cursor.idx);
    });
  }

  /** @returns {uPlot.Options} */
  #plotOptions() {
    const { series, logarithmic, logarithmicY, guides } = this.#data;
    const { shares = false } = this.#options;
    const markColor = resolveColor("var(--muted)");
    const banded = series.filter(({ band }) => band);
    return {
      ...this.#size(),
      padding: [8, guides?.length ? GUIDE_MARGIN : 24, 0, 0],
      legend: { show: false },
      focus: { alpha: 0.18 },
      cursor: this.#cursor(),
      // An arcsinh scale is logarithmic, but has room for zero.
      scales: {
        x: { time: false, distr: logarithmic ? 4 : 1, range: () => this.#range() },
        y: { distr: logarithmicY ? 4 : 1, ...(shares && { range: [0, 1] }) },
      },
      axes: axesOf(this.#data, shares),
      series: [
        {},
        ...series.map(({ label, color }) => ({
          label,
          stroke: resolveColor(color),
          width: series.length > MOST_THICK_LINES ? 1.25 : 1.75,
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
        draw: [(plot) => drawMarks(plot, this.#data, markColor)],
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
    drawTip(this.#tip, plot, this.#data, this.#pointedAt, this.#options.format ?? signed);
  }
}
