// The whole learner in three lines, with this agent's numbers in them.

import { featureColor } from "../../../charts/colors.js";
import { element, setChildren } from "../../../ui/element.js";
import { counted, signed } from "../../../ui/format.js";
import { formula, precise, updateRule } from "../notation.js";
import { link } from "../parts.js";

/** @import { Agent, Weights } from "../../../api/types.js" */

/** @import { Child } from "../../../ui/element.js" */

const MOST_TERMS = 7;
const CORRECT_MOVE =
  "V(b_right) < V(b_wrong): of the boards that its moves lead to, the correct move's must be the worst for the opponent";

/** By representation. @type {Record<string, (weighted: Child[], agent: Agent) => Child[]>} */
const GUESSES = {
  linear: (weighted, { has_tables }) => [...weighted, has_tables && " + its patterns"],
  polynomial: (weighted) => [...weighted, " + Σ w_ij · x_i · x_j, over every pair of features"],
  table: () => ["V(b) = the table's entry for b, or 0 if it has never met b"],
  rules: () => ["V(b) = the value of the one if-then rule that b fits"],
  network: () => [
    "V(b) = Σ w_j · (σ(Σ w_ji · x_i) − ½), over its hidden units j, where σ is the sigmoid",
  ],
};

/**
 * By target or representation where that has its own way, and algorithm.
 * @type {Record<string, (agent: Agent, rate: string) => string>}
 */
const CORRECTIONS = {
  lms: ({ normalize, has_tables }, rate) =>
    updateRule(normalize, rate) + (has_tables ? " · pace" : ""),
  batch: (agent, rate) =>
    `w_i ← w_i + ${rate} · Σ (V_train(b) − V(b)) · x_i, scaled to be stable, ${refits(agent)}`,
  linear_programming: (agent) =>
    `w ← the weights with the least Σ |V_train(b) − V(b)|, ${refits(agent)}`,
  "table lms": (_, rate) => `V(b) ← V(b) + ${rate} · (V_train(b) − V(b)), for that one entry`,
  "network lms": ({ normalize }, rate) =>
    `w ← w + ${rate} · (V_train(b) − V(b)) · ∂V/∂w${normalize ? " / |∇V|²" : ""}, for every weight: backpropagation`,
  "rules batch": (agent) =>
    `It grows new rules that lower Σ (V_train(b) − V(b))², ${refits(agent)}`,
  "move lms": (_, rate) =>
    `w ← w + ${rate} · (x_wrong − x_right), wherever the correct move does not lead clearly: the perceptron rule`,
  "move linear_programming": (agent) =>
    `w ← the weights that put the correct moves ahead by the largest margin, ${refits(agent)}`,
};

/** @param {Agent} agent */
function refits({ window, refit_every }) {
  return `over its latest ${counted(window, "example")}, once in ${counted(refit_every, "game")}`;
}

/** @param {Agent} agent @param {string} rate */
function correction(agent, rate) {
  const { target, representation, algorithm } = agent;
  const own =
    CORRECTIONS[`${target} ${algorithm}`] ?? CORRECTIONS[`${representation} ${algorithm}`];
  return (own ?? CORRECTIONS[algorithm])(agent, rate);
}

/** @param {import("./store.js").Dashboard} dashboard */
export function formulaCard(dashboard) {
  const { target: learns, algorithm } = dashboard.state.agent;
  const lines = [
    ["It guesses", "formula", "The formula"],
    learns === "move"
      ? ["It aims at", "moves", "Why not values?"]
      : ["It aims at", "successor", "What is Successor(b)?"],
    algorithm === "lms"
      ? ["It corrects", learns === "move" ? "moves" : "guesses", "Why does this work?"]
      : ["It corrects", "fitting", "Why all at once?"],
  ].map(([title, topic, question]) => {
    const body = element("div");
    return {
      body,
      row: element(
        "div",
        {},
        element("h2", {}, title),
        body,
        link(question, `#/lab/guide/${topic}`),
      ),
    };
  });
  dashboard.watch(["agent", "opened"], ({ agent, opened }) => {
    const slowing =
      agent.rate_halves_after > 0
        ? 1 + (opened ?? agent).games_learned / agent.rate_halves_after
        : 1;
    const weighted = ["V(b) = ", ...terms((opened ?? agent).weights)];
    const guess = GUESSES[agent.representation](weighted, agent);
    setChildren(lines[0].body, formula(...guess));
    setChildren(lines[1].body, formula(learns === "move" ? CORRECT_MOVE : target(agent)));
    setChildren(lines[2].body, formula(correction(agent, precise(agent.learning_rate / slowing))));
  });
  return element(
    "section",
    { class: "card formula-card", "aria-label": "The formula" },
    ...lines.map(({ row }) => row),
  );
}

/** @param {Weights} weights */
function terms(weights) {
  const all = Object.entries(weights);
  const shown =
    all.length > MOST_TERMS
      ? all
          .toSorted(([, one], [, other]) => Math.abs(other) - Math.abs(one))
          .slice(0, MOST_TERMS - 2)
      : all;
  const parts = shown.flatMap(([name, weight], place) => {
    const figure = signed(weight);
    const size = element("strong", {}, figure.replace(/^[+−]/, ""));
    const term = element(
      "span",
      { class: "term" },
      size,
      name !== "bias" && ` ${name.replaceAll("_", " ")}`,
    );
    term.style.setProperty("--color", featureColor(name));
    return [figure.startsWith("−") ? " −\u00a0" : place > 0 && " +\u00a0", term];
  });
  return [...parts, shown.length < all.length && ` + ${all.length - shown.length} more`];
}

/** @param {Agent} agent */
function target({ critic, lambda }) {
  const result = "+100 for a win, 0 for a draw, −100 for a loss";
  if (lambda === 1 && critic === "successor") return `V_train(b) ← the game's result: ${result}`;
  const [guess, later] =
    critic === "search"
      ? ["what a search from b finds", "the next position's target"]
      : ["V(Successor(b))", "V_train(Successor(b))"];
  const blend =
    lambda === 0 ? guess : `${precise(1 - lambda)} · ${guess} + ${precise(lambda)} · ${later}`;
  return `V_train(b) ← ${blend}, or at the end ${result}`;
}
