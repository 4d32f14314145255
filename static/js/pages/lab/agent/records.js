// What the agent has done: its runs, and its latest lessons.

import { actOnJob, startRun } from "../../../api/client.js";
import * as lab from "../../../api/lab.js";
import { isActive, isGoing } from "../../../store/jobs.js";
import { isShared } from "../../../store/session.js";
import { button } from "../../../ui/controls.js";
import { element, setChildren } from "../../../ui/element.js";
import { plain } from "../../../ui/format.js";
import { openAgent } from "../address.js";
import { describeExperience } from "../branches.js";
import { freeName } from "../names.js";
import { card, link, note, table } from "../parts.js";
import { describeRun } from "./training-bar.js";

/** @import { Run } from "../../../api/lab-types.js" */
/** @import { Dashboard } from "./store.js" */

/** @param {Dashboard} dashboard */
export function runsCard(dashboard) {
  const body = element("div", { class: "stack" });
  let drawn = "";

  /** @param {Run} run */
  function row(run) {
    const resume = async () => dashboard.acceptRun(await actOnJob(run, "resume"));
    const actions = element(
      "div",
      { class: "row" },
      ["stopped", "failed"].includes(run.status) &&
        !isShared(dashboard.name) &&
        button("Go on", resume, { kind: "quiet" }),
      !isActive(run) &&
        run.games_done > 0 &&
        button("Same seed again", () => repeat(dashboard.name, run), { kind: "quiet" }),
    );
    const [state, time] = isGoing(run)
      ? ["Running", ""]
      : [describeRun(run), `${run.seconds.toFixed(1)} s`];
    return [
      String(run.id),
      state,
      describeExperience(run.settings),
      String(run.seed),
      time,
      actions,
    ];
  }

  dashboard.watch(["runs"], ({ runs }) => {
    // Not while a run races on, or no button could be pressed.
    const shape = `:${runs.map((run) => (isGoing(run) ? run.id : `${run.id}.${run.revision}`))}`;
    if (shape === drawn) return;
    drawn = shape;
    if (runs.length === 0)
      return setChildren(
        body,
        note("None yet. Runs started from the command line or by REST show here too."),
      );
    setChildren(
      body,
      table("Runs", ["Run", "State", "Learned from", "Seed", "Time", "Actions"], runs.map(row)),
      note(
        "Same seed again forks the version that a run began from, and plays the run over. ",
        link("Why are the weights the same?", "#/lab/guide/seeds"),
      ),
    );
  });
  return card("Runs", null, body);
}

/** @param {string} agent @param {Run} run */
async function repeat(agent, run) {
  const [{ curve }, name] = await Promise.all([lab.getRun(run.id), freeName(`${agent}-again`)]);
  const description = `Run ${run.id} of ${agent} again, on seed ${run.seed}.`;
  const fork = await lab.forkAgent(agent, { name, description, version: curve[0].version });
  const onlyGames = { games: run.games_done, minutes: null, error_below: null, patience: null };
  await startRun({
    ...run.settings,
    ...onlyGames,
    agent: name,
    pause_after: null,
    moves_per_second: null,
  });
  openAgent(fork);
}

/** @param {Dashboard} dashboard */
export function lessonsCard(dashboard) {
  const body = element("div", { class: "stack" });
  let drawn = "";
  dashboard.watch(["lessons", "runs"], ({ lessons }) => {
    const fromTable = Boolean(dashboard.run?.settings.move_table);
    const shape = [fromTable, ...lessons.map(({ game_id }) => game_id)].join();
    if (shape === drawn) return;
    drawn = shape;
    const links = lessons.map(({ game_id, version }) =>
      link(plain(version), `#/lab/lesson/${game_id}`, "badge"),
    );
    const words =
      links.length > 0
        ? "The latest that were kept, by the version that each made."
        : fromTable
          ? "None is kept for the rows of a table of moves."
          : dashboard.advise("Each game teaches one.", "Press Step to make the first.");
    setChildren(
      body,
      note(words),
      links.length > 0 && element("div", { class: "actions" }, ...links),
    );
  });
  return card("Lessons", null, body);
}
