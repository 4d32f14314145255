// The squared error over two of an agent's weights, and how LMS and batch descent go down it.

import { getCostSurface } from "../../../api/design-tree.js";
import { seriesColor } from "../../../charts/colors.js";
import { ContourPlot } from "../../../charts/contour-plot.js";
import { csvAddress } from "../../../charts/csv.js";
import { figureCard } from "../../../charts/figure-card.js";
import { LineChart } from "../../../charts/line-chart.js";
import { swatch } from "../../../charts/swatch.js";
import { refresher } from "../../../store/refresher.js";
import { dropDown, field, namedOptions } from "../../../ui/controls.js";
import { element, setChildren, setText } from "../../../ui/element.js";
import { counted, titled } from "../../../ui/format.js";
import { messageOf } from "../../../ui/toast.js";
import { precise, whole } from "../notation.js";
import { note } from "../parts.js";

/** @import { CostSurface, Point } from "../../../api/design-tree.js" */

const ERRORS_TITLE = "Error at each step";
const REST_MS = 60;
/** The slider's stops, as shares of the rate at which batch descent diverges. */
const RATES = [
  0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.45, 0.6, 0.75, 0.9, 0.97, 1.03,
];
const FIRST_RATE = 0.1;
const STEPS = 500;
const DESCENTS = /** @type {const} */ ([
  { name: "lms", label: "LMS", color: seriesColor(2), opacity: 0.45 },
  { name: "batch", label: "Batch descent", color: seriesColor(1), opacity: 1 },
]);
/** @type {Record<string, string>} */
const VERDICTS = {
  creeping: "its steps are too small to get there",
  converging: "it sheds nearly all the error that can be shed",
  overshooting: "its steps jump across the valley",
  diverging: "each step lands higher than the last",
};

