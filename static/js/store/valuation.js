import { getValue } from "../api/client.js";
import { onReconnect } from "./live.js";
import { refresher } from "./refresher.js";
import { Store } from "./store.js";

/** @import { Valuation } from "../api/types.js" */
/** @typedef {{valuation: Valuation | null}} ValuationState */
/** `version` asks for a past version; a new `latest` only says that the weights have changed. */
/** @typedef {{agent: string, fen: string, version: number | null, latest: number}} Question */

/**
 * V(b), term by term, for whichever position and weights were last asked about.
 * @extends {Store<ValuationState>}
 */
export class ValuationStore extends Store {
  /** @type {Question | null} */
  #question = null;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    super({ valuation: null });
    onReconnect(this.#refresh, signal);
  }

  /** @param {Question | null} question */
  ask(question) {
    if (JSON.stringify(question) === JSON.stringify(this.#question)) return;
    const sameAgent = question?.agent === this.#question?.agent;
    this.#question = question;
    if (!sameAgent) this.set({ valuation: null });
    this.#refresh();
  }

  #refresh = refresher(async () => {
    if (!this.#question) return;
    const { agent, fen, version } = this.#question;
    const valuation = await getValue(agent, fen, version);
    if (agent === this.#question?.agent) this.set({ valuation });
  });
}
