// The dashboard's charts. All but the last share one axis of versions, one cursor and one zoom.

import { apiUrl } from "../../../api/http.js";
import { ChartCard } from "../../../charts/chart-card.js";
import { seriesColor } from "../../../charts/colors.js";
import { weightLines } from "../../../charts/weight-lines.js";
import { button, dropDown, namedOptions, scaleToggle } from "../../../ui/controls.js";
import { element, setChildren } from "../../../ui/element.js";
import { reportError } from "../../../ui/toast.js";
import { countIn } from "../address.js";
import { ladderGuides, MEASURES, WRONG_MOVES } from "../measures.js";
import { percent } from "../notation.js";
import { note } from "../parts.js";

/** @import { Rung, Tally } from "../../../api/lab-types.js" */
/** @import { Series } from "../../../charts/line-chart.js" */
/** @import { Measure } from "../measures.js" */
/** @import { Dashboard, State } from "./store.js" */

/** @type {(keyof State)[]} */
const AXIS_PARTS = ["history", "curve", "opened", "logarithmic"];
const UNMEASURED = "A run measures this as it goes. Press Run.";
const OUTCOMES = /** @type {const} */ ([
  ["wins", "win_band", "Won", 1],
  ["draws", "draw_band", "Drawn", 0],
  ["losses", "loss_band", "Lost", 2],
]);

/** @param {Dashboard} dashboard @param {Rung[]} ladder @param {AbortSignal} signal */
export function chartPanel(dashboard, ladder, signal) {
  const { weighs_features, target } = dashboard.state.agent;
  const errors =
    target === "move"
      ? [measureChart(dashboard, "mean_squared_error", [], signal, WRONG_MOVES)]
      : [
          measureChart(dashboard, "mean_squared_error", [], signal),
          measureChart(dashboard, "held_out_error", [], signal),
        ];
  errors[0].element.classList.toggle("wide", errors.length === 1);
  const cards = [
    ...(weighs_features ? [weightsChart(dashboard, signal)] : []),
    measureChart(dashboard, "rating", ladder, signal),
    resultsChart(dashboard, signal),
    ...errors,
    peopleChart(dashboard, signal),
  ];
  return [
    axisControls(dashboard),
    element("div", { class: "chart-grid" }, ...cards.map((made) => made.element)),
  ];
}

/** @param {Dashboard} dashboard */
function axisControls(dashboard) {
  const [from, to] = ["First", "Last"].map((end) =>
    element("input", {
      class: "input",
      type: "number",
      min: 0,
      placeholder: end.toLowerCase(),
      "aria-label": `${end} version shown`,
      onchange,
    }),
  );
  function onchange() {
    const [first, last] = [countIn(from.value), countIn(to.value)];
    if (first !== null && last !== null && first > last) dashboard.zoom(last, first);
    else dashboard.zoom(first, last);
  }
  const all = button("Show all", () => dashboard.zoom(null, null));
  dashboard.watch(["from", "to"], (state) => {
    [from.value, to.value] = [String(state.from ?? ""), String(state.to ?? "")];
    all.hidden = state.from === null && state.to === null;
  });
  return element(
    "div",
    { class: "axis-controls" },
    note(
      "Each game learned makes a version. Drag across a chart to zoom; click to open a version.",
    ),
    element("div", { class: "row note" }, all, from, "to", to),
    scaleToggle(dashboard.state.logarithmic, (logarithmic) => dashboard.set({ logarithmic })),
  );
}

/** @param {Dashboard} dashboard @param {"history" | "curve"} source */
function overVersions(dashboard, source) {
  return {
    subject: dashboard.name,
    xName: "Version",
    group: "versions",
    csv: () => apiUrl(`agents/${dashboard.name}/${source}`, { ...dashboard.span, format: "csv" }),
    onZoom: (/** @type {number} */ from, /** @type {number} */ to) => dashboard.zoom(from, to),
    onPick: (/** @type {number} */ version) => dashboard.open(version).catch(reportError),
  };
}

/** @param {State} state */
function axisOf({ history: { versions }, from, to, opened, logarithmic }) {
  /** @type {[number, number]} */
  const range = [from ?? 0, to ?? versions.at(-1) ?? 0];
  return { range, logarithmic, marker: opened?.version };
}

/** @param {Dashboard} dashboard @param {AbortSignal} signal */
function weightsChart(dashboard, signal) {
  const made = new ChartCard(
    {
      ...overVersions(dashboard, "history"),
      label: "Weights",
      about: [
        "A line above zero is something that it has learned to want; below, to avoid. Only the ratios choose a move.",
      ],
      empty: "No weight has moved here yet. Press Step or Run, or play against it.",
      onFocus: (feature) => dashboard.set({ feature }),
    },
    signal,
  );
  made.element.classList.add("wide", "tall");
  dashboard.watch(AXIS_PARTS, (state) => {
    const series = weightLines(state.history.weights);
    made.update({ ...axisOf(state), x: state.history.versions, series });
  });
  dashboard.watch(["feature"], ({ feature }) => made.chart.focus(feature));
  return made;
}

