import { apiUrl } from "./http.js";

/** @import { ServerEvents } from "./types.js" */

/** @type {(keyof ServerEvents)[]} */
const EVENT_NAMES = [
  "game",
  "agent",
  "run",
  "match",
  "agent_deleted",
  "experiment",
  "tournament",
  "import",
];
const FIRST_RETRY_MS = 300;
const LONGEST_RETRY_MS = 3000;

/**
 * Keeps one event stream open while the tab is visible. A browser allows six connections to a
 * server over all its tabs, so hidden tabs must give theirs up.
 * @param {object} listener
 * @param {(name: keyof ServerEvents, data: unknown) => void} listener.onEvent
 * @param {() => void} listener.onOpen events may have been missed before each of these
 * @param {() => void} listener.onLost
 */
export function followEvents({ onEvent, onOpen, onLost }) {
  /** @type {EventSource | undefined} */
  let source;
  let retry = 0;
  let delay = FIRST_RETRY_MS;

  function disconnect() {
    clearTimeout(retry);
    source?.close();
  }

  function connect() {
    disconnect();
    if (document.hidden) return;
    source = new EventSource(apiUrl("events"));
    for (const name of EVENT_NAMES) {
      source.addEventListener(name, (event) => onEvent(name, JSON.parse(event.data)));
    }
    source.onopen = () => {
      delay = FIRST_RETRY_MS;
      onOpen();
    };
    // EventSource gives up for good after an HTTP error, so all retrying is done here.
    source.onerror = () => {
      disconnect();
      onLost();
      retry = setTimeout(connect, delay);
      delay = Math.min(2 * delay, LONGEST_RETRY_MS);
    };
  }

  document.addEventListener("visibilitychange", connect);
  connect();
}
