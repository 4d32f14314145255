import { actOnJob } from "../../api/client.js";
import { isActive, isGoing } from "../../store/jobs.js";
import { button } from "../../ui/controls.js";
import { element, setText } from "../../ui/element.js";
import { describeJob, showProgress } from "../../ui/progress.js";

/** @import { Job } from "../../api/types.js" */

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
