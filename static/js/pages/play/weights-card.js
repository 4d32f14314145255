// What the agent knows: its weights, and the value that they give the position on the board.

import { WeightTable } from "../../charts/weight-table.js";
import { meaningOf } from "../../store/server.js";
import { ValuationStore } from "../../store/valuation.js";
import { element, setText } from "../../ui/element.js";
import { counted, plain, titled } from "../../ui/format.js";
import { trainControl } from "./train-control.js";

/** @param {import("../../api/types.js").Agent | null} agent */
function guideTo(agent) {
  const hint = agent?.weighs_features
    ? "Point at a feature to see what it counts."
    : "The lab shows what it holds.";
  return agent?.looks_ahead === false
    ? `${hint} These weights only rank its moves: it never looks ahead, at any level.`
    : `${hint} A win is worth +100, a loss \u2212100.`;
}

/** @param {import("./page.js").Context} context @param {() => void} onTrain */
export function weightsCard(context, onTrain) {
  const { games, agents, view, signal } = context;
  const valuations = new ValuationStore(signal);
  const table = new WeightTable((feature) => view.set({ feature }));
  const name = element("a", { title: "Open this agent in the lab" });
  const verb = element("span");
  const title = element("h2", { hidden: true }, "What ", name, verb);
  const version = element("span", { class: "note version" });
  const meaning = element("p", { class: "note meaning" });
  const card = element(
    "section",
    { class: "card weights", "aria-label": "Weights" },
    element("header", { class: "card-header" }, title, version),
    table.element,
    meaning,
    trainControl(context, onTrain),
  );

  function ask() {
    const { game, plies } = games.state;
    const { agent } = agents.state;
    if (!game || agent?.name !== game.agent) return valuations.ask(null);
    const { fen } = plies[games.ply];
    valuations.ask({ agent: agent.name, fen, version: game.version, latest: agent.version });
  }

  function draw() {
    const { game } = games.state;
    const { agent } = agents.state;
    const { valuation } = valuations.state;
    if (!agent) return;
    const pinned = game?.version ?? null;
    const side = valuation?.turn === game?.color ? "you" : agent.name;
    const toMove = game?.result && games.state.reviewed === null ? "" : ", to move";
    title.hidden = false;
    name.href = `#/lab/agents/${agent.name}`;
    setText(name, agent.name);
    setText(verb, pinned === null ? " knows" : " knew");
    const learned = pinned === null ? ` · ${counted(agent.games_learned, "game")} learned` : "";
    setText(version, `version ${plain(pinned ?? agent.version)}${learned}`);
    // The terms' own weights keep each row's arithmetic true while a run races ahead.
    const weights = valuation
      ? Object.fromEntries(valuation.terms.map(({ name, weight }) => [name, weight]))
      : agent.weights;
    table.update({
      weights: agent.weighs_features ? weights : {},
      representation: agent.representation,
      before: pinned === null ? weightsBefore() : null,
      valuation,
      caption: valuation ? `for ${titled(valuation.turn)} (${side})${toMove}` : "",
    });
  }

  /** The weights before the latest thing that the person saw happen: a lesson, or a whole run. */
  function weightsBefore() {
    const { agent, lesson, beforeRun } = agents.state;
    const fresh = lesson !== null && lesson.version === agent?.version;
    if (fresh && lesson.game_id === games.state.game?.id) return lesson.weights_before;
    return beforeRun ?? (fresh ? lesson.weights_before : null);
  }

  function point() {
    const { feature } = view.state;
    const term = valuations.state.valuation?.terms.find(({ name }) => name === feature);
    const text = feature && meaningOf(feature, agents.state.agent?.features);
    setText(meaning, text ? `${titled(feature)}: ${text}` : guideTo(agents.state.agent));
    table.focus(feature);
    if (term) view.set({ featureSquares: term.squares });
  }

  for (const store of [games, agents]) store.subscribe(ask, signal);
  for (const store of [games, agents, valuations]) store.subscribe(draw, signal);
  for (const store of [view, valuations, agents]) store.subscribe(point, signal);
  return card;
}
