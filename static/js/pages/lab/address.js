// The lab's addresses, and the views that they hold.

/** @import { Query } from "../../api/http.js" */

/** Puts a view in the address, without leaving the page. @param {Query} view */
export function recordView(view) {
  const shown = Object.entries(view).filter(([, value]) => value != null && value !== false);
  const query = String(new URLSearchParams(shown.map(([name, value]) => [name, String(value)])));
  const address = location.hash.split("?")[0] + (query && `?${query}`);
  if (address !== location.hash) history.replaceState(null, "", address);
}

/** A count from an address or a box, or null if it is none. @param {string | undefined} text */
export function countIn(text) {
  return /^\d{1,15}$/.test(text ?? "") ? Number(text) : null;
}

/** @param {string} name */
export function agentAddress(name) {
  return `#/lab/agents/${name}`;
}

/** @param {{name: string} | null} agent */
export function openAgent(agent) {
  if (agent) location.hash = agentAddress(agent.name);
}

/** @param {{id: number} | null} experiment */
export function openExperiment(experiment) {
  if (experiment) location.hash = `#/lab/experiments/${experiment.id}`;
}
