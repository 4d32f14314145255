// What an agent has learned, where that is more than a weight for each feature.

import { getInsides } from "../../../../api/design-tree.js";
import { csvAddress } from "../../../../charts/csv.js";
import { figureCard } from "../../../../charts/figure-card.js";
import { element, setChildren } from "../../../../ui/element.js";
import { typeset } from "../../notation.js";
import { note } from "../../parts.js";
import { NETWORK } from "./network.js";
import { PRODUCTS, RULES, TABLE } from "./views.js";

/** @import { Child } from "../../../../ui/element.js" */
/**
 * @template Answer
 * @typedef {object} View
 * @property {string} title
 * @property {string} path below the agent's
 * @property {string} about
 * @property {(answer: Answer) => boolean} [isBlank]
 * @property {(answer: Answer) => Child[]} draw
 * @property {(answer: Answer) => Parameters<typeof csvAddress>} sheet
 */

const REST_MS = 1000;
/** By representation. @type {Record<string, View<any>>} */
const VIEWS = { polynomial: PRODUCTS, table: TABLE, rules: RULES, network: NETWORK };

/** @param {import("../store.js").Dashboard} dashboard @param {AbortSignal} signal */
export function insidesCard(dashboard, signal) {
  const view = VIEWS[dashboard.state.agent.representation];
  if (!view) return null;
  const { title, path, about } = view;
  const body = element("div", { class: `insides ${path}` });
  const card = figureCard({
    subject: dashboard.name,
    title,
    body: [body, note(...typeset(about))],
    savePicture: ({ saveAsShown }, title) => saveAsShown(title, body),
  });
  const refresh = dashboard.thrifty(async () => {
    if (signal.aborted) return;
    const answer = await getInsides(dashboard.name, path, {
      version: dashboard.state.opened?.version,
    });
    const isBlank = view.isBlank?.(answer);
    const blank = note(dashboard.advise("It has learned nothing yet.", "Press Run."));
    setChildren(body, ...(isBlank ? [blank] : view.draw(answer)));
    card.offer(isBlank ? null : csvAddress(...view.sheet(answer)));
  }, REST_MS);
  dashboard.watch(["agent", "opened"], refresh);
  return card.element;
}
