// One agent's dashboard, live: all that it shows, and which part of that is being looked at.

import { getAgent, getHistory, listLessons, listRuns } from "../../../api/client.js";
import * as lab from "../../../api/lab.js";
import { isActive, isGoing } from "../../../store/jobs.js";
import { onReconnect, onServerEvent } from "../../../store/live.js";
import { pause, refresher } from "../../../store/refresher.js";
import { isShared } from "../../../store/session.js";
import { Store } from "../../../store/store.js";

/** @import { CurvePoint, PeoplePoint, Run, Snapshot } from "../../../api/lab-types.js" */
/** @import { Agent, History } from "../../../api/types.js" */

/**
 * @typedef {object} State
 * @property {Agent} agent
 * @property {History} history
 * @property {CurvePoint[]} curve
 * @property {PeoplePoint[]} people
 * @property {Run[]} runs newest first
 * @property {{game_id: number, version: number}[]} lessons newest first
 * @property {Snapshot | null} opened a past version, in place of the latest
 * @property {number | null} from the first version in the charts
 * @property {number | null} to the last; null follows training
 * @property {boolean} logarithmic
 * @property {boolean} byVersion whether the charts count versions, in place of games learned
 * @property {string | null} versus whose results are charted; null for the latest opponent
 * @property {number | null} since the version that patterns are compared with
 * @property {number | null} pace moves a second; null is flat out
 * @property {string | null} feature the one being pointed at
 */

const NO_HISTORY = { versions: [], games_learned: [], weights: {} };
const CHART_REST_MS = 250;
const LIST_REST_MS = 1000;
const RACING_RESTS = 4;
/** Beyond this, the server is asked to thin a chart afresh. */
const MOST_POINTS = 1200;
const RUNS_SHOWN = 20;
const LESSONS_SHOWN = 24;

/** @extends {Store<State>} */
export class Dashboard extends Store {
  #signal;
  /** The span of versions that the charts' data is of. */
  #fetched = "";

  /** @param {Agent} agent @param {Partial<State>} view @param {AbortSignal} signal */
  constructor(agent, view, signal) {
    const lists = { history: NO_HISTORY, curve: [], people: [], runs: [], lessons: [] };
    const unset = {
      opened: null,
      from: null,
      to: null,
      versus: null,
      since: null,
      pace: null,
      feature: null,
    };
    super({ agent, logarithmic: true, byVersion: false, ...lists, ...unset, ...view });
    this.name = agent.name;
    this.#signal = signal;
    onServerEvent("agent", (news) => this.acceptAgent(news), signal);
    onServerEvent("run", (run) => this.acceptRun(/** @type {Run} */ (run)), signal);
    onServerEvent(
      "game",
      (game) => game.agent === this.name && game.result && this.#refreshLists(),
      signal,
    );
    onReconnect(
      refresher(() => this.load()),
      signal,
    );
  }

  /** The run that the controls act on: one that is not over, or else the latest. @returns {Run | null} */
  get run() {
    const { runs } = this.state;
    return runs.find(isGoing) ?? runs.find(isActive) ?? runs[0] ?? null;
  }

  /** Whether a run is going flat out, when each fetch and redraw takes time from training. */
  get isRacing() {
    return isGoing(this.run) && this.run?.moves_per_second === null;
  }

  /**
   * A background fetch that rests longer while a run races.
   * @param {() => Promise<void>} load @param {number} restMs
   */
  thrifty(load, restMs) {
    return refresher(async () => {
      await load();
      for (let rests = 1; rests < RACING_RESTS && this.isRacing; rests++) await pause(restMs);
    }, restMs);
  }

  /** An empty view's words, with what to do next unless the agent is a teacher's. @param {string} fact @param {string} advice */
  advise(fact, advice) {
    return `${fact} ${isShared(this.name) ? "Only the teacher trains this agent." : advice}`;
  }

  get span() {
    return { from_version: this.state.from, to_version: this.state.to };
  }

