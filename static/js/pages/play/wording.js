// The state of a game, in the person's words.

import { titled } from "../../ui/format.js";

/** @import { Color, Game } from "../../api/types.js" */

/** @type {Record<string, string>} */
const DRAWS = {
  repetition: "The same position came up three times.",
  no_progress: "Forty moves each, with no capture and no man moved.",
  agreement: "By agreement.",
};

/** @param {Game} game */
export function opponentOf(game) {
  return game.agent ?? "Your opponent";
}

/** @param {Game} game @param {Color} color */
export function nameOf(game, color) {
  return color === game.color ? "You" : (game[color] ?? titled(color));
}

/** The colour will do where both sides have one name. @param {Game} game @param {Color} color */
function sideOf(game, color) {
  return game.black === game.white ? titled(color) : nameOf(game, color);
}

/** @param {Game} game */
export function outcomeOf(game) {
  if (game.result === "draw") return "Draw";
  if (game.color === null) return game.result ? `${sideOf(game, game.result)} won` : "";
  return game.result === game.color ? "You won" : `${opponentOf(game)} won`;
}

/** @param {Pick<Game, "result" | "reason">} game */
export function reasonOf(game) {
  const loser = titled(game.result === "black" ? "white" : "black");
  if (game.reason === "resignation") return `${loser} resigned.`;
  if (game.reason === "no_moves") return `${loser} has no move left.`;
  return DRAWS[game.reason ?? ""] ?? "";
}

/** @param {import("../../store/game.js").GameState} state */
export function statusOf({ game, reviewed, pending }) {
  if (!game) return "";
  if (reviewed !== null) return "An earlier position";
  if (game.result !== null) return outcomeOf(game);
  if (game.color === null) return `${sideOf(game, game.turn)} to move`;
  return pending === "move" ? `${opponentOf(game)} is thinking…` : "Your move";
}
