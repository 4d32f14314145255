// Stored games in words.

/** @import { Game, Source } from "../../api/types.js" */

/** @type {Record<Source, string>} */
export const SOURCES = {
  play: "Your game",
  import: "Imported",
  problem: "Problem",
  analysis: "Analysis",
  friends: "Two people",
  exhibition: "Two agents",
  run: "Training",
};

export const RESULTS = {
  black: "Black won",
  white: "White won",
  draw: "Draw",
  unfinished: "Unfinished",
};

/** PDN writes what is unknown as `?` or `????.??.??`. @param {string | null} value */
export function known(value) {
  return value && /[^?.\s-]/.test(value) ? value : null;
}

/** @param {Pick<Game, "id" | "source" | "black" | "white" | "event">} game */
export function titleOf(game) {
  const [black, white] = [known(game.black), known(game.white)];
  if (black && white) return `${black} – ${white}`;
  return (
    known(game.event) ??
    black ??
    white ??
    `${game.source === "problem" ? "Problem" : "Game"} ${game.id}`
  );
}
