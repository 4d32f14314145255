// An experiment's arms on shared axes: the mean over the seeds, and their spread.

import { apiUrl } from "../../../api/http.js";
import { ChartCard } from "../../../charts/chart-card.js";
import { armColor } from "../../../charts/colors.js";
import { dropDown, namedOptions } from "../../../ui/controls.js";
import { element, setChildren } from "../../../ui/element.js";
import { signed, titled } from "../../../ui/format.js";
import { isMeasured, ladderGuides, MEASURES } from "../measures.js";

/** @import { ArmResult, Rung, Spread } from "../../../api/lab-types.js" */
/** @import { ChartData, Column, Series } from "../../../charts/line-chart.js" */
/** @import { Store } from "../../../store/store.js" */
/** @import { Measure } from "../measures.js" */
/** @import { View } from "./page.js" */

/** A figure beyond this has run away, and only a log scale shows the other arms beside it. */
const LARGEST_PLAIN = 50_000;

/** @param {Store<View>} view @param {Rung[]} ladder @param {AbortSignal} signal */
export function experimentCharts(view, ladder, signal) {
  const { id, title } = view.state.experiment;
  const shared = {
    subject: title,
    group: "experiment",
    empty: "The lines appear as each seed finishes.",
    csv: () => apiUrl(`experiments/${id}/csv`),
    onZoom: (/** @type {number} */ from, /** @type {number} */ to) => view.set({ from, to }),
  };
  const measures = /** @type {Measure[]} */ (Object.keys(MEASURES)).map((name) => {
    const { label, format, about } = MEASURES[name];
    return { name, card: new ChartCard({ ...shared, label, format, about: about() }, signal) };
  });
  const control = element("span");
  const about = [
    "Where the band is narrow, every seed learned the same thing. A design with no weight for this feature has no line.",
  ];
  const weights = new ChartCard(
    { ...shared, label: "Weight", control, about, format: signed },
    signal,
  );

  view.subscribe((state) => {
    for (const { name, card } of measures) {
      const data = linesOf(
        state,
        state.experiment.arms ?? [],
        (arm) => (isMeasured(state.experiment, arm, name) ? arm[name] : undefined),
        name !== "rating",
      );
      draw(card, { ...data, guides: name === "rating" ? ladderGuides(ladder) : [] });
    }
    const features = [
      ...new Set(state.experiment.arms?.flatMap((arm) => Object.keys(arm.weights))),
    ];
    const feature = features.find((name) => name === state.weight) ?? features[1] ?? features[0];
    if (features.length !== control.querySelectorAll("option").length) {
      const onchange = (/** @type {{target: HTMLSelectElement}} */ event) =>
        view.set({ weight: event.target.value });
      setChildren(
        control,
        dropDown(namedOptions(features, titled), feature, { "aria-label": "Feature", onchange }),
      );
    }
    weights.chosen = `of ${feature}`;
    const arms = (state.experiment.arms ?? []).map((arm) => withDivergence(arm, feature));
    draw(
      weights,
      linesOf(state, arms, (arm) => (hasWeights(arm) ? arm.weights[feature] : undefined), false),
    );
  }, signal);
  return element(
    "div",
    { class: "chart-grid" },
    weights.element,
    ...measures.map(({ card }) => card.element),
  );
}

/**
 * @param {View} state
 * @param {ArmResult[]} arms
 * @param {(arm: ArmResult) => Spread | undefined} spreadOf
 * @param {boolean} isPositive whether the measure cannot be below zero
 * @returns {ChartData}
 */
function linesOf({ experiment, extremes, logarithmic, from, to }, arms, spreadOf, isPositive) {
  const measured = arms.flatMap((arm) =>
    arm.games_learned.filter((_, at) => spreadOf(arm)?.mean[at] != null),
  );
  const x = [...new Set(measured)].sort((one, other) => one - other);
  /** @type {Series[]} */
  const series = arms.map((arm, number) => {
    /** @param {keyof Spread} part @returns {Column} */
    const column = (part) =>
      x.map((games) => spreadOf(arm)?.[part][arm.games_learned.indexOf(games)] ?? null);
    const [values, deviations] = [column("mean"), column("deviation")];
    const edge = (/** @type {number} */ sign) =>
      values.map((mean, at) =>
        mean === null
          ? null
          : Math.max(mean + sign * (deviations[at] ?? 0), isPositive ? 0 : -Infinity),
      );
    const label = arm.diverged.length > 0 ? `${arm.label} (diverged)` : arm.label;
    return {
      name: `${number} ${label}`,
      label,
      color: armColor(number),
      values,
      band: extremes ? [column("least"), column("most")] : [edge(-1), edge(1)],
    };
  });
  return {
    xName: "Games learned",
    x,
    series,
    logarithmic,
    range: [from ?? 0, to ?? experiment.settings.games],
  };
}

/** Tables, rules and networks name their features, but weigh none. @param {ArmResult} arm */
function hasWeights({ weights, diverged }) {
  return diverged.length > 0 || Object.values(weights).some(({ mean }) => mean.some(Boolean));
}

/** @param {ChartCard} card @param {ChartData} data */
function draw(card, data) {
  const values = data.series.flatMap((series) => series.values);
  const logarithmicY = values.some((value) => Math.abs(value ?? 0) > LARGEST_PLAIN);
  card.update({ ...data, logarithmicY }, logarithmicY ? "log scale" : "");
}

/**
 * Where every seed diverged, the weight's line goes on to where the last of them blew up.
 * @param {ArmResult} arm @param {string} feature @returns {ArmResult}
 */
function withDivergence(arm, feature) {
  const spread = arm.weights[feature];
  if (!spread || arm.diverged.length < arm.seeds[0]) return arm;
  const last = arm.diverged.reduce((latest, one) => (one.game > latest.game ? one : latest));
  return {
    ...arm,
    games_learned: [...arm.games_learned, last.game],
    weights: { [feature]: { ...spread, mean: [...spread.mean, last.weights[feature]] } },
  };
}
