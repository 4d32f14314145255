// The weights of the latest version, or of one that was opened, and what can be done with it.

import { apiUrl } from "../../../api/http.js";
import { restoreVersion } from "../../../api/lab.js";
import { WeightTable } from "../../../charts/weight-table.js";
import { meaningOf } from "../../../store/server.js";
import { isShared } from "../../../store/session.js";
import { button } from "../../../ui/controls.js";
import { element, setText } from "../../../ui/element.js";
import { counted, plain, titled } from "../../../ui/format.js";
import { reportError, toast } from "../../../ui/toast.js";
import { countIn } from "../address.js";
import { askToEditWeights, askToFork, playAgainst } from "../agent-actions.js";
import { card, downloadLink, note } from "../parts.js";

const GUIDE =
  "A weight is what one more of a feature is worth, where a win is 100. Point at one to see what it counts.";
const CAUSES = {
  created: "Its first weights",
  lesson: "Learned from a game",
  run: "Learned in a run",
  edit: "Edited by hand",
  restore: "Brought back from an earlier version",
};

/** @param {import("./store.js").Dashboard} dashboard */
export function versionCard(dashboard) {
  const { name } = dashboard;
  const openedVersion = () => dashboard.state.opened?.version ?? 0;
  const table = new WeightTable((feature) => dashboard.set({ feature }));
  const [title, origin, meaning] = [element("span"), note(), note()];
  meaning.classList.add("meaning");

  async function goBack() {
    const version = openedVersion();
    const agent = await restoreVersion(name, version);
    dashboard.acceptAgent(agent);
    await dashboard.open(null);
    toast(`The weights of version ${plain(version)} are now version ${plain(agent.version)}.`);
  }

  const box = element("input", {
    class: "input",
    type: "number",
    min: 0,
    placeholder: "Open version…",
    "aria-label": "Open a version",
  });
  box.addEventListener("change", () => dashboard.open(countIn(box.value)).catch(reportError));
  const edit = button("Edit weights", () => askToEditWeights(dashboard.state.agent));
  const latest = button("Show the latest", () => dashboard.open(null), { kind: "quiet" });
  const restore = button("Go back to it", goBack);
  const file = downloadLink("Export it", `agents/${name}/export`);
  const past = element(
    "div",
    { class: "actions" },
    button("Play this version", () => playAgainst(name, openedVersion())),
    button("Fork from here", () => askToFork(dashboard.state.agent, openedVersion())),
    restore,
    file,
  );
  const present = element("div", { class: "row" }, edit, box);
  const { weighs_features } = dashboard.state.agent;
  const weights = weighs_features ? [table.element, meaning] : [];
  const made = card(title, latest, origin, ...weights, past, present);
  made.classList.add("version-card");

  dashboard.watch(["agent", "opened"], ({ agent, opened }) => {
    setText(
      title,
      opened
        ? `Version ${plain(opened.version)}`
        : `${weighs_features ? "Weights now" : "Now"}, at version ${plain(agent.version)}`,
    );
    setText(
      origin,
      opened
        ? `${CAUSES[opened.cause]}; ${counted(opened.games_learned, "game")} learned.${weighs_features ? " The thin bars and small figures are the latest version's." : ""}`
        : "",
    );
    table.update({
      weights: (opened ?? agent).weights,
      before: opened && agent.weights,
      beforeWord: "now",
    });
    past.hidden = latest.hidden = origin.hidden = !opened;
    edit.hidden = opened !== null || !weighs_features || isShared(name);
    restore.hidden = isShared(name);
    edit.disabled = restore.disabled = agent.frozen;
    file.href = apiUrl(`agents/${name}/export`, { version: opened?.version });
    made.classList.toggle("opened", opened !== null);
  });
  dashboard.watch(["runs"], () => made.classList.toggle("racing", dashboard.isRacing));
  dashboard.watch(["opened"], ({ opened }) => {
    box.value = String(opened?.version ?? "");
    if (opened) made.scrollIntoView({ block: "nearest" });
  });
  dashboard.watch(["feature"], ({ agent, feature }) => {
    table.focus(feature);
    setText(meaning, feature ? `${titled(feature)}: ${meaningOf(feature, agent.features)}` : GUIDE);
  });
  return made;
}
