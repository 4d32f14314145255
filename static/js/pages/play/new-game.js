import { createGame, listAgents, listBallots } from "../../api/client.js";
import { loadCatalogue, server } from "../../store/server.js";
import { isShared, ownFirst, refreshSession } from "../../store/session.js";
import { settings } from "../../store/settings.js";
import { choice, dropDown, field } from "../../ui/controls.js";
import { formDialog } from "../../ui/dialog.js";
import { element, setText } from "../../ui/element.js";
import { goToGame } from "./find-game.js";

/** @import { Agent, Ballot, Color, NewGame } from "../../api/types.js" */
/** @typedef {{fields: HTMLElement[], read: (form: FormData) => {game: NewGame, remembered: Partial<typeof settings.state>}}} Seating */

const MODES = [
  { value: "play", label: "One agent" },
  { value: "friends", label: "Two people" },
  { value: "exhibition", label: "Two agents" },
];
const COLORS = [
  { value: "black", label: "Black" },
  { value: "white", label: "White" },
];

/** @param {{fen: string, moves: string[], turn: Color}} [from] a position to play on from */
export async function askForNewGame(from) {
  const [{ items: agents }, ballots] = await Promise.all([
    listAgents(),
    from ? null : listBallots(),
    loadCatalogue(),
    refreshSession(),
  ]);
  /** @type {Record<string, Seating>} */
  const seatings = {
    play: againstAgent(ownFirst(agents), from?.turn ?? settings.state.color),
    friends: twoPeople(),
    exhibition: twoAgents(agents),
  };
  let mode = settings.state.mode in seatings ? settings.state.mode : "play";
  const seats = element("div", { class: "stack" }, ...seatings[mode].fields);
  const modes = choice({
    name: "mode",
    options: MODES,
    value: mode,
    onChange(value) {
      mode = value;
      seats.replaceChildren(...seatings[mode].fields);
    },
  });
  const game = await formDialog({
    title: from ? "Play on from here" : "New game",
    body: [modes, seats, ballots && ballotField(ballots.items)],
    action: "Start",
    async submit(form) {
      const { game, remembered } = seatings[mode].read(form);
      const ballot = String(form.get("ballot") ?? "");
      const opening = from ? { fen: from.fen, moves: from.moves } : { ballot: ballot || undefined };
      const made = await createGame({ mode, ...game, ...opening });
      settings.set({
        mode,
        ...remembered,
        ...(from ? { color: settings.state.color } : { ballot }),
      });
      return made;
    },
  });
  if (game) goToGame(game);
}

/** @param {Agent[]} agents @param {string} color @returns {Seating} */
function againstAgent(agents, color) {
  const options = agents.map(({ name, description }) => ({
    value: name,
    label: name,
    note: isShared(name) ? `${description} Shared: it will not learn from you.` : description,
  }));
  const usual = agents.find(({ name }) => name === settings.state.agent) ?? agents[0];
  return {
    fields: [
      field("Opponent", choice({ name: "agent", options, value: usual?.name, look: "options" })),
      levelField(),
      field("Your colour", choice({ name: "color", options: COLORS, value: color })),
    ],
    read(form) {
      const game = {
        agent: String(form.get("agent")),
        color: /** @type {Color} */ (form.get("color")),
        level: Number(form.get("level")),
      };
      return { game, remembered: game };
    },
  };
}

/** @returns {Seating} */
function twoPeople() {
  const { blackName, whiteName } = settings.state;
  /** @param {string} name @param {string} value */
  const input = (name, value) =>
    element("input", {
      class: "input",
      name,
      value,
      maxlength: 100,
      placeholder: "Name (optional)",
    });
  return {
    fields: [
      pair(field("Black", input("black", blackName)), field("White", input("white", whiteName))),
    ],
    read(form) {
      const [black, white] = [String(form.get("black")), String(form.get("white"))];
      return { game: { black, white }, remembered: { blackName: black, whiteName: white } };
    },
  };
}

/** @param {Agent[]} agents @returns {Seating} */
function twoAgents(agents) {
  const { agent, level, rival, rivalLevel } = settings.state;
  const names = agents.map(({ name }) => ({ value: name, label: name }));
  const levels = server.state.levels.map(({ level, name }) => ({
    value: String(level),
    label: `${level} · ${name}`,
  }));
  return {
    fields: [
      pair(
        field("Black", dropDown(names, agent, { name: "agent" })),
        field("Black's level", dropDown(levels, usualLevel(level), { name: "level" })),
      ),
      pair(
        field("White", dropDown(names, rival, { name: "rival" })),
        field("White's level", dropDown(levels, usualLevel(rivalLevel), { name: "rival-level" })),
      ),
    ],
    read(form) {
      const both = {
        agent: String(form.get("agent")),
        level: Number(form.get("level")),
        rival: String(form.get("rival")),
      };
      const rivalLevel = Number(form.get("rival-level"));
      return { game: { ...both, rival_level: rivalLevel }, remembered: { ...both, rivalLevel } };
    },
  };
}

/** @param {HTMLElement[]} fields */
function pair(...fields) {
  return element("div", { class: "field-pair" }, ...fields);
}

/** @param {Ballot[]} ballots */
function ballotField(ballots) {
  const options = [
    { value: "", label: "The usual start; Black moves first" },
    { value: "random", label: "A three-move ballot, drawn at random" },
    ...ballots.map(({ name }) => ({ value: name, label: name })),
  ];
  return field("Opening", dropDown(options, settings.state.ballot, { name: "ballot" }));
}

/** @param {number} remembered */
function usualLevel(remembered) {
  const { levels } = server.state;
  const usual =
    levels.find(({ level }) => level === remembered) ?? levels.find((level) => level.default);
  return String(usual?.level);
}

function levelField() {
  const { levels } = server.state;
  const value = usualLevel(settings.state.level);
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
