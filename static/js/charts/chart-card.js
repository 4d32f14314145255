// A line chart with all that goes round it: a headline figure, a legend, its meaning, downloads.

import { button } from "../ui/controls.js";
import { element, setText } from "../ui/element.js";
import { LineChart } from "./line-chart.js";
import { savePng } from "./png.js";
import { swatch } from "./swatch.js";

/** @import { Child } from "../ui/element.js" */
/** @import { ChartData, ChartOptions, Series } from "./line-chart.js" */
/**
 * @typedef {object} CardOptions
 * @property {string} subject whose chart it is, for the picture's title
 * @property {Child[]} about how to read it
 * @property {() => string} csv the address of its data
 * @property {Child} [control]
 */

/** @param {string} title @param {string} csv @param {() => unknown} savePicture */
export function downloads(title, csv, savePicture) {
  const attributes = { class: "button quiet", download: true, "aria-label": `${title} as CSV` };
  const data = element("a", { ...attributes, href: csv }, "CSV");
  const picture = button("PNG", savePicture, { kind: "quiet" });
  picture.ariaLabel = `${title} as PNG`;
  return { element: element("div", { class: "downloads" }, data, picture), data, picture };
}

export class ChartCard {
  /** What the control has chosen, for the picture's title. */
  chosen = "";
  #figure = element("span", { class: "figure" });
  #legend = element("ul", { class: "legend" });
  /** @type {Series[]} */
  #series = [];
  #options;
  #downloads;

  /** @param {ChartOptions & CardOptions} options @param {AbortSignal} signal */
  constructor(options, signal) {
    const { label, about, control, csv } = options;
    this.#options = options;
    this.chart = new LineChart(options, signal);
    this.#downloads = downloads(label, csv(), () => this.#savePicture());
    this.element = element(
      "section",
      { class: "card chart-card" },
      element(
        "header",
        {},
        element("h2", {}, label),
        control,
        this.#figure,
        this.#downloads.element,
      ),
      this.chart.element,
      this.#legend,
      element("p", { class: "note about" }, ...about),
    );
  }

  /** @param {ChartData} data @param {string} [figure] the number that matters most */
  update(data, figure = "") {
    const names = (/** @type {Series[]} */ series) => series.map(({ name }) => name).join();
    if (names(data.series) !== names(this.#series)) this.#drawLegend(data.series);
    this.#series = data.series;
    this.chart.update(data);
    setText(this.#figure, figure);
    this.#downloads.data.href = this.#options.csv();
    this.#downloads.element.hidden = this.chart.plot === null;
    this.#legend.hidden = this.chart.plot === null || data.series.length < 2;
  }

  /** @param {Series[]} series */
  #drawLegend(series) {
    const focus = this.#options.onFocus ?? ((name) => this.chart.focus(name));
    const items = series.map(({ name, label, color }) => {
      const pointing = { onmouseenter: () => focus(name), onmouseleave: () => focus(null) };
      return element("li", pointing, swatch(color), label);
    });
    this.#legend.replaceChildren(...items);
  }

  #savePicture() {
    const { subject, label, xName } = this.#options;
    const canvas = this.chart.plot?.ctx.canvas;
    if (canvas)
      savePng(
        `${subject}: ${label} ${this.chosen}`.trim(),
        [{ canvas, caption: xName }],
        this.#series,
      );
  }
}
