// The play page: the board, the game beside it, and what the agent knows.

import { AgentStore } from "../../store/agent.js";
import { GameStore } from "../../store/game.js";
import { loadCatalogue, server, whenReady } from "../../store/server.js";
import { settings } from "../../store/settings.js";
import { Store } from "../../store/store.js";
import { button } from "../../ui/controls.js";
import { deadEnd } from "../../ui/dead-end.js";
import { element } from "../../ui/element.js";
import { messageOf } from "../../ui/toast.js";
import { boardPanel } from "./board-panel.js";
import { findGame } from "./find-game.js";
import { gamePanel } from "./game-panel.js";
import { lessonCard } from "./lesson-card.js";
import { weightsCard } from "./weights-card.js";

/**
 * What the page's parts tell each other.
 * @typedef {object} View
 * @property {boolean} flipped
 * @property {string | null} feature the one being pointed at
 * @property {number[]} featureSquares the squares that it counts
 * @property {string | null} hint the move suggested for the position on the board
 * @property {string | null} message a refusal or some advice, shown under the board
 */

/** @typedef {{games: GameStore, agents: AgentStore, view: Store<View>, signal: AbortSignal}} Context */

/** Any other game is for the analysis board. */
const PLAYED_HERE = ["play", "friends", "exhibition"];

/** @type {import("../../shell/router.js").PageModule["mount"]} */
export function mount(root, parameters, signal) {
  const games = new GameStore(signal);
  const agents = new AgentStore(signal);
  const view = new Store(
    /** @type {View} */ ({
      flipped: false,
      feature: null,
      featureSquares: [],
      hint: null,
      message: null,
    }),
  );
  const context = { games, agents, view, signal };
  const board = boardPanel(context);
  const showChart = () => learning.lastElementChild?.scrollIntoView({ block: "nearest" });
  const cards = [weightsCard(context, showChart), lessonCard(context)];
  const learning = element("div", { class: "learning stack" }, ...cards);
  const page = element(
    "div",
    { class: "play" },
    element("h1", { class: "visually-hidden" }, "Play"),
    element("div", { class: "game" }, board.element, gamePanel(context, board.submit)),
    learning,
  );

  // The board does not wait for the charts' code.
  import("./history-card.js")
    .then(({ historyCard }) => signal.aborted || learning.append(historyCard(context)))
    .catch(reportError);

  games.subscribe(({ game }) => {
    if (!game) return;
    agents.watch(game.source === "play" ? game.agent : null);
    // The game's end and its lesson then show together, even if the event stream is down.
    if ((game.lesson_version ?? 0) > (agents.state.agent?.version ?? Infinity)) agents.refresh();
  }, signal);

  for (const store of [games, agents]) {
    store.subscribe(() => {
      learning.hidden = agents.state.deleted || games.state.game?.color === null;
      page.classList.toggle("alone", learning.hidden);
    }, signal);
  }

  let visits = 0;

  /** @param {{id?: string}} address */
  async function visit({ id }) {
    const mine = ++visits;
    const superseded = () => signal.aborted || mine !== visits;
    if (!page.isConnected) root.replaceChildren(page);
    try {
      await whenReady();
      if (superseded()) return;
      const [game] = await Promise.all([findGame(id), loadCatalogue()]);
      if (superseded()) return;
      if (!PLAYED_HERE.includes(game.source)) return location.replace(`#/analysis/${game.id}`);
      history.replaceState(null, "", `#/game/${game.id}`);
      view.set({ flipped: false, message: null });
      await games.open(game);
    } catch (error) {
      if (superseded()) return;
      const back = button("Go to the board", () => visit({}), { kind: "primary" });
      root.replaceChildren(deadEnd("The game could not be opened", messageOf(error), back));
    }
  }

  // There is no game yet while the engine compiles, but there are weights to look at.
  server.subscribe(({ compiling }) => compiling && agents.watch(settings.state.agent), signal);
  visit(parameters);
  return visit;
}
