// The endpoints of play, and those that several pages use.

import { apiUrl, get, getItems, post, request } from "./http.js";

/** @import { Query } from "./http.js" */
/** @import { Run, Settings } from "./lab-types.js" */
/** @import { Agent, Ballot, Color, FeatureSet, Game, History, Job, Lesson, Level, NewGame, Page, Ply, Standing, Valuation } from "./types.js" */

const LARGEST_PAGE = 1000;

/** @type {() => Promise<{ready: boolean}>} */
export const getHealth = () => get("health");
/** @type {(token: string) => Promise<unknown>} */
export const createSession = (token) => request("POST", "session", { token });
/** @type {() => Promise<Page<FeatureSet>>} */
export const listFeatureSets = () => get("feature-sets");
/** @type {() => Promise<Page<Level>>} */
export const listLevels = () => get("levels");

/** @type {() => Promise<Page<Agent>>} */
export const listAgents = () => get("agents", { limit: LARGEST_PAGE });
/** @type {(name: string) => Promise<Agent>} */
export const getAgent = (name) => get(`agents/${name}`);
/** @type {(name: string, fen: string, version?: number | null) => Promise<Valuation>} */
export const getValue = (name, fen, version) => get(`agents/${name}/value`, { fen, version });
/** @type {(name: string, span?: Query) => Promise<History>} */
export const getHistory = (name, span) => get(`agents/${name}/history`, span);
/** @type {(name: string, query?: Query) => Promise<Page<{game_id: number, version: number}>>} */
export const listLessons = (name, query) => get(`agents/${name}/lessons`, query);

/** @type {(query?: Query) => Promise<Page<Game>>} */
export const listGames = (query) => get("games", query);
/** @type {(game: NewGame) => Promise<Game>} */
export const createGame = (game) => post("games", game);
/** @type {(id: number | string) => Promise<Game>} */
export const getGame = (id) => get(`games/${id}`);
/** @type {(id: number) => Promise<Page<Ply>>} */
export const listPlies = (id) => get(`games/${id}/plies`);
/** @type {(id: number, move: string, ply: number) => Promise<Game>} */
export const playMove = (id, move, ply) => post(`games/${id}/moves`, { move, ply });
/** @type {(id: number, action: "resign" | "draw" | "takeback", query?: Query) => Promise<Game>} */
export const actOnGame = (id, action, query) => request("POST", `games/${id}/${action}`, { query });
/** @type {(id: number, ply: number) => Promise<Game>} */
export const stepGame = (id, ply) => post(`games/${id}/step`, { ply });
/** @type {(id: number) => Promise<Game>} */
export const startRematch = (id) => post(`games/${id}/rematch`);
/** @type {(id: number, how?: {ply?: number, color?: Color}) => Promise<Game>} */
export const continueGame = (id, how) => post(`games/${id}/continue`, how);
/** @type {(id: number) => Promise<{move: string}>} */
export const getHint = (id) => post(`games/${id}/hint`);
/** @type {() => Promise<Page<Ballot>>} */
export const listBallots = () => get("ballots");
/** @type {() => Promise<Page<Standing>>} */
export const listStandings = () => get("standings");
/** @type {(id: number) => Promise<Lesson>} */
export const getLesson = (id) => get(`games/${id}/lesson`);
/** @type {(id: number) => string} */
export const pdnUrl = (id) => apiUrl(`games/${id}/pdn`);

/** @type {(query: Query) => Promise<Run[]>} */
export const listRuns = (query) => getItems("runs", query);
/** @type {(run: Settings) => Promise<Run>} */
export const startRun = (run) => post("runs", run);
/** @type {<Kind extends Job>(job: Kind, action: "pause" | "resume" | "stop" | "step") => Promise<Kind>} */
export const actOnJob = (job, action) => post(`${job.kind}s/${job.id}/${action}`);
