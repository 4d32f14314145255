import { createGame, listAgents } from "../../api/client.js";
import { server } from "../../store/server.js";
import { settings } from "../../store/settings.js";
import { choice, field } from "../../ui/controls.js";
import { formDialog } from "../../ui/dialog.js";
import { element, setText } from "../../ui/element.js";
import { goToGame } from "./find-game.js";

/** @import { Agent, Color } from "../../api/types.js" */

const COLORS = [
  { value: "black", label: "Black, moves first" },
  { value: "white", label: "White" },
];

export async function askForNewGame() {
  const agents = (await listAgents()).items;
  const colors = choice({ name: "color", options: COLORS, value: settings.state.color });
  const game = await formDialog({
    title: "New game",
    body: [agentField(agents), levelField(), field("Your colour", colors)],
    action: "Start",
    async submit(form) {
      const chosen = {
        agent: String(form.get("agent")),
        color: /** @type {Color} */ (form.get("color")),
        level: Number(form.get("level")),
      };
      const made = await createGame(chosen);
      settings.set(chosen);
      return made;
    },
  });
  if (game) goToGame(game);
}

/** @param {Agent[]} agents */
function agentField(agents) {
  const options = agents.map(({ name, description }) => ({
    value: name,
    label: name,
    note: description,
  }));
  const usual = agents.find(({ name }) => name === settings.state.agent) ?? agents[0];
  return field("Opponent", choice({ name: "agent", options, value: usual.name, look: "options" }));
}

function levelField() {
  const { levels } = server.state;
  const usual =
    levels.find(({ level }) => level === settings.state.level) ??
    levels.find((level) => level.default);
  const value = String(usual?.level);
  const note = element("p", { class: "note", "aria-live": "polite" });
  const options = levels.map(({ level }) => ({ value: String(level), label: String(level) }));

  /** @param {string} chosen */
  function describe(chosen) {
    const found = levels.find(({ level }) => String(level) === chosen);
    setText(note, found ? `${found.name}. ${found.description}` : "");
  }

  describe(value);
  return field("Level", choice({ name: "level", options, value, onChange: describe }), note);
}
