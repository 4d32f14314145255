// What the next run will be: three settings in sight, and the rest in a dialog.

import { listAgents } from "../../../api/client.js";
import { button, field, namedOptions } from "../../../ui/controls.js";
import { formDialog } from "../../../ui/dialog.js";
import { element, setText } from "../../../ui/element.js";
import { branchLabel, describeExperience } from "../branches.js";
import { checkField, fieldGrid, labForm, numberField, numbersIn, selectField } from "../fields.js";
import { note } from "../parts.js";
import { plannedFirstRun } from "../planned-run.js";

/** @import { Run, Rung, Settings } from "../../../api/lab-types.js" */

const GAMES = 5000;
const USUAL = {
  minutes: null,
  error_below: null,
  patience: null,
  versus: "material@2",
  keep_all_games: false,
};

/** @param {import("./store.js").Dashboard} dashboard @param {Rung[]} ladder */
export function runSettings(dashboard, ladder) {
  /** @type {Settings | null} */
  let picked = null;
  const experience = () => picked ?? usualExperience(dashboard);
  const source = button("", async () => {
    const { askForExperience } = await import("../design-tree/next-experience.js");
    picked = (await askForExperience(dashboard.state.agent, experience())) ?? picked;
    showSource(experience());
  });
  /** @param {Settings} run */
  function showSource(run) {
    const isOpen = !run.experience && dashboard.state.agent.target === "move";
    setText(source, isOpen ? branchLabel("teacher") : describeExperience(run));
    source.ariaLabel = `Learns from: ${source.textContent}`;
  }

  /** @type {Record<keyof typeof USUAL, string | number | boolean | null>} */
  let extra = USUAL;
  const games = numberField("Games", "", { name: "games", value: GAMES, min: 1, max: 1e9 });
  const seed = numberField("Seed", "", { name: "seed", value: 1, min: 0, placeholder: "Any" });
  seed.title = "From the same weights, the same seed plays the same games";
  const more = button("More…", askForMore);
  const fields = element(
    "fieldset",
    { class: "run-settings", "aria-label": "The next run" },
    field("Learns from", source),
    games,
    seed,
    more,
  );
  const form = element("form", { onsubmit: (event) => event.preventDefault() }, fields);

  async function askForMore() {
    const names = [...ladder, ...(await listAgents()).items].map(({ name }) => name);
    const body = labForm(
      selectField(
        "Measure against",
        "For the chart of results. It learns nothing from these games.",
        "versus",
        namedOptions(names),
        String(extra.versus),
      ),
      note("The run ends at the first limit that it meets. Leave a limit empty to do without it."),
      fieldGrid(
        numberField("Minutes", "Of training.", {
          name: "minutes",
          value: extra.minutes,
          min: 0,
          step: "any",
        }),
        numberField("Training error below", "From the 100th game on.", {
          name: "error_below",
          value: extra.error_below,
          min: 0,
          step: "any",
        }),
        numberField("Games with no gain", "With no new lowest held-out error.", {
          name: "patience",
          value: extra.patience,
          min: 1,
        }),
      ),
      checkField(
        "Keep every game",
        "A long run otherwise keeps a sample of its games and lessons.",
        { name: "keep", checked: extra.keep_all_games },
      ),
    );
    const chosen = await formDialog({
      title: "The next run",
      body,
      action: "Save",
      submit: (filled) => filled,
    });
    if (!chosen) return;
    extra = {
      ...USUAL,
      ...numbersIn(chosen, ["minutes", "error_below", "patience"]),
      versus: String(chosen.get("versus")),
      keep_all_games: chosen.has("keep"),
    };
    const usual = Object.values(USUAL);
    const changed = Object.values(extra).filter((value, place) => value !== usual[place]).length;
    setText(more, changed > 0 ? `More (${changed})…` : "More…");
  }

  return {
    element: form,
    /** @returns {Settings | null} null if a field is at fault, which the browser then points at */
    read: () =>
      form.reportValidity()
        ? { ...extra, ...experience(), ...numbersIn(new FormData(form), ["games", "seed"]) }
        : null,
    /** While a run is under way the fields show its settings, and cannot be changed. @param {Run | null} run */
    lock(run) {
      fields.disabled = run !== null;
      showSource(run?.settings ?? experience());
      if (!run) return;
      const [gamesBox, seedBox] = fields.querySelectorAll("input");
      gamesBox.value = String(run.games ?? "");
      seedBox.value = String(run.seed);
    },
  };
}

/** That of its latest run, or else the one that it was designed with. @param {import("./store.js").Dashboard} dashboard @returns {Settings} */
function usualExperience({ run, state }) {
  if (!run) return plannedFirstRun(state.agent);
  const { experience, starts, opponent, move_table, stored_games } = run.settings;
  // A new run takes in the games that were stored since.
  const games = stored_games ? { ...stored_games, last_id: null } : null;
  return { experience, starts, opponent, move_table, stored_games: games };
}
