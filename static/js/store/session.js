// Who is at this browser. The server enforces what a guest may do; the page only spares them refusals.

import { getSession } from "../api/classroom.js";
import { Store } from "./store.js";

export const session = new Store(
  /** @type {import("../api/classroom.js").Session} */ ({
    role: "local",
    guest: null,
    agents: [],
    unfinished_game: null,
  }),
);

export async function loadSession() {
  session.set(await getSession());
}

/** Before a page draws from it, since a guest's agents come and go. */
export async function refreshSession() {
  if (session.state.role !== "local") await loadSession();
}

export const isGuest = () => session.state.role === "guest";

/** Whether it is one that this guest can play and watch, but not change. @param {string} agent */
export const isShared = (agent) => isGuest() && !session.state.agents.includes(agent);

/** A guest's own agents go before the shared ones. @template {{name: string}} Named @param {Named[]} agents */
export function ownFirst(agents) {
  return agents.toSorted((one, other) => Number(isShared(one.name)) - Number(isShared(other.name)));
}
