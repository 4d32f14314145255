// Shares the tab's one event stream among whoever listens.

import { followEvents } from "../api/events.js";
import { Store } from "./store.js";

/** @import { ServerEvents } from "../api/types.js" */

const hub = new EventTarget();

export const connection = new Store({ lost: false });

export function startLive() {
  followEvents({
    onEvent: (name, detail) => hub.dispatchEvent(new CustomEvent(name, { detail })),
    onOpen() {
      connection.set({ lost: false });
      hub.dispatchEvent(new Event("reconnect"));
    },
    onLost: () => connection.set({ lost: true }),
  });
}

/**
 * @template {keyof ServerEvents} Name
 * @param {Name} name
 * @param {(data: ServerEvents[Name]) => void} listener
 * @param {AbortSignal} signal
 */
export function onServerEvent(name, listener, signal) {
  hub.addEventListener(name, (event) => listener(/** @type {CustomEvent} */ (event).detail), {
    signal,
  });
}

/**
 * Events are not replayed, so whoever listens to them must fetch afresh here.
 * @param {() => void} listener @param {AbortSignal} [signal]
 */
export function onReconnect(listener, signal) {
  hub.addEventListener("reconnect", listener, { signal });
}
