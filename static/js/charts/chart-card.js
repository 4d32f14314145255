// A line chart with all that goes round it: a headline figure, a legend, its meaning, downloads.

import { element, setText } from "../ui/element.js";
import { figureCard } from "./figure-card.js";
import { LineChart } from "./line-chart.js";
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

export class ChartCard {
  /** What the control has chosen, for the picture's title. */
  chosen = "";
  #figure = element("span", { class: "figure" });
  #legend = element("ul", { class: "legend" });
  /** @type {Series[]} */
  #series = [];
  #options;
  #card;

  /** @param {ChartOptions & CardOptions} options @param {AbortSignal} signal */
  constructor(options, signal) {
    const { subject, label, about, control } = options;
    this.#options = options;
    this.chart = new LineChart(options, signal);
    this.#card = figureCard({
      subject,
      title: label,
      beside: [control, this.#figure],
      body: [this.chart.element, this.#legend, element("p", { class: "note" }, ...about)],
      savePicture: ({ savePng }, title) => {
        const canvas = this.chart.plot?.ctx.canvas;
        if (canvas) savePng(`${title} ${this.chosen}`.trim(), [{ canvas }], this.#series);
      },
    });
    this.element = this.#card.element;
  }

  /** @param {ChartData} data @param {string} [figure] the number that matters most */
  update(data, figure = "") {
    const names = (/** @type {Series[]} */ series) => series.map(({ name }) => name).join();
    if (names(data.series) !== names(this.#series)) this.#drawLegend(data.series);
    this.#series = data.series;
    this.chart.update(data);
    setText(this.#figure, figure);
    this.#card.offer(this.chart.plot && this.#options.csv());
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
}
