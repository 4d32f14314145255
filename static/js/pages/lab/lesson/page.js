// The lesson inspector: a game's examples, one at a time, with the update worked out.

import { getAgent, getGame, getLesson } from "../../../api/client.js";
import { ApiError } from "../../../api/http.js";
import { inspectStep } from "../../../api/lab.js";
import { refresher } from "../../../store/refresher.js";
import { loadCatalogue, whenReady } from "../../../store/server.js";
import { Store } from "../../../store/store.js";
import { deadEnd } from "../../../ui/dead-end.js";
import { element } from "../../../ui/element.js";
import { counted, plain, titled } from "../../../ui/format.js";
import { reportError } from "../../../ui/toast.js";
import { agentAddress, countIn, recordView } from "../address.js";
import { heading, showInFrame } from "../frame.js";
import { card, link } from "../parts.js";
import { boardsCard } from "./boards.js";
import { examplesCard } from "./examples.js";
import { gameChart } from "./game-chart.js";
import { stepper } from "./stepper.js";
import { workingCard } from "./working.js";

/** @import { InspectedStep } from "../../../api/lab-types.js" */
/** @import { Lesson } from "../../../api/types.js" */
/**
 * @typedef {object} View
 * @property {number} step the one asked for, counted in the order applied
 * @property {InspectedStep} shown the latest to have arrived
 * @property {boolean} asLearned whether to go through them in that order, or in the game's
 * @property {string | null} feature the one being pointed at
 */
/** @typedef {{lesson: Lesson, view: Store<View>, goToPly: (ply: number) => void, signal: AbortSignal}} Context */

const NO_LESSON =
  "Only a finished game that an agent learned from has one. Open an agent and press Step to make one.";

/** @type {import("../../../shell/router.js").PageModule["mount"]} */
export function mount(root, parameters, signal) {
  showInFrame(root, "Agents", signal, async () => {
    const [game] = await Promise.all([getGame(parameters.id), loadCatalogue(), whenReady()]);
    const lesson = await getLesson(game.id).catch((error) => {
      if (error instanceof ApiError && error.status === 404) return null;
      throw error;
    });
    if (!lesson?.steps.length) {
      return [
        deadEnd(
          `Game ${game.id} has no lesson`,
          game.not_learned ?? NO_LESSON,
          link("Go to agents", "#/lab", "button primary"),
        ),
      ];
    }
    const outcome = game.result === "draw" ? "A draw" : `A win for ${titled(game.result ?? "")}`;
    const summary = element(
      "ul",
      { class: "summary note" },
      ...lesson.summary.map((line) => element("li", {}, line)),
    );
    const title = heading(
      `The lesson of game ${game.id}`,
      `${outcome}. Its ${counted(lesson.steps.length, "position")} became examples, which made version ${plain(lesson.version)} of ${lesson.agent}.`,
      link(`Back to ${lesson.agent}`, agentAddress(lesson.agent), "button"),
      link("See the game", `#/game/${game.id}`, "button"),
    );
    const changes = card("What the whole lesson changed", null, summary);
    const agent = await getAgent(lesson.agent);
    if (agent.not_inspectable) return [title, changes, examplesCard(lesson, agent)];

    const step = Math.min(countIn(parameters.step) ?? firstShown(lesson), lesson.steps.length - 1);
    /** @type {Store<View>} */
    const view = new Store(
      /** @type {View} */ ({
        step,
        shown: await inspectStep(game.id, step),
        asLearned: parameters.order === "learned",
        feature: null,
      }),
    );
    const fetchStep = refresher(async () => {
      await inspectStep(game.id, view.state.step).then((shown) => view.set({ shown }), reportError);
    });
    view.subscribe(({ step, shown, asLearned }) => {
      recordView({ step, order: asLearned ? "learned" : null });
      if (step !== shown.step) fetchStep();
    }, signal);

    /** @param {number} wanted */
    const goToPly = (wanted) =>
      view.set({ step: lesson.steps.findIndex(({ ply }) => ply === wanted) });
    const context = { lesson, view, goToPly, signal };
    return [
      title,
      stepper(context, lesson.steps.indexOf(biggestSurprise(lesson.steps))),
      element(
        "div",
        { class: "inspector" },
        boardsCard(context),
        workingCard(context),
        element("div", { class: "stack" }, gameChart(context), changes),
      ),
    ];
  });
}

/** @param {Lesson["steps"]} steps */
function biggestSurprise(steps) {
  return steps.reduce((most, step) => (Math.abs(step.error) > Math.abs(most.error) ? step : most));
}

/**
 * One that learns from a successor, which is what readers come to see. In an agent's first lesson
 * every such target is zero, and only the game's end has anything to teach.
 * @param {Lesson} lesson
 */
function firstShown({ steps }) {
  const guessed = steps.filter(({ ply, target }) => ply < steps.length - 2 && target !== 0);
  return steps.indexOf(biggestSurprise(guessed.length > 0 ? guessed : steps));
}
