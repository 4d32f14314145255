// What the branches of the design tree are called on a page.

import { titled } from "../../ui/format.js";

/** @import { Settings } from "../../api/lab-types.js" */
/** @import { Agent } from "../../api/types.js" */

/** @type {Record<string, string>} */
const LABELS = {
  self: "Self-play",
  teacher: "A teacher",
  games: "Stored games",
  moves: "A table of moves",
  value: "Board → value",
  move: "Board → move",
  lms: "LMS",
};

/** @param {string} name */
export function branchLabel(name) {
  return LABELS[name] ?? titled(name);
}

/** The branches that an agent has for life. @param {Agent} agent */
export function pathOf({ target, representation, algorithm, features }) {
  return { target, representation, algorithm, features };
}

/** @param {Agent} agent */
export function describePath(agent) {
  // Nearly every agent learns values, so only the other target is worth the room.
  return Object.values(pathOf(agent))
    .filter((name) => name !== "value")
    .map(branchLabel)
    .join(" · ");
}

/** Where a run's games come from, in a word or two. @param {Settings} run its settings */
export function describeExperience({ experience, opponent, move_table }) {
  return String(opponent ?? move_table ?? branchLabel(String(experience ?? "self")));
}
