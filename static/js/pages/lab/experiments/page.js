// One experiment, live: its charts, and where each design ended.

import { startRun } from "../../../api/client.js";
import * as lab from "../../../api/lab.js";
import { armColor } from "../../../charts/colors.js";
import { swatch } from "../../../charts/swatch.js";
import { onReconnect, onServerEvent } from "../../../store/live.js";
import { refresher } from "../../../store/refresher.js";
import { Store } from "../../../store/store.js";
import { button, scaleToggle, toggle } from "../../../ui/controls.js";
import { element, setChildren } from "../../../ui/element.js";
import { counted, plain, titled } from "../../../ui/format.js";
import { countIn, openAgent, openExperiment, recordView } from "../address.js";
import { heading, showInFrame } from "../frame.js";
import { jobBar } from "../job-bar.js";
import { isMeasured, MEASURES } from "../measures.js";
import { freeName } from "../names.js";
import { prose, whole } from "../notation.js";
import { card, downloadLink, link, note, table } from "../parts.js";
import { experimentCharts } from "./charts.js";

/** @import { ArmResult, Experiment, Plan } from "../../../api/lab-types.js" */
/** @import { Measure } from "../measures.js" */
/**
 * @typedef {object} View
 * @property {Experiment} experiment
 * @property {boolean} extremes whether a band is the whole range, or one standard deviation
 * @property {boolean} logarithmic
 * @property {string | null} weight the feature whose weight is charted
 * @property {number | null} from
 * @property {number | null} to
 */

const REST_MS = 300;

/** @type {import("../../../shell/router.js").PageModule["mount"]} */
export function mount(root, { id, band, log, weight, from, to }, signal) {
  showInFrame(root, "Experiments", signal, async () => {
    const [experiment, ladder] = await Promise.all([lab.getExperiment(id), lab.listRungs()]);
    const address = {
      extremes: band === "range",
      logarithmic: log !== "false",
      weight: weight ?? null,
      from: countIn(from),
      to: countIn(to),
    };
    const view = new Store(/** @type {View} */ ({ experiment, ...address }));
    const bar = jobBar();
    let revision = -1;

    /** @param {import("../../../api/types.js").Job} job */
    function showState(job) {
      if (job.revision >= revision) bar.update(job);
      revision = Math.max(revision, job.revision);
    }

    const refresh = refresher(async () => {
      view.set({ experiment: await lab.getExperiment(id) });
      showState(view.state.experiment);
    }, REST_MS);
    onServerEvent(
      "experiment",
      (job) => {
        if (job.id !== experiment.id) return;
        showState(job);
        if (/** @type {Experiment} */ (job).trials_done !== view.state.experiment.trials_done)
          refresh();
      },
      signal,
    );
    onReconnect(refresh, signal);
    showState(experiment);
    if (experiment.status !== "done") refresh();

    const [divergences, results] = [
      element("div", { class: "card divergence stack" }),
      element("div"),
    ];
    const all = button("Show all", () => view.set({ from: null, to: null }));
    view.subscribe((state) => {
      recordView({
        band: state.extremes && "range",
        log: state.logarithmic ? null : "false",
        weight: state.weight,
        from: state.from,
        to: state.to,
      });
      all.hidden = state.from === null && state.to === null;
      const diverged = (state.experiment.arms ?? []).filter((arm) => arm.diverged.length > 0);
      divergences.hidden = diverged.length === 0;
      setChildren(divergences, ...diverged.map(divergence));
      setChildren(results, resultsTable(state.experiment));
    }, signal);

    const plan = experiment.settings;
    const seeds =
      plan.seeds === 1
        ? `seed ${plan.seed}`
        : `seeds ${plan.seed} to ${plan.seed + plan.seeds - 1}`;
    return [
      heading(
        experiment.title,
        `${counted(plan.arms.length, "design")}, each trained for ${counted(plan.games, "game")} on ${seeds}.`,
        button("Same seeds again", () => runAgain(plan, plan.seed)),
        button("New seeds", () => runAgain(plan, plan.seed + plan.seeds)),
        downloadLink("Everything", `experiments/${id}/bundle`),
      ),
      bar.element,
      experiment.lesson &&
        card("What to look for", null, element("p", {}, ...prose(experiment.lesson))),
      divergences,
      element(
        "div",
        { class: "axis-controls" },
        note(
          "A line is the mean over the seeds, by games learned. Its band shows how far they differ. ",
          link("Mean and spread", "#/lab/guide/spread"),
        ),
        all,
        toggle(
          "Band",
          { deviation: "±1 deviation", range: "Least to most" },
          address.extremes ? "range" : "deviation",
          (chosen) => view.set({ extremes: chosen === "range" }),
        ),
        scaleToggle(address.logarithmic, (logarithmic) => view.set({ logarithmic })),
      ),
      experimentCharts(view, ladder, signal),
      card("Where each design ended", note("mean ± standard deviation over the seeds"), results),
    ];
  });
}

