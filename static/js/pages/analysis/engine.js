// Searches whichever position is on the board, while the tab is in sight.

import { analyseLive } from "../../api/analysis.js";
import { isGuest } from "../../store/session.js";
import { settings } from "../../store/settings.js";
import { Store } from "../../store/store.js";
import { messageOf } from "../../ui/toast.js";

/**
 * @typedef {object} EngineState
 * @property {boolean} on
 * @property {string} agent
 * @property {import("../../api/analysis.js").BestLines | null} best always of the position on the board
 * @property {string | null} error
 */

const [USUAL_SECONDS, DEEP_SECONDS, GUEST_SECONDS] = [20, 300, 60];
/** Someone who holds an arrow key down starts no searches. */
const SETTLE_MS = 120;

/** @extends {Store<EngineState>} */
export class Engine extends Store {
  #search = new AbortController();
  #study;

  /** @param {import("./study.js").Study} study @param {string[]} agents @param {AbortSignal} signal */
  constructor(study, agents, signal) {
    const { engine, adviser } = settings.state;
    const agent = [adviser, "champion"].find((name) => agents.includes(name)) ?? agents[0];
    // The best lines would give a problem's answer away.
    super({ on: engine && study.game?.source !== "problem", agent, best: null, error: null });
    this.agents = agents;
    this.#study = study;
    let searched = {};
    study.subscribe(({ node }) => {
      if (node === searched) return;
      searched = node;
      this.#restart();
    }, signal);
    const resume = () => this.state.best?.done || this.#start(USUAL_SECONDS);
    document.addEventListener("visibilitychange", resume, { signal });
    signal.addEventListener("abort", () => this.#search.abort());
  }

  /** @param {boolean} on */
  turn(on) {
    settings.set({ engine: on });
    this.#restart({ on });
  }

  /** @param {string} agent */
  use(agent) {
    settings.set({ adviser: agent });
    this.#restart({ agent });
  }

  goDeeper() {
    const { best } = this.state;
    this.set({ best: best && { ...best, done: false } });
    this.#start(isGuest() ? GUEST_SECONDS : DEEP_SECONDS);
  }

  /** @param {Partial<EngineState>} [changes] */
  #restart(changes) {
    this.set({ ...changes, best: null, error: null });
    this.#start(USUAL_SECONDS);
  }

  /** @param {number} seconds */
  #start(seconds) {
    this.#search.abort();
    if (!this.state.on || document.hidden) return;
    this.#search = new AbortController();
    const { signal } = this.#search;
    setTimeout(() => signal.aborted || this.#run(seconds, signal), SETTLE_MS);
  }

  /** @param {number} seconds @param {AbortSignal} signal */
  async #run(seconds, signal) {
    const question = { ...this.#study.place, agent: this.state.agent, seconds };
    // A search that starts again says nothing until it has caught up.
    const reached = this.state.best?.depth ?? 0;
    try {
      await analyseLive(
        question,
        (best) => (best.depth >= reached || best.done) && this.set({ best }),
        signal,
      );
    } catch (error) {
      if (!signal.aborted) this.set({ error: messageOf(error) });
    }
  }
}
