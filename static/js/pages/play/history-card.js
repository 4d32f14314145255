// Every weight, over the agent's versions.

import { LineChart } from "../../charts/line-chart.js";
import { weightLines } from "../../charts/weight-lines.js";
import { settings } from "../../store/settings.js";
import { scaleToggle } from "../../ui/controls.js";
import { element } from "../../ui/element.js";

/** @param {import("./page.js").Context} context */
export function historyCard({ agents, view, signal }) {
  const title = "Weights over versions";
  const chart = new LineChart(
    {
      label: title,
      empty: "Each lesson makes a new version. Finish a game, or train, to see the weights move.",
      onFocus: (feature) => view.set({ feature }),
    },
    signal,
  );
  const scale = scaleToggle(settings.state.logarithmicHistory, (logarithmicHistory) => {
    settings.set({ logarithmicHistory });
    draw();
  });
  const header = element("header", { class: "card-header" }, element("h2", {}, title), scale);
  const card = element("section", { class: "card history" }, header, chart.element);
  /** @type {import("../../api/types.js").History | null} */
  let drawn = null;

  function draw() {
    drawn = agents.state.history;
    const logarithmic = settings.state.logarithmicHistory;
    chart.update({
      xName: "Version",
      x: drawn?.versions ?? [],
      series: weightLines(drawn?.weights ?? {}),
      logarithmic,
    });
  }

  agents.subscribe(({ history }) => history !== drawn && draw(), signal);
  agents.subscribe(
    ({ agent }) => card.toggleAttribute("hidden", agent?.weighs_features === false),
    signal,
  );
  view.subscribe(({ feature }) => chart.focus(feature), signal);
  return card;
}
