// Experience belongs to a run, so a new agent's waits here for its first.

/** @import { Settings } from "../../api/lab-types.js" */
/** @import { Agent } from "../../api/types.js" */

/** @param {Agent} agent */
const keyOf = ({ name, created_at }) => `crownhead.first-run.${name}.${created_at}`;

/** @param {Agent} agent @param {Settings} experience */
export function planFirstRun(agent, experience) {
  sessionStorage.setItem(keyOf(agent), JSON.stringify(experience));
}

/** @param {Agent} agent @returns {Settings} */
export function plannedFirstRun(agent) {
  return JSON.parse(sessionStorage.getItem(keyOf(agent)) ?? "{}");
}
