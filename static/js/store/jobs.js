// Runs, experiments and round robins are all jobs: the state that one is in.

/** @import { Job } from "../api/types.js" */

/** @param {Job | null} job */
export function isGoing(job) {
  return job?.status === "running" || job?.status === "queued";
}

/** Going, or paused. @param {Job | null} job */
export function isActive(job) {
  return isGoing(job) || job?.status === "paused";
}
