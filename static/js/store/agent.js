// One agent, live: its weights, their history, its last lesson and its latest training run.

import * as api from "../api/client.js";
import { ApiError } from "../api/http.js";
import { isActive } from "./jobs.js";
import { onReconnect, onServerEvent } from "./live.js";
import { refresher } from "./refresher.js";
import { Store } from "./store.js";

/** @import { Agent, Game, History, Job, Lesson, Weights } from "../api/types.js" */

/**
 * @typedef {object} AgentState
 * @property {string | null} name
 * @property {boolean} deleted games outlive their agent
 * @property {Agent | null} agent
 * @property {History | null} history
 * @property {Lesson | null} lesson
 * @property {Job | null} run
 * @property {Weights | null} beforeRun the weights when this tab saw `run` begin
 */

const HISTORY_REST_MS = 150;
const NOTHING = {
  deleted: false,
  agent: null,
  history: null,
  lesson: null,
  run: null,
  beforeRun: null,
};

/** @extends {Store<AgentState>} */
export class AgentStore extends Store {
  /** @param {AbortSignal} signal */
  constructor(signal) {
    super({ name: null, ...NOTHING });
    onServerEvent("agent", (agent) => this.#acceptAgent(agent), signal);
    onServerEvent("run", (run) => this.#acceptRun(run), signal);
    onServerEvent(
      "agent_deleted",
      ({ name }) => name === this.state.name && this.set({ ...NOTHING, deleted: true }),
      signal,
    );
    onServerEvent("game", (game) => this.#noticeLesson(game), signal);
    onReconnect(this.refresh, signal);
  }

  /** @param {string | null} name */
  watch(name) {
    if (name === this.state.name) return;
    this.set({ name, ...NOTHING });
    this.refresh();
  }

  /** @param {number} games */
  async train(games) {
    const { name } = this.state;
    if (name) this.#acceptRun(await api.startRun({ agent: name, games }));
  }

  /** @param {"stop" | "pause" | "resume"} action */
  async actOnRun(action) {
    const { run } = this.state;
    if (run) this.#acceptRun(await api.actOnJob(run, action));
  }

  refresh = this.#whileWatched(async (name) => {
    try {
      this.#acceptAgent(await api.getAgent(name));
    } catch (error) {
      if (error instanceof ApiError && error.status === 404) return { ...NOTHING, deleted: true };
      throw error;
    }
    const [run] = await api.listRuns({ agent: name, limit: 1 });
    // A run that ended before this tab saw it is old news.
    if (run && (isActive(run) || run.id === this.state.run?.id)) this.#acceptRun(run);
    return {};
  });

  #refreshHistory = this.#whileWatched(
    async (name) => ({ history: await api.getHistory(name) }),
    HISTORY_REST_MS,
  );

  #refreshLesson = this.#whileWatched(async (name) => {
    const [latest] = (await api.listLessons(name, { limit: 1 })).items;
    return { lesson: latest ? await api.getLesson(latest.game_id) : null };
  });

  /**
   * A background fetch whose answer is dropped if another agent is watched by then.
   * @param {(name: string) => Promise<Partial<AgentState>>} fetchChanges @param {number} [restMs]
   */
  #whileWatched(fetchChanges, restMs) {
    return refresher(async () => {
      const { name } = this.state;
      if (name === null) return;
      const changes = await fetchChanges(name);
      if (name === this.state.name) this.set(changes);
    }, restMs);
  }

  /** @param {Agent} agent */
  #acceptAgent(agent) {
    const { name, agent: held, run } = this.state;
    if (agent.name !== name || agent.version < (held?.version ?? 0)) return;
    this.set({ agent, deleted: false });
    this.#refreshHistory();
    if (!isActive(run)) this.#refreshLesson();
  }

  /** A lesson from a live game makes a finished run old news. @param {Game} game */
  #noticeLesson(game) {
    const { name, run } = this.state;
    const taught = game.agent === name && game.lesson_version !== null;
    if (taught && !isActive(run)) this.set({ run: null, beforeRun: null });
  }

  /** @param {Job} run */
  #acceptRun(run) {
    const { name, agent, run: held } = this.state;
    if (run.agent !== name) return;
    if (run.id !== held?.id) {
      this.set({ run, beforeRun: agent?.weights ?? null });
    } else if (run.revision >= held.revision) {
      this.set({ run });
    }
    if (!isActive(run)) this.#refreshLesson();
  }
}
