// The lab's answers, as far as its pages read them. /openapi.json is the full account.

/** @import * as Core from "./types.js" */

/** @typedef {[number, number]} Interval */
/** @typedef {Record<string, unknown>} Settings */
/** @typedef {{ranges: Record<string, Interval>, starts: string[], critics: string[]}} DesignOptions */
/** @typedef {{name: string, description: string, rating: number}} Rung */
/** @typedef {{version: number, games_learned: number, cause: "created" | "lesson" | "run" | "edit" | "restore", weights: Core.Weights}} Snapshot */
/** @typedef {{wins: number, draws: number, losses: number}} Results */
/** @typedef {Results & {win_band: Interval, draw_band: Interval, loss_band: Interval}} Tally */
/** @typedef {{games: number, game_id: number, total: Tally, recent: Tally}} PeoplePoint */

/**
 * @typedef {object} CurvePoint
 * @property {number} version
 * @property {number} games_learned
 * @property {number | null} rating
 * @property {Interval | null} rating_interval
 * @property {number | null} mean_squared_error
 * @property {number | null} held_out_error
 * @property {string | null} opponent
 * @property {Tally | null} results
 */

/**
 * @typedef {object} RunFigures
 * @property {Settings} settings
 * @property {boolean} interrupted
 * @property {number} seed
 * @property {number} seconds
 * @property {number | null} moves_per_second
 * @property {"games" | "minutes" | "error_below" | "patience" | null} stop_reason
 * @property {number | null} latest_game_id
 * @property {number} points
 * @property {CurvePoint[]} curve only the last few points, in lists and events
 */
/** @typedef {Core.Job & RunFigures} Run */

/** @typedef {{version: number, squares: {square: number, man: number | null, king: number}[]}} SquareValues */
/** @typedef {{fen: string, window: number[], phase: "early" | "late" | "kings", weight: number, change: number}} Pattern */
/** @typedef {{version: number, since: number, strongest: Pattern[], most_changed: Pattern[]}} Patterns */

/** @typedef {{name: string, feature: number, squares: number[], weight: number, pace: number, change: number, weight_after: number}} Update */
/**
 * @typedef {object} InspectedStep
 * @property {number} step
 * @property {number} steps
 * @property {number} ply
 * @property {Core.Color} turn
 * @property {string} fen
 * @property {string[]} moves
 * @property {string} successor_fen
 * @property {{value: number, method: "result" | "successor" | "search", explanation: string, lambda: number, successor_value: number | null, successor_target: number | null}} target
 * @property {number} prediction
 * @property {number} error
 * @property {number} rate
 * @property {boolean} normalize
 * @property {number} squared_length
 * @property {number} step_size
 * @property {number} prediction_after
 * @property {Update[]} terms
 * @property {{entries: number, value: number, squared_length: number, change: number} | null} tables
 * @property {boolean} exact
 */

/** @typedef {{label: string, agent?: Settings, run?: Settings}} Arm */
/** @typedef {{name: string, title: string, lesson: string, needs: string | null, games: number, seeds: number, arms: Arm[]}} Preset */
/** @typedef {Record<"mean" | "deviation" | "least" | "most", (number | null)[]>} Spread */
/**
 * @typedef {object} ArmResult
 * @property {string} label
 * @property {number[]} games_learned
 * @property {number[]} seeds
 * @property {number | null} seconds
 * @property {{game: number, message: string, weights: Core.Weights}[]} diverged
 * @property {Spread} mean_squared_error
 * @property {Spread} held_out_error
 * @property {Spread} rating
 * @property {Record<string, Spread>} weights
 */
/** @typedef {{title: string, preset?: string, games: number, seeds: number, seed: number, arms: Arm[]}} Plan */
/** @typedef {Core.Job & {title: string, lesson: string | null, trials: number, trials_done: number, settings: Plan, arms: ArmResult[] | null}} Experiment */

/** @typedef {Results & {name: string, share: number | null}} Standing */
/** @typedef {Standing & {opponent: string, elo: number, elo_interval: Interval}} Pairing */
/** @typedef {Core.Job & {settings: {entrants: string[], games: number, depth: number, seed: number}, standings: Standing[], pairings: Pairing[]}} Tournament */

export {};
