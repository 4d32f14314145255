import { createGame, getGame, listAgents, listGames } from "../../api/client.js";
import { ApiError } from "../../api/http.js";
import { refreshSession, session } from "../../store/session.js";
import { settings } from "../../store/settings.js";

/** @import { Color, Game } from "../../api/types.js" */

const GAMES_SEARCHED = 50;

/**
 * The game that the address names; without one, the last unfinished game, or else a new one.
 * @param {string} [id]
 */
export async function findGame(id) {
  await refreshSession();
  if (id !== undefined) return getGame(id);
  // The teacher's list of games holds the guests' too.
  const { role, unfinished_game } = session.state;
  if (role !== "local") return unfinished_game ? getGame(unfinished_game) : usualGame();
  const [games, agents] = await Promise.all([
    listGames({ source: "play", limit: GAMES_SEARCHED }),
    listAgents(),
  ]);
  // A game against a deleted agent cannot go on.
  const playable = games.items.filter((game) =>
    agents.items.some(({ name }) => name === game.agent),
  );
  return playable.find((game) => game.result === null) ?? usualGame();
}

/** @param {Game} game */
export function goToGame(game) {
  location.hash = `#/game/${game.id}`;
}

async function usualGame() {
  const { agent, color, level } = settings.state;
  try {
    return await createGame({
      agent,
      color: /** @type {Color} */ (color),
      level: level || undefined,
    });
  } catch (error) {
    // The remembered agent may have been deleted, or belong to another database.
    if (error instanceof ApiError && [404, 422].includes(error.status))
      return createGame({ agent: session.state.agents[0] });
    throw error;
  }
}