/** @param {import("./store.js").Dashboard} dashboard @param {AbortSignal} signal */
export function costSurfaceCard(dashboard, signal) {
  const names = Object.keys(dashboard.state.agent.weights);
  /** @type {Point | null} */
  let start = null;
  let stableRate = 0;

  const axes = names
    .slice(names.length > 2 ? 1 : 0)
    .slice(0, 2)
    .map((name) =>
      dropDown(namedOptions(names, titled), name, { onchange: () => startFrom(null) }),
    );
  const slider = element("input", {
    type: "range",
    min: 0,
    max: RATES.length - 1,
    value: RATES.indexOf(FIRST_RATE),
    oninput: () => refresh(),
  });
  const [rate, problem] = [
    element("span", { class: "note" }),
    element("p", { class: "warning", role: "alert", hidden: true }),
  ];
  const verdicts = element("ul", { class: "verdicts" });
  const about = note();
  const plot = new ContourPlot(startFrom, signal);
  const errors = new LineChart({ label: ERRORS_TITLE, empty: "", format: whole }, signal);

  /** @param {Point | null} point null lets the surface choose */
  function startFrom(point) {
    start = point;
    refresh();
  }

  async function load() {
    const [x, y] = axes.map(({ value }) => value);
    const query = { x, y, version: dashboard.state.opened?.version };
    let from = start;
    if (!from) {
      const survey = await getCostSurface(dashboard.name, { ...query, steps: 1 });
      if (x !== axes[0].value || y !== axes[1].value) return;
      from = start = upTheSide(survey);
      stableRate = survey.stable_rate;
    }
    const asked = {
      rate: stableRate * RATES[slider.valueAsNumber],
      start_x: from[0],
      start_y: from[1],
    };
    draw(await getCostSurface(dashboard.name, { ...query, ...asked, steps: STEPS }), [x, y]);
  }

  /** @param {CostSurface} surface @param {string[]} pair */
  function draw(surface, pair) {
    const { optimum, batch } = surface;
    plot.update({
      ranges: [surface.x_range, surface.y_range],
      names: pair.map((name) => `Weight of ${titled(name).toLowerCase()}`),
      contours: surface.contours.map(({ points }) => points),
      paths: DESCENTS.map(({ name, color, opacity }) => ({
        points: surface[name].points,
        color,
        opacity,
      })),
      marks: [
        { point: batch.points[0], label: "Start", filled: false },
        { point: surface.agent, label: "This agent", filled: false },
        { point: optimum, label: "Least squares", filled: true },
      ],
    });
    errors.update(errorLines(surface));
    slider.ariaValueText = precise(surface.rate);
    setText(
      rate,
      `${slider.ariaValueText}. Batch descent diverges past ${precise(surface.stable_rate)}.`,
    );
    const lines = DESCENTS.map(({ name, label, color }) => {
      const { verdict } = surface[name];
      return element(
        "li",
        {},
        swatch(color),
        " ",
        element("strong", {}, `${label} is ${verdict}`),
        `: ${VERDICTS[verdict]}.`,
      );
    });
    setChildren(verdicts, ...lines);
    const least = `The least error, ${whole(surface.least_error)}, is at (${optimum.map(precise).join(", ")})${surface.is_unique ? "" : ", and all along a line through it"}.`;
    plot.canvas.ariaLabel = `Contours of the error. ${least}`;
    setText(
      about,
      `Each ring joins weights with the same mean squared error on ${counted(surface.examples, "held-out position")}; the other weights stay as they are. ${least} LMS steps on one example at a time, and batch descent on them all. Click to start them elsewhere.`,
    );
    card.offer(sheet(surface, pair));
  }

  const refresh = refresher(async () => {
    if (signal.aborted) return;
    const fault = await load().then(() => "", messageOf);
    setText(problem, fault);
    problem.hidden = fault === "";
    if (fault !== "") card.offer(null);
    body.classList.toggle("stale", fault !== "");
  }, REST_MS);

  const controls = element(
    "div",
    { class: "stack" },
    element("div", { class: "field-grid" }, field("Across", axes[0]), field("Up", axes[1])),
    problem,
    field("Rate", slider, rate),
    verdicts,
    element("h3", {}, ERRORS_TITLE),
    errors.element,
  );
  const body = element("div", { class: "surface" }, plot.canvas, controls);
  const card = figureCard({
    subject: dashboard.name,
    title: "Cost surface",
    body: [body, about],
    savePicture({ savePng }, title) {
      const panels = [{ canvas: plot.canvas, caption: `Rate ${slider.ariaValueText}` }];
      if (errors.plot) panels.push({ canvas: errors.plot.ctx.canvas, caption: ERRORS_TITLE });
      savePng(title, panels, [...DESCENTS]);
    },
  });
  dashboard.watch(["agent", "opened", "runs"], () => (start && dashboard.isRacing) || refresh());
  return card.element;
}

/** A start off the valley's floor, where overshooting shows. @param {CostSurface} surface @returns {Point} */
function upTheSide({ optimum: [x, y], x_range: [low, high] }) {
  return [x - (high - low), y + (high - low) / 3];
}

/** A line ends where it runs away, or it would flatten the other. @param {CostSurface} surface */
function errorLines(surface) {
  const ceiling = 2 * surface.batch.errors[0];
  const steps = Math.max(...DESCENTS.map(({ name }) => surface[name].errors.length));
  const x = [...Array(steps).keys()];
  const series = DESCENTS.map((descent) => {
    const { errors } = surface[descent.name];
    return { ...descent, values: x.map((step) => (errors[step] <= ceiling ? errors[step] : null)) };
  });
  return { xName: "Step", x, series, logarithmic: true };
}

/** @param {CostSurface} surface @param {string[]} pair */
function sheet(surface, pair) {
  return csvAddress(
    ["line", "step", ...pair, "error"],
    [
      ["optimum", null, ...surface.optimum, surface.least_error],
      ...DESCENTS.flatMap(({ name }) =>
        surface[name].points.map((point, step) => [
          name,
          step,
          ...point,
          surface[name].errors[step],
        ]),
      ),
      ...surface.contours.flatMap(({ error, points }) =>
        points.map((point) => ["contour", null, ...point, error]),
      ),
    ],
  );
}
