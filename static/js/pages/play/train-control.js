import { isActive } from "../../store/jobs.js";
import { server } from "../../store/server.js";
import { isShared } from "../../store/session.js";
import { button } from "../../ui/controls.js";
import { element, setText } from "../../ui/element.js";
import { counted } from "../../ui/format.js";
import { describeJob, showProgress } from "../../ui/progress.js";

/** @import { Agent, Job } from "../../api/types.js" */

const GAMES = 10_000;

/** @param {import("./page.js").Context} context @param {() => void} onTrain */
export function trainControl({ agents, signal }, onTrain) {
  const label = `Train ${counted(GAMES, "game")}`;
  const start = () => agents.train(GAMES).then(onTrain);
  const train = button(label, start, { kind: "primary", icon: "run" });
  const stop = button("Stop", () => agents.actOnRun("stop"), { icon: "stop" });
  const resume = button("Resume", () => agents.actOnRun("resume"), {
    kind: "primary",
    icon: "run",
  });
  const progress = element("progress", { "aria-label": "Training" });
  const note = element("p", { class: "note" });

  function draw() {
    const { agent, run } = agents.state;
    const active = isActive(run);
    const hadFocus = [train, stop].some((control) => control === document.activeElement);
    train.hidden = active;
    train.disabled = !agent || agent.frozen || !server.state.ready;
    stop.hidden = progress.hidden = !active;
    resume.hidden = run?.status !== "paused";
    if (agent && isShared(agent.name)) train.hidden = stop.hidden = resume.hidden = true;
    if (hadFocus) (active ? stop : train).focus({ preventScroll: true });
    showProgress(progress, run);
    setText(note, describe(run, agent));
    note.classList.toggle("warning", run?.status === "failed");
  }

  for (const store of [agents, server]) store.subscribe(draw, signal);
  const state = element("div", { class: "train-state" }, note, progress);
  return element("div", { class: "train" }, train, resume, stop, state);
}

/** @param {Job | null} run @param {Agent | null} agent */
function describe(run, agent) {
  if (agent && isShared(agent.name) && !isActive(run))
    return "This agent is shared. Only your own learn from you.";
  if (agent?.frozen) return "This agent is frozen, and does not learn.";
  if (!run && agent?.looks_ahead === false) return "It learns from correct moves.";
  if (!run) return "It learns by playing itself.";
  if (run.status === "done") return `Learned from ${counted(run.games_done, "game")}.`;
  return describeJob(run);
}
