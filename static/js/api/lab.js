// The endpoints of the lab: agents, their histories, and jobs.

import { get, getItems, post, request } from "./http.js";

/** @import { Query } from "./http.js" */
/** @import * as Lab from "./lab-types.js" */
/** @import { Agent, Page } from "./types.js" */

/** @type {() => Promise<Lab.DesignOptions>} */
export const getDesignOptions = () => get("design-options");
/** @type {() => Promise<Lab.Rung[]>} */
export const listRungs = () => getItems("ladder");

/** @type {(agent: Lab.Settings) => Promise<Agent>} */
export const createAgent = (agent) => post("agents", agent);
/** @type {(name: string, body: Lab.Settings) => Promise<Agent>} */
export const changeAgent = (name, body) => request("PATCH", `agents/${name}`, { body });
/** @type {(name: string, fork: Lab.Settings) => Promise<Agent>} */
export const forkAgent = (name, fork) => post(`agents/${name}/fork`, fork);
/** @type {(name: string, version: number) => Promise<Agent>} */
export const restoreVersion = (name, version) => post(`agents/${name}/restore`, { version });
/** @type {(name: string, edit: Lab.Settings) => Promise<Agent>} */
export const editWeights = (name, edit) => post(`agents/${name}/weights`, edit);
/** @type {(name: string) => Promise<void>} */
export const deleteAgent = (name) => request("DELETE", `agents/${name}`);

/** @type {(file: Blob, name: string | null) => Promise<Agent>} */
export const importAgent = (file, name) => post("agents/import", file, { name });

/** @type {(name: string, span: Query) => Promise<Lab.CurvePoint[]>} */
export const getCurve = (name, span) => getItems(`agents/${name}/curve`, span);
/** @type {(name: string) => Promise<Lab.PeoplePoint[]>} */
export const getPeople = (name) => getItems(`agents/${name}/people`);
/** @type {(name: string, version: number) => Promise<Lab.Snapshot>} */
export const getSnapshot = (name, version) => get(`agents/${name}/snapshots/${version}`);
/** @type {(name: string, query: Query) => Promise<Lab.SquareValues>} */
export const getSquares = (name, query) => get(`agents/${name}/squares`, query);
/** @type {(name: string, query: Query) => Promise<Lab.Patterns>} */
export const getPatterns = (name, query) => get(`agents/${name}/patterns`, query);
/** @type {(game: number, step: number) => Promise<Lab.InspectedStep>} */
export const inspectStep = (game, step) => get(`games/${game}/lesson/steps/${step}`);

/** @type {(id: number) => Promise<Lab.Run>} */
export const getRun = (id) => get(`runs/${id}`);
/** @type {(id: number, pace: number | null) => Promise<Lab.Run>} */
export const paceRun = (id, pace) => post(`runs/${id}/pace`, { moves_per_second: pace });

/** @type {() => Promise<Lab.Preset[]>} */
export const listPresets = () => getItems("experiments/presets");
/** @type {(query?: Query) => Promise<Page<Lab.Experiment>>} */
export const listExperiments = (query) => get("experiments", query);
/** @type {(id: number | string) => Promise<Lab.Experiment>} */
export const getExperiment = (id) => get(`experiments/${id}`);
/** @type {(plan: Lab.Settings) => Promise<Lab.Experiment>} */
export const startExperiment = (plan) => post("experiments", plan);

/** @type {() => Promise<Lab.Tournament[]>} */
export const listTournaments = () => getItems("tournaments");
/** @type {(id: number | string) => Promise<Lab.Tournament>} */
export const getTournament = (id) => get(`tournaments/${id}`);
/** @type {(plan: Lab.Settings) => Promise<Lab.Tournament>} */
export const startTournament = (plan) => post("tournaments", plan);