/** @param {Dashboard} dashboard @param {Measure} name @param {Rung[]} ladder @param {AbortSignal} signal */
function measureChart(dashboard, name, ladder, signal, { label, format, about } = MEASURES[name]) {
  const isRating = name === "rating";
  const words = [isRating && "With its 95% interval. ", ...about()];
  const made = new ChartCard(
    {
      ...overVersions(dashboard, "curve"),
      label,
      format,
      shares: format === percent,
      about: words,
      empty: UNMEASURED,
      fewestPoints: 1,
    },
    signal,
  );
  dashboard.watch(AXIS_PARTS, (state) => {
    const points = state.curve.filter((point) => point[name] !== null);
    const edge = (/** @type {0 | 1} */ side) =>
      points.map((point) => point.rating_interval?.[side] ?? null);
    /** @type {Series} */
    const line = {
      name,
      label,
      color: "var(--accent)",
      values: points.map((point) => point[name]),
    };
    if (isRating) line.band = [edge(0), edge(1)];
    const latest = line.values.at(-1);
    const data = {
      ...axisOf(state),
      x: points.map(({ version }) => version),
      series: [line],
      guides: ladderGuides(ladder),
    };
    made.update(data, latest == null ? "" : format(latest));
  });
  return made;
}

/** @param {Dashboard} dashboard @param {AbortSignal} signal */
function resultsChart(dashboard, signal) {
  const control = element("span", { class: "row note" });
  const about = [
    "Each band holds the true share with 95% probability (a Beta credible interval). Choose the opponent under More… before a run.",
  ];
  const made = new ChartCard(
    {
      ...overVersions(dashboard, "curve"),
      label: "Results",
      control,
      about,
      empty: UNMEASURED,
      format: percent,
      shares: true,
      fewestPoints: 1,
    },
    signal,
  );
  dashboard.watch([...AXIS_PARTS, "versus"], (state) => {
    const met = state.curve.flatMap(({ opponent }) => opponent ?? []);
    const opponents = [...new Set(met)];
    const versus = opponents.find((name) => name === state.versus) ?? met.at(-1) ?? "";
    if (control.dataset.shown !== [versus, ...opponents].join()) {
      control.dataset.shown = [versus, ...opponents].join();
      const attributes = {
        "aria-label": "Opponent",
        onchange: (/** @type {{target: HTMLSelectElement}} */ event) =>
          dashboard.set({ versus: event.target.value }),
      };
      setChildren(
        control,
        versus && "against ",
        opponents.length > 1 ? dropDown(namedOptions(opponents), versus, attributes) : versus,
      );
    }
    made.chosen = `against ${versus}`;
    const points = state.curve.filter(({ opponent }) => opponent === versus);
    const tallies = points.flatMap(({ results }) => results ?? []);
    made.update({
      ...axisOf(state),
      x: points.map(({ version }) => version),
      series: shareLines(tallies),
    });
  });
  return made;
}

/** @param {Dashboard} dashboard @param {AbortSignal} signal */
function peopleChart(dashboard, signal) {
  const made = new ChartCard(
    {
      subject: dashboard.name,
      label: "Against people",
      xName: "Game",
      about: [
        "Its share of the last 20 games against people, with 95% credible bands. Click a point to open that game.",
      ],
      empty: "Nobody has finished a game against it. Be the first: press Play against it.",
      csv: () => apiUrl(`agents/${dashboard.name}/people`, { format: "csv" }),
      format: percent,
      shares: true,
      fewestPoints: 1,
      onPick(games) {
        location.hash = `#/game/${dashboard.state.people.find((point) => point.games === games)?.game_id}`;
      },
    },
    signal,
  );
  made.element.classList.add("wide", "short");
  dashboard.watch(["people"], ({ people }) => {
    const total = people.at(-1)?.total;
    const data = {
      x: people.map(({ games }) => games),
      series: shareLines(people.map(({ recent }) => recent)),
    };
    made.update(data, total && `${total.wins} won, ${total.draws} drawn, ${total.losses} lost`);
  });
  return made;
}

/** @param {Tally[]} tallies @returns {Series[]} */
function shareLines(tallies) {
  return OUTCOMES.map(([name, band, label, color]) => ({
    name,
    label,
    color: seriesColor(color),
    values: tallies.map((tally) => tally[name] / (tally.wins + tally.draws + tally.losses)),
    band: [tallies.map((tally) => tally[band][0]), tallies.map((tally) => tally[band][1])],
  }));
}
