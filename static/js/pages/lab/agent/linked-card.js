import { apiUrl } from "../../../api/http.js";
import { ChartCard } from "../../../charts/chart-card.js";
import { Axis } from "./axis.js";

/** @import { CardOptions } from "../../../charts/chart-card.js" */
/** @import { ChartData, ChartOptions } from "../../../charts/line-chart.js" */
/** @import { Mark } from "./axis.js" */

/** A chart on the dashboard's shared axis: a drag zooms them all, and a click opens a version. */
export class LinkedCard extends ChartCard {
  /** @type {Mark[]} */
  #points = [];

  /**
   * @param {import("./store.js").Dashboard} dashboard
   * @param {"history" | "curve"} source
   * @param {Partial<ChartOptions & CardOptions> & Pick<ChartOptions & CardOptions, "label" | "about">} options
   * @param {AbortSignal} signal
   */
  constructor(dashboard, source, options, signal) {
    super(
      {
        subject: dashboard.name,
        group: "dashboard",
        empty: dashboard.advise("A run measures this as it goes.", "Press Run."),
        fewestPoints: source === "curve" ? 1 : 2,
        csv: () =>
          apiUrl(`agents/${dashboard.name}/${source}`, { ...dashboard.span, format: "csv" }),
        onZoom: (from, to) => dashboard.zoom(...new Axis(dashboard.state).versionsWithin(from, to)),
        onPick: (index) => dashboard.open(this.#points[index].version).catch(reportError),
        ...options,
      },
      signal,
    );
  }

  /** @param {Axis} axis @param {Mark[]} points @param {Pick<ChartData, "series" | "guides">} lines @param {string} [figure] */
  draw(axis, points, lines, figure) {
    this.#points = points;
    this.update({ ...axis.over(points), ...lines }, figure);
  }
}
