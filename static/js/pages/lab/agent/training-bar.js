// Run, pause, step, stop and reset, with the speed. It stays in sight as the page scrolls.

import { actOnJob, startRun } from "../../../api/client.js";
import * as lab from "../../../api/lab.js";
import { isActive, isGoing } from "../../../store/jobs.js";
import { server } from "../../../store/server.js";
import { isShared } from "../../../store/session.js";
import { button } from "../../../ui/controls.js";
import { element, setChildren, setText } from "../../../ui/element.js";
import { counted, plain } from "../../../ui/format.js";
import { icon } from "../../../ui/icons.js";
import { describeJob, showProgress } from "../../../ui/progress.js";
import { reportError, toast } from "../../../ui/toast.js";
import { prose } from "../notation.js";
import { note } from "../parts.js";
import { runSettings } from "./run-settings.js";

/** @import { Run, Rung } from "../../../api/lab-types.js" */
/** @import { Dashboard } from "./store.js" */

/** Moves a second, slowest first. */
const PACES = [1, 3, 10, 30, 300, 3000, null];
const SHARED = "This agent is shared, so only the teacher trains it. Your own have Step and Run.";
const ENDINGS = {
  games: "",
  minutes: ", when its time ran out",
  error_below: ", when the training error fell below its limit",
  patience: ", when the held-out error stopped falling",
};

/** @param {Run} run */
export function describeRun(run) {
  if (run.status === "failed") return `Failed after ${counted(run.games_done, "game")}`;
  return describeJob(run) + ENDINGS[run.stop_reason ?? "games"];
}

/** @param {Dashboard} dashboard @param {Rung[]} ladder @param {AbortSignal} signal */
export function trainingBar(dashboard, ladder, signal) {
  const settings = runSettings(dashboard, ladder);
  const active = () => (isActive(dashboard.run) ? dashboard.run : null);
  const shared = isShared(dashboard.name);
  let queue = Promise.resolve();

  /**
   * One action at a time, so that a second click meets the run that the first one made.
   * @param {() => Promise<void>} action
   */
  const inTurn = (action) => () => {
    queue = queue.then(action).catch(reportError);
  };

  /** @param {"pause" | "resume" | "step"} action @param {number | null} pauseAfter if a run must be started */
  async function drive(action, pauseAfter) {
    const run = active();
    if (run) return dashboard.acceptRun(await actOnJob(run, action));
    const chosen = settings.read();
    const start = {
      agent: dashboard.name,
      moves_per_second: dashboard.state.pace,
      pause_after: pauseAfter,
    };
    if (chosen) dashboard.acceptRun(await startRun({ ...chosen, ...start }));
    await dashboard.open(null);
  }

  async function stopRun() {
    const run = active();
    if (run) dashboard.acceptRun(await actOnJob(run, "stop"));
  }

  async function startOver() {
    await stopRun();
    dashboard.acceptAgent(await lab.restoreVersion(dashboard.name, 0));
    toast("Back to its first weights, as a new version. The history is kept.");
  }

  const go = button(
    "Run",
    inTurn(() => drive(isGoing(dashboard.run) ? "pause" : "resume", null)),
    { kind: "primary" },
  );
  const step = button(
    "Step",
    inTurn(() => drive("step", 1)),
    { icon: "last" },
  );
  const stop = button("Stop", inTurn(stopRun), { icon: "stop" });
  const reset = button("Reset", inTurn(startOver), { icon: "takeback" });
  step.title = "Play one game, learn from it, and pause";
  reset.title = "Go back to the first weights";
  const learned = element("strong", { class: "games-learned" });
  const state = element("p", { class: "note run-state" });
  const failure = element("p", { class: "warning failure" });
  const progress = element("progress", { "aria-label": "Training" });

  function draw() {
    const { agent } = dashboard.state;
    const { run } = dashboard;
    const label = isGoing(run) ? "Pause" : active() ? "Resume" : "Run";
    if (go.dataset.action !== label) setChildren(go, icon(isGoing(run) ? "pause" : "run"), label);
    go.dataset.action = label;
    for (const control of [go, step, reset]) control.disabled = agent.frozen || !server.state.ready;
    reset.disabled ||= agent.version === 0;
    stop.disabled = !active();
    settings.lock(active());
    setText(learned, `${counted(agent.games_learned, "game")} learned`);
    const advice = shared ? "" : "Step plays one game. Run plays them all.";
    const idle = server.state.compiling ? "Compiling the engine…" : advice;
    setText(
      state,
      agent.frozen ? "Frozen: unfreeze it, or fork it, to train." : run ? describeRun(run) : idle,
    );
    failure.hidden = run?.status !== "failed";
    setChildren(failure, ...prose(run?.error ?? ""));
    progress.classList.toggle("idle", !active());
    showProgress(progress, active());
  }

  dashboard.watch(["agent", "runs"], draw);
  server.subscribe(draw, signal);
  return element(
    "section",
    { class: "card training-bar", "aria-label": "Training" },
    !shared && element("div", { class: "transport" }, go, step, stop, reset),
    element("div", { class: "training-state" }, learned, state, progress),
    shared ? note(SHARED) : speedControl(dashboard),
    !shared && settings.element,
    failure,
  );
}

/** @param {Dashboard} dashboard */
function speedControl(dashboard) {
  const shown = element("span", { class: "note" });
  const slider = element("input", {
    type: "range",
    min: 0,
    max: PACES.length - 1,
    "aria-label": "Speed",
  });
  const chosen = () => PACES[slider.valueAsNumber];
  /** @param {number | null} pace */
  function describe(pace) {
    slider.ariaValueText =
      pace === null ? "Flat out" : `${plain(pace)} move${pace === 1 ? "" : "s"} a second`;
    setText(shown, slider.ariaValueText);
  }
  slider.addEventListener("input", () => describe(chosen()));
  slider.addEventListener("change", () => {
    const { run } = dashboard;
    dashboard.set({ pace: chosen() });
    if (run && isActive(run))
      lab.paceRun(run.id, chosen()).then((paced) => dashboard.acceptRun(paced), reportError);
  });
  dashboard.watch(["pace"], ({ pace }) => {
    slider.valueAsNumber = PACES.findIndex((stop) => (stop ?? Infinity) >= (pace ?? Infinity));
    describe(pace);
  });
  const caption = element(
    "span",
    { class: "row" },
    element("span", { class: "field-label" }, "Speed"),
    shown,
  );
  return element("div", { class: "field speed" }, caption, slider);
}
