// Experiments that are ready to run, and those that have been run.

import { listExperiments, listPresets, startExperiment } from "../../../api/lab.js";
import { listLibrary } from "../../../api/library.js";
import { armColor } from "../../../charts/colors.js";
import { swatch } from "../../../charts/swatch.js";
import { onReconnect, onServerEvent } from "../../../store/live.js";
import { refresher } from "../../../store/refresher.js";
import { isGuest } from "../../../store/session.js";
import { button } from "../../../ui/controls.js";
import { element, setChildren } from "../../../ui/element.js";
import { counted } from "../../../ui/format.js";
import { describeJob } from "../../../ui/progress.js";
import { openExperiment } from "../address.js";
import { heading, showInFrame } from "../frame.js";
import { prose } from "../notation.js";
import { card, link, note, table } from "../parts.js";
import { askForExperiment } from "./design.js";

/** @import { Preset } from "../../../api/lab-types.js" */

const REST_MS = 1000;
const LEAD =
  "One run can be luck. An experiment trains new agents on several seeds, and draws their mean and spread.";

/** @type {import("../../../shell/router.js").PageModule["mount"]} */
export function mount(root, _parameters, signal) {
  showInFrame(root, "Experiments", signal, async () => {
    const past = element("div");
    async function load() {
      const rows = (await listExperiments()).items.map((experiment) => {
        const { id, title, settings } = experiment;
        const size = `${counted(settings.arms.length, "design")} × ${counted(settings.seeds, "seed")}`;
        return [link(`${id}. ${title}`, `#/lab/experiments/${id}`), size, describeJob(experiment)];
      });
      setChildren(
        past,
        rows.length > 0
          ? table("Experiments", ["Experiment", "Size", "State"], rows)
          : note("None yet. Run one of those above: each takes a few seconds."),
      );
    }
    const refresh = refresher(load, REST_MS);
    onServerEvent("experiment", refresh, signal);
    onReconnect(refresh, signal);
    const [presets] = await Promise.all([offeredPresets(), load()]);
    return [
      heading(
        "Experiments",
        LEAD,
        button("New experiment", () => askForExperiment().then(openExperiment), { icon: "plus" }),
      ),
      element("div", { class: "presets" }, ...presets.map(presetCard)),
      card("Experiments so far", null, past),
    ];
  });
}

/** What a preset needs is imported games, which a guest never has. */
async function offeredPresets() {
  const [presets, imported] = await Promise.all([
    listPresets(),
    listLibrary({ source: "import", limit: 1 }),
  ]);
  if (imported.items.length > 0) return presets.map((preset) => ({ ...preset, needs: null }));
  return isGuest() ? presets.filter(({ needs }) => !needs) : presets;
}

/** @param {Preset} preset */
function presetCard({ name, title, lesson, needs, arms, games, seeds }) {
  const run = button("Run", () => startExperiment({ preset: name }).then(openExperiment), {
    kind: "primary",
    icon: "run",
  });
  run.ariaLabel = `Run: ${title}`;
  const legend = arms.map(({ label }, number) =>
    element("li", {}, swatch(armColor(number)), label),
  );
  return element(
    "article",
    { class: "card stack" },
    element("h2", {}, title),
    note(...prose(lesson)),
    needs &&
      element("p", { class: "note needs" }, needs, " ", link("Open the library", "#/library")),
    element("ul", { class: "legend" }, ...legend),
    element(
      "footer",
      { class: "row" },
      run,
      note(`${counted(games, "game")} on each of ${counted(seeds, "seed")}`),
    ),
  );
}
