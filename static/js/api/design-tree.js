// The design tree's endpoints, and their answers as far as the pages read them.

import { get, getItems, post, request } from "./http.js";

/** @import { Query } from "./http.js" */
/** @import { Interval, Settings } from "./lab-types.js" */
/** @import { Design } from "./types.js" */

/** @typedef {Record<string, string>} Path from a choice's name to a branch's */
/** @typedef {{name: string, sentence: string, refused: string | null}} Branch */
/** @typedef {{name: string, question: string, belongs_to: "run" | "agent", chosen: string | null, branches: Branch[]}} Choice */
/** @typedef {{choices: Choice[], features: string[], defaults: Design}} Tree */
/** @typedef {{name: string, origin: string, rows: number}} MoveTable */
/** @typedef {MoveTable & {rows_left_out?: number, problems?: {row: number, message: string}[]}} NewMoveTable */

/** @typedef {{rules: {text: string, value: number, examples: number}[]}} Rules */
/** @typedef {{products: {features: [string, string], weight: number}[]}} Products */
/** @typedef {{units: {output: number, inputs: Record<string, number>}[]}} Network */
/** @typedef {{capacity: number, positions: number, met_again: number, repeat_share: number | null, held_out: {pieces: Interval, positions: number, known: number}[], summary: string}} TableUse */

/** @typedef {[number, number]} Point */
/** @typedef {{points: Point[], errors: number[], verdict: string}} Descent */
/** @typedef {{examples: number, rate: number, stable_rate: number, optimum: Point, is_unique: boolean, least_error: number, agent: Point, x_range: Interval, y_range: Interval, contours: {error: number, points: Point[]}[], lms: Descent, batch: Descent}} CostSurface */
/** @typedef {{games: number, positions: number, drawn_share: number, error: number | null, blank_error: number | null}} Fit */
/** @typedef {{version: number, self_play: Fit, stored_games: Fit, agreement: {positions: number, share: number, interval: Interval, chance: number} | null}} Representativeness */

/** @type {(made: Path) => Promise<Tree>} */
export const getDesignTree = (made) => get("design-tree", made);
/** @type {(name: string, view: string, query: Query) => Promise<any>} */
export const getInsides = (name, view, query) => get(`agents/${name}/${view}`, query);
/** @type {(name: string, query: Query) => Promise<CostSurface>} */
export const getCostSurface = (name, query) => get(`agents/${name}/cost-surface`, query);
/** @type {(name: string, query: Query) => Promise<Representativeness>} */
export const getRepresentativeness = (name, query) =>
  get(`agents/${name}/representativeness`, query);

/** @type {() => Promise<MoveTable[]>} */
export const listMoveTables = () => getItems("move-tables");
/** @type {(name: string, limit: number) => Promise<{fen: string, move: string}[]>} */
export const listMoveRows = (name, limit) => getItems(`move-tables/${name}/rows`, { limit });
/** @type {(body: Settings) => Promise<NewMoveTable>} */
export const makeMoveTable = (body) => post("move-tables", body);
/** @type {(name: string, sheet: Blob) => Promise<NewMoveTable>} */
export const importMoveTable = (name, sheet) => post("move-tables/import", sheet, { name });
/** @type {(name: string) => Promise<void>} */
export const deleteMoveTable = (name) => request("DELETE", `move-tables/${name}`);
