import { ApiError } from "../api/http.js";

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * Wraps a background fetch so that one runs at a time, and a burst of calls costs one more.
 * A refusal leaves the old data in place: the next event or reconnection tries again.
 * @param {() => Promise<void>} refresh
 * @param {number} [restMs] the least time between two fetches
 */
export function refresher(refresh, restMs = 0) {
  let running = false;
  let wanted = false;
  return async () => {
    wanted = true;
    if (running) return;
    running = true;
    while (wanted) {
      wanted = false;
      await refresh().catch((error) => {
        if (!(error instanceof ApiError)) console.error(error);
      });
      if (restMs > 0) await pause(restMs);
    }
    running = false;
  };
}
