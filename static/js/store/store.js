/**
 * A state object that tells its subscribers when it changes.
 * @template {object} State
 */
export class Store {
  /** @type {Set<(state: State) => void>} */
  #subscribers = new Set();

  /** @param {State} state */
  constructor(state) {
    this.state = state;
  }

  /** @param {Partial<State>} changes */
  set(changes) {
    const names = /** @type {(keyof State)[]} */ (Object.keys(changes));
    if (names.every((name) => changes[name] === this.state[name])) return;
    this.state = { ...this.state, ...changes };
    for (const subscriber of this.#subscribers) subscriber(this.state);
  }

  /**
   * Calls `subscriber` now, and after each change until `signal` aborts.
   * @param {(state: State) => void} subscriber @param {AbortSignal} [signal]
   */
  subscribe(subscriber, signal) {
    if (signal?.aborted) return;
    this.#subscribers.add(subscriber);
    signal?.addEventListener("abort", () => this.#subscribers.delete(subscriber));
    subscriber(this.state);
  }
}
