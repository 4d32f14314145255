// The analysis board: replay a game, try variations, and see what an agent makes of them.

import { listAgents } from "../../api/client.js";
import { whenReady } from "../../store/server.js";
import { Store } from "../../store/store.js";
import { linkButton } from "../../ui/controls.js";
import { deadEnd } from "../../ui/dead-end.js";
import { element } from "../../ui/element.js";
import { messageOf } from "../../ui/toast.js";
import { boardPanel } from "./board-panel.js";
import { Engine } from "./engine.js";
import { enginePanel } from "./engine-panel.js";
import { gameCard } from "./game-card.js";
import { movesPanel } from "./moves-panel.js";
import { reviewCard } from "./review-card.js";
import { openStudy } from "./study.js";

/**
 * @typedef {object} Context
 * @property {import("./study.js").Study} study
 * @property {Engine} engine
 * @property {Store<{flipped: boolean, message: string | null, pointed: number | null}>} view `pointed` is one of the best lines
 * @property {AbortSignal} signal
 */

/** @type {import("../../shell/router.js").PageModule["mount"]} */
export function mount(root, parameters, signal) {
  root.append(element("p", { class: "empty muted", role: "status" }, "Setting up the board…"));
  const back = linkButton("Go to the library", "#/library", { kind: "primary" });
  build(parameters, signal)
    .catch((error) => deadEnd("This could not be opened", messageOf(error), back))
    .then((page) => signal.aborted || root.replaceChildren(page));
}

/** @param {Record<string, string>} parameters @param {AbortSignal} signal */
async function build(parameters, signal) {
  await whenReady();
  const [study, agents] = await Promise.all([openStudy(parameters), listAgents()]);
  const engine = new Engine(
    study,
    agents.items.map(({ name }) => name),
    signal,
  );
  /** @type {Context["view"]["state"]} */
  const look = { flipped: false, message: null, pointed: null };
  const context = { study, engine, view: new Store(look), signal };
  const board = boardPanel(context);
  return element(
    "div",
    { class: "analysis" },
    board.element,
    element(
      "div",
      { class: "workbench card" },
      enginePanel(context),
      ...movesPanel(context, board.submit),
    ),
    element(
      "div",
      { class: "about stack" },
      reviewCard(context, "review" in parameters),
      gameCard(context),
    ),
  );
}
