// An agent's dashboard: train it, and watch what changes.

import { getAgent } from "../../../api/client.js";
import { changeAgent, listRungs } from "../../../api/lab.js";
import { onServerEvent } from "../../../store/live.js";
import { loadCatalogue } from "../../../store/server.js";
import { isGuest, isShared, refreshSession } from "../../../store/session.js";
import { button } from "../../../ui/controls.js";
import { deadEnd } from "../../../ui/dead-end.js";
import { element, setChildren, setText } from "../../../ui/element.js";
import { reportError } from "../../../ui/toast.js";
import { countIn, recordView } from "../address.js";
import { askForSettings, askToDelete, askToFork, playAgainst } from "../agent-actions.js";
import { describePath } from "../branches.js";
import { heading, showInFrame } from "../frame.js";
import { downloadLink, link } from "../parts.js";
import { chartPanel } from "./charts.js";
import { formulaCard } from "./formula-card.js";
import { gameCard } from "./game-card.js";
import { lessonsCard, runsCard } from "./records.js";
import { Dashboard } from "./store.js";
import { trainingBar } from "./training-bar.js";
import { versionCard } from "./version-card.js";

/** @type {import("../../../shell/router.js").PageModule["mount"]} */
export function mount(root, { name, version, from, to, log, by, versus, since }, signal) {
  showInFrame(root, "Agents", signal, async () => {
    const [agent, ladder] = await Promise.all([
      getAgent(name),
      listRungs(),
      loadCatalogue(),
      refreshSession(),
    ]);
    const view = {
      from: countIn(from),
      to: countIn(to),
      logarithmic: log !== "false",
      byVersion: by === "version",
      versus: versus ?? null,
      since: countIn(since),
    };
    const insides = agent.representation === "linear" ? null : import("./insides/card.js");
    const pictures = agent.has_tables ? import("./pictures.js") : null;
    const dashboard = new Dashboard(agent, view, signal);
    await Promise.all([dashboard.load(), dashboard.open(countIn(version)).catch(reportError)]);
    dashboard.watch(
      ["opened", "from", "to", "logarithmic", "byVersion", "versus", "since"],
      ({ opened, from, to, logarithmic, byVersion, versus, since }) =>
        recordView({
          version: opened?.version,
          from,
          to,
          log: logarithmic ? null : "false",
          by: byVersion && "version",
          versus,
          since,
        }),
    );
    const gone = deadEnd(
      `${name} has been deleted`,
      "People's games against it are kept.",
      link("Go to agents", "#/lab", "button primary"),
    );
    onServerEvent(
      "agent_deleted",
      (deleted) => deleted.name === name && root.querySelector(".lab-page")?.replaceChildren(gone),
      signal,
    );

    const side = [gameCard(dashboard, signal), versionCard(dashboard), lessonsCard(dashboard)];
    const main = [
      formulaCard(dashboard),
      ...((await pictures)?.pictureCards(dashboard, signal) ?? []),
      (await insides)?.insidesCard(dashboard, signal),
      ...chartPanel(dashboard, ladder, signal),
      runsCard(dashboard),
      diagnoses(dashboard, signal),
    ];
    return [
      agentHeading(dashboard),
      trainingBar(dashboard, ladder, signal),
      element(
        "div",
        { class: "dashboard" },
        element("div", { class: "stack" }, ...main),
        element("div", { class: "stack" }, ...side),
      ),
    ];
  });
}

/** Cards that load only once they are scrolled to. @param {Dashboard} dashboard @param {AbortSignal} signal */
function diagnoses(dashboard, signal) {
  const holder = element("div", { class: "stack diagnoses" });
  const { target, weighs_features, weights } = dashboard.state.agent;
  const hasSurface = target === "value" && weighs_features && Object.keys(weights).length > 1;
  async function fill() {
    const [surface, check] = await Promise.all([
      hasSurface ? import("./cost-surface.js") : null,
      import("./representativeness.js"),
    ]);
    if (signal.aborted) return;
    setChildren(
      holder,
      surface?.costSurfaceCard(dashboard, signal),
      check.representativenessCard(dashboard),
    );
  }
  const watcher = new IntersectionObserver(
    (entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      watcher.disconnect();
      fill().catch(reportError);
    },
    { rootMargin: "300px" },
  );
  watcher.observe(holder);
  return holder;
}

/** @param {Dashboard} dashboard */
function agentHeading(dashboard) {
  const { name } = dashboard;
  const mine = !isShared(name);
  const current = () => dashboard.state.agent;
  const description = element("span");
  const freeze = button("Freeze", async () =>
    dashboard.acceptAgent(await changeAgent(name, { frozen: !current().frozen })),
  );
  freeze.title = "A frozen agent plays, but nothing changes its weights";
  const everything = downloadLink("Everything", `agents/${name}/bundle`);
  everything.title = "One zip: the agent, its runs, its games and every chart's data";
  dashboard.watch(["agent"], ({ agent }) => {
    setText(description, agent.description || describePath(agent));
    setText(freeze, agent.frozen ? "Unfreeze" : "Freeze");
  });
  return heading(
    name,
    description,
    button("Play against it", () => playAgainst(name)),
    mine && button("Settings", () => askForSettings(current())),
    !(isGuest() && current().has_tables) && button("Fork", () => askToFork(current(), null)),
    mine && freeze,
    downloadLink("Export", `agents/${name}/export`),
    everything,
    mine && !current().stock && button("Delete", () => askToDelete(current())),
  );
}
