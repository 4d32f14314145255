// The API's answers, as far as the page reads them. /openapi.json is the full account.

/** @typedef {"black" | "white"} Color */
/** @typedef {Record<string, number>} Weights */
/** @typedef {"play" | "friends" | "exhibition" | "run" | "import" | "problem" | "analysis"} Source */

/**
 * @template Item
 * @typedef {{items: Item[], next?: string | null}} Page
 */

/**
 * @typedef {object} Game
 * @property {number} id
 * @property {Source} source
 * @property {string | null} black
 * @property {string | null} white
 * @property {string | null} event
 * @property {number | null} rival_level White's, when two agents play
 * @property {number} given_plies moves that were on the board before play began
 * @property {string} created_at
 * @property {string | null} agent
 * @property {number | null} version a past version of the agent, if the game is pinned to one
 * @property {Color | null} color the person's, in a game against an agent
 * @property {number | null} level
 * @property {boolean} learn
 * @property {string} start_fen
 * @property {string} fen
 * @property {Color} turn
 * @property {string[]} moves
 * @property {string[]} legal_moves
 * @property {Color | "draw" | null} result
 * @property {string | null} reason
 * @property {boolean} draw_declined
 * @property {number | null} lesson_version
 * @property {string | null} not_learned
 * @property {number} revision
 */

/**
 * @typedef {object} NewGame
 * @property {string} [mode]
 * @property {string} [agent]
 * @property {number | null} [version]
 * @property {Color} [color]
 * @property {number} [level]
 * @property {boolean} [learn]
 * @property {string} [fen]
 * @property {string[]} [moves]
 * @property {string} [ballot]
 * @property {string} [rival]
 * @property {number} [rival_level]
 * @property {string} [black]
 * @property {string} [white]
 */

/** @typedef {{name: string, moves: string[], fen: string}} Ballot */
/** @typedef {{agent: string, level: number, wins: number, draws: number, losses: number, rated_games: number, elo: number | null, elo_interval: [number, number] | null}} Standing */
/** @typedef {{label: string, fraction: number, imported: number}} ImportProgress */
/** @typedef {{ply: number, fen: string, move: string | null, captured: number[]}} Ply */

/**
 * @typedef {object} AgentFacts
 * @property {string} name
 * @property {number} version
 * @property {number} games_learned
 * @property {Weights} weights
 * @property {string} features
 * @property {boolean} has_tables
 * @property {string | null} not_inspectable why its lessons cannot be stepped through
 * @property {string} created_at
 * @property {boolean} weighs_features false if V is not made of the named weights
 * @property {boolean} looks_ahead false if V only ranks moves, so that levels mean nothing
 * @property {boolean} stock
 * @property {boolean} frozen
 * @property {string} description
 */
/** @typedef {{learning_rate: number, normalize: boolean, lambda: number, critic: string, discount: number, rate_halves_after: number, depth: number, starts: string, exploration: number, agree_draws: boolean, round_size: number, window: number, refit_every: number, target: string, representation: string, algorithm: string}} Design */
/** @typedef {AgentFacts & Design} Agent */

/** @typedef {{name: string, meaning: string}} Feature */
/** @typedef {{name: string, features: Feature[], optional_features: Feature[], choosable: boolean}} FeatureSet */
/** @typedef {{level: number, name: string, description: string, default: boolean}} Level */
/** @typedef {{name: string, weight: number, feature: number, product: number, squares: number[]}} Term */
/** @typedef {{value: number, turn: Color, terms: Term[], tables: number}} Valuation */
/** @typedef {{versions: number[], games_learned: number[], weights: Record<string, number[]>}} History */

/**
 * @typedef {object} Lesson
 * @property {number} game_id
 * @property {string} agent
 * @property {number} version
 * @property {Weights} weights_before
 * @property {Weights} weights_after
 * @property {string[]} summary
 * @property {{ply: number, features: Weights, target: number, prediction: number, error: number}[]} steps
 */

/**
 * @typedef {object} Job
 * @property {number} id
 * @property {string} kind
 * @property {string | null} agent
 * @property {"queued" | "running" | "paused" | "done" | "stopped" | "failed"} status
 * @property {number | null} games null for a run that is limited by time
 * @property {number} games_done
 * @property {string | null} error
 * @property {number} revision
 */

/** @typedef {{game: Game, agent: Agent, run: Job, match: Job, experiment: Job, tournament: Job, import: ImportProgress, agent_deleted: {name: string}}} ServerEvents */

export {};
