// One game, kept in step with the server whether it changes by this tab or by anything else.

import { actOnGame, getGame, listPlies, playMove, stepGame } from "../api/client.js";
import { ApiError } from "../api/http.js";
import { onReconnect, onServerEvent } from "./live.js";
import { refresher } from "./refresher.js";
import { Store } from "./store.js";

/** @import { Color, Game, Ply } from "../api/types.js" */
/** @typedef {"resign" | "draw" | "takeback"} Action */

/**
 * @typedef {object} GameState
 * @property {Game | null} game
 * @property {Ply[]} plies always those of `game`
 * @property {number | null} reviewed the earlier ply that is being looked at, if any
 * @property {"move" | Action | null} pending what this tab has asked for, and not yet been answered
 */

/** @extends {Store<GameState>} */
export class GameStore extends Store {
  /** The game to follow, which `state.game` becomes once it has loaded. @type {number | null} */
  #id = null;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    super({ game: null, plies: [], reviewed: null, pending: null });
    onServerEvent("game", (game) => this.#accept(game).catch(this.#refresh), signal);
    onReconnect(this.#refresh, signal);
  }

  /** The ply on the board. */
  get ply() {
    return this.state.reviewed ?? this.state.plies.length - 1;
  }

  /** Whether the person may move in the position on the board. */
  get canMove() {
    const { game, reviewed, pending } = this.state;
    if (game?.result !== null || reviewed !== null || pending) return false;
    return game.source === "friends" || game.turn === game.color;
  }

  /** @param {Game} game */
  async open(game) {
    this.#id = game.id;
    await this.#accept(game);
    // The game may have moved on while nobody was listening for it.
    this.#refresh();
  }

  /** @param {number} ply any number: beyond the end means the present position */
  review(ply) {
    this.set({ reviewed: ply < this.state.plies.length - 1 ? Math.max(0, ply) : null });
  }

  /** @param {string} move */
  move(move) {
    return this.#request("move", (game) => playMove(game.id, move, game.moves.length));
  }

  /** Has the next move of two agents played. Whoever looks at an earlier position stays there. */
  async step() {
    const { game } = this.state;
    if (!game) return;
    try {
      await this.#accept(await stepGame(game.id, game.moves.length));
    } catch (error) {
      // Another tab is watching too, and asked first.
      if (!(error instanceof ApiError && error.status === 409)) throw error;
      await this.#accept(await getGame(game.id));
    }
  }

  /**
   * A takeback in a finished game answers with a new game.
   * @param {Action} action @param {Color} [color] which of two people resigns
   */
  act(action, color) {
    return this.#request(action, (game) => actOnGame(game.id, action, { color }));
  }

  /** @param {GameState["pending"]} pending @param {(game: Game) => Promise<Game>} send */
  async #request(pending, send) {
    const { game } = this.state;
    if (!game) throw new Error("The game has not loaded yet.");
    this.set({ pending, reviewed: null });
    try {
      const answer = await send(game);
      await this.#accept(answer);
      return answer;
    } catch (error) {
      if (error instanceof ApiError && error.status === 409) this.#refresh();
      throw error;
    } finally {
      if (this.state.game?.id === game.id) this.set({ pending: null });
    }
  }

  #refresh = refresher(async () => {
    if (this.#id !== null) await this.#accept(await getGame(this.#id));
  });

  /** @param {Game} game */
  async #accept(game) {
    if (!this.#isNews(game)) return;
    const plies = (await listPlies(game.id)).items.slice(0, game.moves.length + 1);
    // Plies that lead elsewhere mean that a later revision is on its way.
    if (!this.#isNews(game) || plies[game.moves.length]?.fen !== game.fen) return;
    const { reviewed } = this.state;
    const sameGame = game.id === this.state.game?.id;
    const stillThere = sameGame && reviewed !== null && reviewed < game.moves.length;
    this.set({ game, plies, reviewed: stillThere ? reviewed : null, pending: null });
  }

  /** Events and answers overtake each other. @param {Game} game */
  #isNews(game) {
    const held = this.state.game;
    return game.id === this.#id && (game.id !== held?.id || game.revision > held.revision);
  }
}
