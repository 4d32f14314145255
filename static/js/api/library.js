// The library's endpoints, and their answers.

import { apiUrl, get, post, request } from "./http.js";

/** @import { Query } from "./http.js" */
/** @import { Game, Page } from "./types.js" */

/** @typedef {Pick<Game, "id" | "source" | "black" | "white" | "event" | "result" | "created_at"> & {date: string | null, plies: number, start_fen: string | null, annotated: boolean}} GameSummary */
/** @typedef {{game: number, ply: number, message: string}} Fault */
/** @typedef {{imported: number, game_ids: number[], duplicates: number, duplicate_ids: number[], problem_count: number, problems: Fault[], warnings: Fault[]}} ImportReport */
/** @typedef {{name: string, value: string}} Tag */
/** @typedef {{parent: number | null, move: string | null, preface: string, comment: string, marks: string[]}} WrittenNode */
/** @typedef {WrittenNode & {fen: string}} FlatNode */
/** @typedef {{fen: string, tags: Tag[], result: Game["result"], nodes: WrittenNode[]}} WrittenTree */

export const MOST_SELECTED = 1000;
export const LARGEST_FILE_MB = 50;

/** @type {(query: Query) => Promise<Page<GameSummary>>} */
export const listLibrary = (query) => get("library", query);
/** @type {(name: string) => Promise<Page<string>>} */
export const listPlayers = (name) => get("players", { name });
/** @type {(file: Blob, label: string) => Promise<ImportReport>} */
export const importPdn = (file, label) => post("imports", file, { label });
/** @type {(ids: number[]) => Promise<{deleted: number}>} */
export const deleteGames = (ids) => post("library/delete", { ids });
/** @type {(filter: Query) => string} */
export const filterPdnUrl = (filter) => apiUrl("library/pdn", filter);
/** @type {(ids: number[]) => string} */
export const selectionPdnUrl = (ids) => `${apiUrl("library/pdn")}?id=${ids.join("&id=")}`;

/** @type {(id: number) => Promise<{tags: Tag[], nodes: FlatNode[]}>} */
export const getGameTree = (id) => get(`games/${id}/tree`);
/** @type {(tree: WrittenTree) => Promise<Game>} */
export const saveTree = (body) => post("library", body);
/** @type {(tree: WrittenTree) => Promise<string>} */
export const writePdn = (body) => request("POST", "pdn", { body, read: (answer) => answer.text() });
