// Names to suggest, that nothing has yet.

import { listAgents } from "../../api/client.js";
import { session } from "../../store/session.js";

const LONGEST_STEM = 35;

/** `pupil`, or else `pupil-2` and so on. @param {string} wanted */
export async function freeName(wanted) {
  return unusedName(
    wanted,
    (await listAgents()).items.map(({ name }) => name),
  );
}

/** @param {string} wanted @param {string[]} taken */
export function unusedName(wanted, taken) {
  // A guest cannot see which names the others have taken.
  const mark = session.state.guest ? `-g${session.state.guest}` : "";
  const stem =
    wanted
      .replace(/[^\w-]+/g, "-")
      .replace(mark, "")
      .slice(0, LONGEST_STEM - mark.length) + mark;
  let name = stem;
  for (let number = 2; taken.includes(name); number++) name = `${stem}-${number}`;
  return name;
}
