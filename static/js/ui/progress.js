// How far a job has got, in words and as a bar.

import { isGoing } from "../store/jobs.js";
import { counted, plain } from "./format.js";

/** @import { Job } from "../api/types.js" */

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

/** @param {HTMLProgressElement} progress @param {Job | null} job */
export function showProgress(progress, job) {
  if (job && !job.games && isGoing(job)) progress.removeAttribute("value");
  else progress.value = job?.games ? job.games_done / job.games : 0;
}
