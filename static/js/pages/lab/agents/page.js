// The lab's front page: every agent, live.

import { listAgents, listRuns } from "../../../api/client.js";
import { featureColor } from "../../../charts/colors.js";
import { isActive } from "../../../store/jobs.js";
import { onReconnect, onServerEvent } from "../../../store/live.js";
import { refresher } from "../../../store/refresher.js";
import { isShared, ownFirst, refreshSession } from "../../../store/session.js";
import { button } from "../../../ui/controls.js";
import { element, setText } from "../../../ui/element.js";
import { counted, signed, titled } from "../../../ui/format.js";
import { describeJob } from "../../../ui/progress.js";
import { agentAddress } from "../address.js";
import { askToImport, playAgainst } from "../agent-actions.js";
import { branchLabel, describePath } from "../branches.js";
import { heading, showInFrame } from "../frame.js";
import { link, note } from "../parts.js";

/** @import { Agent, Job } from "../../../api/types.js" */

const REST_MS = 500;
const LEAD = "An agent is a list of weights, and a rule for changing them after every game.";

/** @type {import("../../../shell/router.js").PageModule["mount"]} */
export function mount(root, _parameters, signal) {
  showInFrame(root, "Agents", signal, async () => {
    const grid = element("div", { class: "agent-grid" });
    /** @type {Map<string, ReturnType<typeof agentCard>>} */
    let cards = new Map();

    async function load() {
      const [{ items }, runs] = await Promise.all([listAgents(), listRuns({}), refreshSession()]);
      const agents = ownFirst(items);
      if (agents.map(({ name }) => name).join() !== [...cards.keys()].join()) {
        cards = new Map(agents.map(({ name }) => [name, agentCard(name)]));
        grid.replaceChildren(...[...cards.values()].map((made) => made.element));
      }
      for (const agent of agents) {
        cards.get(agent.name)?.update(
          agent,
          runs.find((run) => run.agent === agent.name && isActive(run)),
        );
      }
    }

    const refresh = refresher(load, REST_MS);
    for (const name of /** @type {const} */ (["agent", "agent_deleted", "run"]))
      onServerEvent(name, refresh, signal);
    onReconnect(refresh, signal);
    await load();
    const create = button("New agent", () => location.assign("#/lab/design"), {
      kind: "primary",
      icon: "plus",
    });
    return [heading("Agents", LEAD, button("Import", askToImport), create), grid, firstSteps()];
  });
}

/** @param {string} name */
function agentCard(name) {
  const badge = element("span", { class: "badge" });
  const [description, design, progress] = [note(), note(), note()];
  const bars = element("div", {
    class: "fingerprint",
    role: "img",
    "aria-label": "Its weights, as bars",
  });
  const play = button("Play", () => playAgainst(name));
  play.ariaLabel = `Play ${name}`;
  return {
    element: element(
      "article",
      { class: "card agent-card" },
      element("header", { class: "row" }, element("h2", {}, link(name, agentAddress(name))), badge),
      description,
      bars,
      element("footer", { class: "row" }, element("div", {}, design, progress), play),
    ),
    /** @param {Agent} agent @param {Job} [run] */
    update(agent, run) {
      const state = run
        ? run.status === "paused"
          ? "Paused"
          : "Training"
        : (agent.frozen && "Frozen") || (isShared(name) && "Shared");
      badge.hidden = !state;
      setText(badge, state || "");
      setText(description, agent.description);
      setText(design, describePath(agent));
      setText(progress, run ? describeJob(run) : `${counted(agent.games_learned, "game")} learned`);
      const scale = Math.max(...Object.values(agent.weights).map(Math.abs));
      const drawn = Object.entries(agent.weights).map(([feature, weight]) => {
        const bar = element("span", { title: `${titled(feature)} ${signed(weight)}` });
        bar.style.setProperty("--size", String(weight / scale));
        bar.style.setProperty("--color", featureColor(feature));
        return bar;
      });
      const blank = agent.weighs_features
        ? "Every weight is still zero."
        : `${branchLabel(agent.representation)}: open it to look inside.`;
      bars.replaceChildren(...(scale > 0 ? drawn : [note(blank)]));
    },
  };
}

function firstSteps() {
  const steps = [
    [
      "Watch it learn",
      "Make an agent and press Step: it plays itself once, and its weights move. Then press Run.",
      link("The formula", "#/lab/guide/formula"),
    ],
    [
      "See why",
      "Open a lesson to follow one position through the update, with the real numbers.",
      link("What is Successor(b)?", "#/lab/guide/successor"),
    ],
    [
      "Put it to the test",
      "Change one setting, run several seeds, and compare the mean and the spread.",
      link("Run an experiment", "#/lab/experiments"),
    ],
  ];
  const items = steps.map(([title, words, more]) =>
    element("li", {}, element("h2", {}, title), note(words, " ", more)),
  );
  return element("ol", { class: "first-steps numbered-steps" }, ...items);
}