/** @param {Plan} plan @param {number} seed */
async function runAgain({ title, preset, arms, games, seeds }, seed) {
  openExperiment(
    await lab.startExperiment({ title, games, seeds, seed, ...(preset ? { preset } : { arms }) }),
  );
}

/** @param {ArmResult} arm */
function divergence({ label, diverged, seeds }) {
  const games = diverged.map(({ game }) => game);
  const [first, last] = [Math.min(...games), Math.max(...games)];
  const when =
    first === last ? `in game ${plain(first)}` : `in games ${plain(first)} to ${plain(last)}`;
  const [[feature, weight]] = Object.entries(diverged[0].weights).sort(
    ([, one], [, other]) => Math.abs(other) - Math.abs(one),
  );
  return element(
    "p",
    {},
    element(
      "strong",
      {},
      `“${label}” diverged on ${diverged.length} of ${counted(seeds[0], "seed")}, ${when}. `,
    ),
    `Each step overshot by more than the error that it was to correct, so the next error was larger still. On the first of them, the weight of ${titled(feature).toLowerCase()} reached ${whole(weight)}, where a win is 100.`,
  );
}

/** @param {Experiment} experiment */
function resultsTable(experiment) {
  const { arms, settings } = experiment;
  const names = /** @type {Measure[]} */ (Object.keys(MEASURES));
  const rows = (arms ?? []).map((arm, number) => {
    const end = arm.games_learned.indexOf(settings.games);
    const figures = names.map((name) => {
      if (!isMeasured(experiment, arm, name)) return "none";
      const [mean, { format }] = [arm[name].mean[end], MEASURES[name]];
      if (mean == null) return arm.diverged.length > 0 ? "diverged" : "…";
      return `${format(mean)} ± ${format(arm[name].deviation[end] ?? 0)}`;
    });
    const train = button("Train as an agent", () => trainArm(settings, number), { kind: "quiet" });
    const time = arm.seconds === null ? "…" : `${arm.seconds.toFixed(2)} s`;
    return [
      element("span", { class: "row" }, swatch(armColor(number)), arm.label),
      ...figures,
      String(arm.seeds[end] ?? 0),
      time,
      train,
    ];
  });
  return table(
    "Results",
    [
      "Design",
      ...names.map((name) => MEASURES[name].label),
      "Seeds finished",
      "Training time",
      "To play or inspect",
    ],
    rows,
  );
}

/** An experiment keeps no agents, but the first seed makes the same one again. @param {Plan} plan @param {number} number */
async function trainArm({ arms, games, seed, title }, number) {
  const { label, agent: design, run } = arms[number];
  const agent = await lab.createAgent({
    ...design,
    name: await freeName(label),
    description: `“${label}”, from “${title}”.`,
  });
  await startRun({ ...run, agent: agent.name, games, seed });
  openAgent(agent);
}