  async load() {
    this.#fetched = "";
    const [agent, runs] = await Promise.all([
      getAgent(this.name),
      listRuns({ agent: this.name, limit: RUNS_SHOWN }),
      this.#loadCharts(),
      this.#loadLists(),
    ]);
    this.acceptAgent(agent);
    for (const run of runs) this.#keepRun(run);
    if (this.state.history.versions.at(-1) !== this.state.agent.version) this.#refreshCharts();
  }

  /**
   * Calls `draw` now, and whenever one of the named parts of the state changes.
   * @param {(keyof State)[]} parts @param {(state: State) => void} draw
   */
  watch(parts, draw) {
    /** @type {State | undefined} */
    let drawn;
    this.subscribe((state) => {
      if (parts.every((part) => state[part] === drawn?.[part])) return;
      drawn = state;
      draw(state);
    }, this.#signal);
  }

  /** @param {number | null} from @param {number | null} to */
  zoom(from, to) {
    this.set({ from, to });
    this.#refreshCharts();
  }

  /** @param {number | null} version null for the latest */
  async open(version) {
    this.set({ opened: version === null ? null : await lab.getSnapshot(this.name, version) });
  }

  /** @param {Agent} agent */
  acceptAgent(agent) {
    const held = this.state.agent;
    if (agent.name !== this.name || agent.version < held.version) return;
    this.set({ agent });
    if (agent.version === held.version) return;
    this.#refreshCharts();
    this.#refreshLists();
  }

  /** @param {Run} run */
  acceptRun(run) {
    if (run.agent !== this.name) return;
    const held = this.state.runs.find(({ id }) => id === run.id);
    this.#keepRun(run);
    if (run.points !== held?.points) this.#refreshCharts();
  }

  /** @param {Run} run */
  #keepRun(run) {
    const { runs } = this.state;
    if (runs.some(({ id, revision }) => id === run.id && revision >= run.revision)) return;
    const others = runs.filter(({ id }) => id !== run.id);
    this.set({ runs: [run, ...others].sort((one, other) => other.id - one.id) });
    if (run === this.run && isActive(run)) this.set({ pace: run.moves_per_second });
  }

  #refreshCharts = this.thrifty(() => this.#loadCharts(), CHART_REST_MS);
  #refreshLists = this.thrifty(() => this.#loadLists(), LIST_REST_MS);

  async #loadLists() {
    if (this.#signal.aborted) return;
    const [people, lessons] = await Promise.all([
      lab.getPeople(this.name),
      listLessons(this.name, { limit: LESSONS_SHOWN }),
    ]);
    this.set({ people, lessons: lessons.items });
  }

  /** Fetches only what is new, where it can. */
  async #loadCharts() {
    if (this.#signal.aborted) return;
    const { span } = this;
    const key = JSON.stringify(span);
    const { history, curve, from } = this.state;
    const extend =
      key === this.#fetched && Math.max(history.versions.length, curve.length) < MOST_POINTS;
    // A run replaces its latest snapshot, and may measure its latest point again.
    const kept = extend ? Math.max(history.versions.length - 1, 0) : 0;
    const weightsFrom = kept > 0 ? history.versions[kept - 1] + 1 : from;
    const curveFrom = (extend ? curve.at(-1)?.version : null) ?? from ?? 0;
    const [newWeights, newPoints] = await Promise.all([
      getHistory(this.name, { ...span, from_version: weightsFrom }),
      lab.getCurve(this.name, { ...span, from_version: curveFrom }),
    ]);
    if (key !== JSON.stringify(this.span)) return;
    this.#fetched = key;
    const oldPoints = extend ? curve.filter(({ version }) => version < curveFrom) : [];
    this.set({ history: joined(history, kept, newWeights), curve: [...oldPoints, ...newPoints] });
  }
}

/** @param {History} old @param {number} kept how many of its points stay @param {History} added */
function joined(old, kept, added) {
  /** @param {number[] | undefined} before @param {number[]} after */
  const join = (before, after) => [...(before ?? []).slice(0, kept), ...after];
  const weights = Object.entries(added.weights).map(([name, values]) => [
    name,
    join(old.weights[name], values),
  ]);
  return {
    versions: join(old.versions, added.versions),
    games_learned: join(old.games_learned, added.games_learned),
    weights: Object.fromEntries(weights),
  };
}
