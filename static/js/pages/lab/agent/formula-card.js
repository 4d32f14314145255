// The whole learner in three lines, with this agent's numbers in them.

import { featureColor } from "../../../charts/colors.js";
import { element, setChildren } from "../../../ui/element.js";
import { signed } from "../../../ui/format.js";
import { link } from "../frame.js";
import { formula, precise, updateRule } from "../notation.js";

/** @import { Agent } from "../../../api/lab-types.js" */
/** @import { Weights } from "../../../api/types.js" */

const MOST_TERMS = 7;

/** @param {import("./store.js").Dashboard} dashboard */
export function formulaCard(dashboard) {
  const lines = [
    ["It guesses", "formula", "The formula"],
    ["It aims at", "successor", "What is Successor(b)?"],
    ["It corrects", "guesses", "Why does this work?"],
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
    setChildren(
      lines[0].body,
      formula(
        "V(b) = ",
        ...terms((opened ?? agent).weights),
        agent.has_tables && " + its patterns",
      ),
    );
    setChildren(lines[1].body, formula(target(agent)));
    const rule = updateRule(agent.normalize, precise(agent.learning_rate / slowing));
    setChildren(lines[2].body, formula(rule, agent.has_tables && " · pace"));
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
    const size = element("strong", {}, signed(Math.abs(weight)).replace("+", ""));
    const term = element(
      "span",
      { class: "term" },
      size,
      name !== "bias" && ` ${name.replaceAll("_", " ")}`,
    );
    term.style.setProperty("--color", featureColor(name));
    return [weight < 0 ? " −\u00a0" : place > 0 && " +\u00a0", term];
  });
  return [...parts, shown.length < all.length && ` + ${all.length - shown.length} more`];
}

/** @param {Agent} agent */
function target({ critic, lambda }) {
  const [guess, later] =
    critic === "search"
      ? ["what a search from b finds", "the next position's target"]
      : ["V(Successor(b))", "V_train(Successor(b))"];
  const blend =
    lambda === 0 ? guess : `${precise(1 - lambda)} · ${guess} + ${precise(lambda)} · ${later}`;
  return `V_train(b) ← ${blend}, or at the end +100 for a win, 0 for a draw, −100 for a loss`;
}
