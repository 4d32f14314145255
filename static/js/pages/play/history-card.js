// Every weight, over the agent's versions.

import { featureColor } from "../../charts/colors.js";
import { LineChart } from "../../charts/line-chart.js";
import { settings } from "../../store/settings.js";
import { choice } from "../../ui/controls.js";
import { element } from "../../ui/element.js";
import { titled } from "../../ui/format.js";

/** @param {import("./page.js").Context} context */
export function historyCard({ agents, view, signal }) {
  const title = "Weights over versions";
  const chart = new LineChart(
    {
      label: title,
      xName: "Version",
      empty: "Each lesson makes a new version. Finish a game, or train, to see the weights move.",
      onFocus: (feature) => view.set({ feature }),
    },
    signal,
  );
  let logarithmic = settings.state.logarithmicHistory;
  const scale = choice({
    name: "history-scale",
    options: [
      { value: "linear", label: "Linear" },
      { value: "log", label: "Log" },
    ],
    value: logarithmic ? "log" : "linear",
    look: "tabs small",
    onChange(value) {
      logarithmic = value === "log";
      settings.set({ logarithmicHistory: logarithmic });
      draw();
    },
  });
  const header = element("header", { class: "card-header" }, element("h2", {}, title), scale);
  const card = element("section", { class: "card history" }, header, chart.element);
  let drawn = agents.state.history;

  function draw() {
    drawn = agents.state.history;
    const series = Object.entries(drawn?.weights ?? {}).map(([name, values]) => ({
      name,
      label: titled(name),
      color: featureColor(name),
      values,
    }));
    chart.update({ x: drawn?.versions ?? [], series, logarithmic });
  }

  agents.subscribe(({ history }) => history !== drawn && draw(), signal);
  agents.subscribe(
    ({ agent }) => card.toggleAttribute("hidden", agent?.weighs_features === false),
    signal,
  );
  view.subscribe(({ feature }) => chart.focus(feature), signal);
  return card;
}
