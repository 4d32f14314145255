// Questions about positions and games, and their answers.

import { get, post, request } from "./http.js";

/** @import { Color, Game } from "./types.js" */

/** @typedef {{fen: string, moves?: string[]}} Place a position, and moves played from it */
/** @typedef {Pick<Game, "fen" | "turn" | "moves" | "legal_moves" | "result" | "reason">} Position */
/** @typedef {{move: string, value: number, line: string[]}} Variation */
/** @typedef {{turn: Color, value: number, man_value: number, lines: Variation[], depth: number, nodes: number, done: boolean}} BestLines */
/** @typedef {{ply: number, move: string | null, color: Color | null, value: number, judgement: "mistake" | "blunder" | null, better: Variation | null}} ReviewedPly */
/** @typedef {{agent: string, man_value: number, plies: ReviewedPly[]}} Review */

/** @type {(place: Place) => Promise<Position>} */
export const getPosition = (body) => post("positions", body);
/** @type {(id: number, agent: string) => Promise<Review>} */
export const getReview = (id, agent) => get(`games/${id}/review`, { agent });

/**
 * Reports the best lines as the search deepens. EventSource cannot POST, so the stream is read here.
 * @param {Place & {agent: string, seconds: number}} body
 * @param {(lines: BestLines) => void} onLines
 * @param {AbortSignal} signal stops the search
 */
export function analyseLive(body, onLines, signal) {
  /** @param {Response} response */
  async function read(response) {
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = "";
    for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
      const lines = (unfinished + chunk.value).split("\n");
      unfinished = lines.pop() ?? "";
      const latest = lines.findLast((line) => line.startsWith("data:"));
      if (latest && !signal.aborted) onLines(JSON.parse(latest.slice("data:".length)));
    }
  }
  return request("POST", "analysis/live", { body, signal, read });
}
