// A second look at the game: its graph, and each mistake with a better move to try.

import { continueGame } from "../../api/client.js";
import { button } from "../../ui/controls.js";
import { element, setChildren, setText } from "../../ui/element.js";
import { counted, titled } from "../../ui/format.js";
import { messageOf } from "../../ui/toast.js";
import { known } from "../library/wording.js";
import { goToGame } from "../play/find-game.js";
import { leadOf, leadText } from "./lead.js";
import { reviewGraph } from "./review-graph.js";
import { numberOf, pathTo } from "./tree.js";
import { FAULT_GLYPHS } from "./tree-view.js";

/** @import { Review } from "../../api/analysis.js" */
/** @import { Color } from "../../api/types.js" */
/** @import { TreeNode } from "./tree.js" */

const PLIES_OF_BETTER_LINE = 8;

/** @param {import("./page.js").Context} context @param {boolean} atOnce */
export function reviewCard({ study, engine, signal }, atOnce) {
  const { game } = study;
  if (!game?.moves.length) return null;
  const gameId = game.id;
  const note = element("span", { class: "note", role: "status" });
  const start = button("Review the game", ask, { icon: "graph" });
  const overview = element("div", { hidden: true });
  const sides = element("div", { class: "stack", hidden: true });
  const verdict = element("div", { class: "verdict stack", "aria-live": "polite", hidden: true });
  const card = element(
    "section",
    { class: "card review stack", "aria-label": "Review" },
    element("header", { class: "card-header" }, element("h2", {}, "Review"), note),
    overview,
    sides,
    verdict,
    start,
  );
  /** @type {ReturnType<typeof reviewGraph> | undefined} */
  let graph;

  async function ask() {
    start.disabled = true;
    setText(note, `${engine.state.agent} is going through it…`);
    try {
      await study.askReview(engine.state.agent);
    } catch (error) {
      setText(note, messageOf(error));
    }
    start.disabled = false;
  }

  /** @param {Color} color */
  function sideSummary(color) {
    const faults = [...study.faults].filter(([, fault]) => fault.color === color);
    const blunders = faults.filter(([, { judgement }]) => judgement === "blunder").length;
    const counts = `${counted(faults.length - blunders, "mistake")}, ${counted(blunders, "blunder")}`;
    const chips = faults.map(([node, { judgement }]) =>
      element(
        "button",
        {
          type: "button",
          class: `fault ${judgement}`,
          title: judgement,
          onclick: () => study.goTo(node),
        },
        `${numberOf(node)} ${node.move}${judgement && FAULT_GLYPHS[judgement]}`,
      ),
    );
    const disc = element("span", { class: `disc ${color}`, role: "img", "aria-label": color });
    const name = element("strong", {}, known(game?.[color] ?? null) ?? titled(color));
    return element(
      "div",
      { class: "side" },
      element("p", { class: "row" }, disc, name, element("span", { class: "note" }, counts)),
      chips.length > 0 && element("div", { class: "faults" }, ...chips),
    );
  }

  /** @param {Review} review @param {TreeNode} node */
  function explain(review, node) {
    const fault = study.faults.get(node);
    const { parent } = node;
    if (!fault?.better || !fault.color || !parent) {
      const advice = study.faults.size
        ? "Choose a marked move to see a better one."
        : "No mistakes were found.";
      return [element("p", { class: "note" }, advice)];
    }
    const { ply, color, better, judgement } = fault;
    const [before, after] = [ply - 1, ply].map((at) =>
      leadText(leadOf(review.plies[at].value, review.man_value)),
    );
    const retry = async () => goToGame(await continueGame(gameId, { ply: ply - 1, color }));
    const showLine = () => study.play(better.line.slice(0, PLIES_OF_BETTER_LINE), parent);
    return [
      element(
        "p",
        {},
        element(
          "strong",
          { class: judgement },
          `${numberOf(node)} ${node.move} is a ${judgement}. `,
        ),
        element("strong", {}, better.move),
        " was better. ",
        element("span", { class: "note" }, `Black's lead went from ${before} to ${after}.`),
      ),
      element(
        "div",
        { class: "buttons" },
        button("Try again from here", retry, { kind: "primary" }),
        button("Show the line", showLine),
      ),
    ];
  }

  /** @type {Partial<typeof study.state>} */
  let drawn = {};
  study.subscribe((state) => {
    const { review, node, edits } = state;
    if (!review) return;
    if (review !== drawn.review || edits !== drawn.edits) {
      graph = reviewGraph(review, (ply) => study.goTo(study.played[ply] ?? study.state.node));
      setChildren(overview, graph.element);
      setChildren(sides, sideSummary("black"), sideSummary("white"));
      setText(note, `by ${review.agent}`);
      overview.hidden = sides.hidden = verdict.hidden = false;
    }
    if (review !== drawn.review || node !== drawn.node)
      setChildren(verdict, ...explain(review, node));
    const { played } = study;
    graph?.show(pathTo(node).findLastIndex((above, ply) => above === played[ply]));
    drawn = state;
  }, signal);
  for (const store of [study, engine]) {
    store.subscribe(() => {
      start.hidden = study.state.review?.agent === engine.state.agent;
    }, signal);
  }
  if (atOnce) ask();
  return card;
}
