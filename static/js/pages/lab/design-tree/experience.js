// What each kind of experience must be told: which teacher, which games, which table.

import { listAgents } from "../../../api/client.js";
import { listRungs } from "../../../api/lab.js";
import { namedOptions } from "../../../ui/controls.js";
import { element, setChildren } from "../../../ui/element.js";
import { selectField } from "../fields.js";
import { moveTableChoices } from "./move-tables.js";
import { storedGamesChoices } from "./stored-games.js";

/** @import { Settings } from "../../../api/lab-types.js" */
/** @import { Choices } from "../design-choices.js" */

/** @type {Record<string, (run: Settings) => Promise<Choices>>} */
const DETAILS = {
  async teacher({ opponent }) {
    const [{ items: agents }, ladder] = await Promise.all([listAgents(), listRungs()]);
    const names = [...agents, ...ladder].map(({ name }) => name);
    return {
      element: selectField(
        "Teacher",
        "An agent, or a rung of the ladder.",
        "opponent",
        namedOptions(names),
        String(opponent ?? "champion"),
      ),
      read: (form) => ({ opponent: form.get("opponent") }),
    };
  },
  async games({ stored_games }) {
    const games = storedGamesChoices(/** @type {Settings} */ (stored_games ?? {}));
    return { element: games.element, read: (form) => ({ stored_games: games.read(form) }) };
  },
  moves: ({ move_table }) => moveTableChoices(String(move_table)),
};

/** @param {string} experience @param {Settings} run @returns {Promise<Choices>} */
export async function experienceChoices(experience, run) {
  const details = await DETAILS[experience]?.(run);
  return {
    element: details?.element ?? element("div", { hidden: true }),
    read: (form) => ({ experience, ...details?.read(form) }),
  };
}

/** Those of whichever experience is chosen. @param {Settings} run */
export function changingExperience(run) {
  const holder = element("div");
  let shown = "";
  /** @type {Choices} */
  let choices;
  return {
    element: holder,
    /** @param {string} experience */
    async show(experience) {
      if (experience === shown) return;
      choices = await experienceChoices(experience, run);
      shown = experience;
      setChildren(holder, choices.element);
      holder.hidden = choices.element.hidden;
    },
    /** @param {FormData} form */
    read: (form) => choices.read(form),
  };
}
