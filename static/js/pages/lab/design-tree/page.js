// Designing an agent: pick a branch at each level, then train it, play it or compare it.

import { startRun } from "../../../api/client.js";
import { createAgent } from "../../../api/lab.js";
import { whenReady } from "../../../store/server.js";
import { button } from "../../../ui/controls.js";
import { element, setText } from "../../../ui/element.js";
import { plain } from "../../../ui/format.js";
import { messageOf, reportError } from "../../../ui/toast.js";
import { openAgent, openExperiment, recordView } from "../address.js";
import { nameField } from "../fields.js";
import { heading, showInFrame } from "../frame.js";
import { freeName } from "../names.js";
import { note } from "../parts.js";
import { planFirstRun } from "../planned-run.js";
import { designChoices } from "./choices.js";
import { askToCompare } from "./compare.js";

const GAMES = 2000;
const LEAD =
  "The chapter walks one path down this tree. Pick any other: a level that you leave alone follows your choices.";

/** @type {import("../../../shell/router.js").PageModule["mount"]} */
export function mount(root, wanted, signal) {
  showInFrame(root, "Design", signal, async () => {
    const [name, design] = await Promise.all([
      freeName("pupil"),
      designChoices(wanted, {
        onChange: ({ made }) => signal.aborted || recordView(made),
        aside(level, walked) {
          const compare = button("Compare these", async () =>
            openExperiment(await askToCompare(level, walked, (await design.read()).run)),
          );
          compare.ariaLabel = `Compare these: ${level.question}`;
          return level.chosen !== null && compare;
        },
      }),
    ]);
    const problem = element("p", { class: "warning", role: "alert", hidden: true });
    const create = element("button", { class: "button" }, "Create");
    const train = element("button", { class: "button primary" }, "Create and train");

    /** @param {SubmitEvent} event */
    async function onsubmit(event) {
      event.preventDefault();
      create.disabled = train.disabled = true;
      try {
        const { agent, run } = await design.read();
        const made = await createAgent({ name: new FormData(form).get("name"), ...agent });
        planFirstRun(made, run);
        if (event.submitter === train) {
          await whenReady();
          // The agent is made, so a run that is refused is put right on its page.
          await startRun({ agent: made.name, games: GAMES, seed: 1, ...run }).catch(reportError);
        }
        openAgent(made);
      } catch (error) {
        setText(problem, messageOf(error));
        problem.hidden = create.disabled = train.disabled = false;
      }
    }

    const panel = element(
      "section",
      { class: "card lab-form stack" },
      element("h2", {}, "Your agent"),
      nameField(name),
      design.settings,
      problem,
      element("div", { class: "actions" }, create, train),
      note(
        `Training plays ${plain(GAMES)} games. Watch it learn on its page, and play against it there.`,
      ),
    );
    /** @type {HTMLFormElement} */
    const form = element(
      "form",
      { class: "designer", onsubmit },
      element("section", { class: "card" }, design.tree),
      panel,
    );
    const again = button("The chapter's path", () => {
      location.hash = "#/lab/design";
    });
    return [heading("Design an agent", LEAD, again), form];
  });
}
