// Runs, experiments and round robins are all jobs: how far one has got, and its controls.

import { actOnJob } from "../../api/lab.js";
import { isActive } from "../../store/agent.js";
import { button } from "../../ui/controls.js";
import { element, setText } from "../../ui/element.js";
import { counted, plain } from "../../ui/format.js";

/** @import { Job } from "../../api/types.js" */

/** @param {Job} job */
export function describeJob(job) {
  const done = counted(job.games_done, "game");
  const share = job.games ? `${plain(job.games_done)} of ${counted(job.games, "game")}` : done;
  return {
    queued: "Waiting to start…",
    running: share,
    paused: `Paused at ${share}`,
    done: `Done: ${done}`,
    stopped: `Stopped after ${done}`,
    failed: job.error ?? "It failed.",
  }[job.status];
}

/** @param {Job | null | undefined} job */
export function isGoing(job) {
  return job?.status === "running" || job?.status === "queued";
}

/** @param {HTMLProgressElement} progress @param {Job | null} job */
export function showProgress(progress, job) {
  if (job && !job.games && isGoing(job)) progress.removeAttribute("value");
  else progress.value = job?.games ? job.games_done / job.games : 0;
}

/** Progress, with pause, resume and stop. It hides once the job is done. */
export function jobBar() {
  /** @type {Job} */
  let shown;
  const state = element("span", { class: "note" });
  const progress = element("progress", { "aria-label": "Progress" });
  const go = button("Pause", () => actOnJob(shown, isGoing(shown) ? "pause" : "resume"));
  const stop = button("Stop", () => actOnJob(shown, "stop"), { icon: "stop" });
  const bar = element(
    "div",
    { class: "card job-bar" },
    go,
    stop,
    element("div", {}, state, progress),
  );
  return {
    element: bar,
    /** @param {Job} job */
    update(job) {
      shown = job;
      bar.hidden = job.status === "done";
      stop.disabled = !isActive(job);
      setText(go, isGoing(job) ? "Pause" : "Resume");
      setText(state, describeJob(job));
      state.classList.toggle("warning", job.status === "failed");
      showProgress(progress, job);
    },
  };
}
