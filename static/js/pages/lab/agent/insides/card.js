// What an agent has learned, where that is more than a weight for each feature.

import { getInsides } from "../../../../api/design-tree.js";
import { csvAddress } from "../../../../charts/csv.js";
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
  const attributes = {
    class: "button quiet",
    download: `${dashboard.name}-${path}.csv`,
    "aria-label": `${title} as CSV`,
  };
  const data = element("a", attributes, "CSV");
  const refresh = dashboard.thrifty(async () => {
    if (signal.aborted) return;
    const answer = await getInsides(dashboard.name, path, {
      version: dashboard.state.opened?.version,
    });
    setChildren(body, ...view.draw(answer));
    data.href = csvAddress(...view.sheet(answer));
  }, REST_MS);
  dashboard.watch(["agent", "opened"], refresh);
  const header = element(
    "header",
    {},
    element("h2", {}, title),
    element("div", { class: "downloads" }, data),
  );
  return element("section", { class: "card chart-card" }, header, body, note(...typeset(about)));
}
