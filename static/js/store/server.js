// Whether the engine is ready, and the facts that never change while it runs.

import { getHealth, listFeatureSets, listLevels } from "../api/client.js";
import { pause } from "./refresher.js";
import { Store } from "./store.js";

/** @import { FeatureSet, Level } from "../api/types.js" */

const POLL_MS = 400;

export const server = new Store({
  ready: false,
  compiling: false,
  levels: /** @type {Level[]} */ ([]),
  featureSets: /** @type {FeatureSet[]} */ ([]),
});

export async function watchReadiness() {
  while (!server.state.ready) {
    const health = await getHealth().catch(() => null);
    if (health) server.set({ ready: health.ready, compiling: !health.ready });
    if (!health?.ready) await pause(POLL_MS);
  }
}

/** @returns {Promise<void>} */
export function whenReady() {
  return new Promise((resolve) => {
    const done = new AbortController();
    server.subscribe(({ ready }) => {
      if (!ready) return;
      done.abort();
      resolve();
    }, done.signal);
  });
}

export async function loadCatalogue() {
  if (server.state.levels.length > 0) return;
  const [levels, featureSets] = await Promise.all([listLevels(), listFeatureSets()]);
  server.set({ levels: levels.items, featureSets: featureSets.items });
}

/** @param {string} name @param {string} [featureSet] preferred, where two sets share the name */
export function meaningOf(name, featureSet) {
  const sets = server.state.featureSets;
  const features = [...sets.filter((set) => set.name === featureSet), ...sets].flatMap((set) => [
    ...set.features,
    ...set.optional_features,
  ]);
  return features.find((feature) => feature.name === name)?.meaning ?? "";
}
