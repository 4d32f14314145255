// The game on the board: its moves, its players and its state.

import { ApiError } from "../../api/http.js";
import { linePlayer } from "../../board/line-player.js";
import { opposite, START_FEN } from "../../board/notation.js";
import { seatedBoard } from "../../board/seated-board.js";
import { soundOfEnd } from "../../board/sounds.js";
import { featureColor } from "../../charts/colors.js";
import { server } from "../../store/server.js";
import { settings } from "../../store/settings.js";
import { element } from "../../ui/element.js";
import { messageOf } from "../../ui/toast.js";
import { nameOf, statusOf } from "./wording.js";

/** @param {import("./page.js").Context} context */
export function boardPanel({ games, view, signal }) {
  const compiling = element(
    "div",
    { class: "compiling card", role: "status" },
    element("h2", {}, "Compiling the engine…"),
    element("p", { class: "note" }, "The first start takes up to half a minute."),
  );
  const panel = seatedBoard(
    { onMove: submit, onPrompt: (message) => view.set({ message }) },
    compiling,
  );
  const { board } = panel;
  const line = linePlayer(board);

  /** @param {string} move @returns {Promise<boolean>} whether it was made */
  async function submit(move) {
    if (games.state.pending) return false;
    view.set({ message: null });
    try {
      await games.move(move);
      return true;
    } catch (error) {
      line.restore();
      if (error instanceof ApiError && error.code === "illegal_move") board.showCaptures();
      view.set({ message: messageOf(error) });
      return false;
    }
  }

  let shown = games.state;
  function drawPosition() {
    const { game, plies, reviewed } = games.state;
    if (game) {
      const newGame = game.id !== shown.game?.id;
      // When the agent opens, its move is seen being made.
      if (newGame && plies.length === 2) line.follow(plies.slice(0, 1));
      if (!newGame && game.result && !shown.game?.result) soundOfEnd();
      if (reviewed !== shown.reviewed) board.finish();
      line.follow(plies.slice(0, games.ply + 1));
      board.allow(games.canMove ? game.turn : null, games.canMove ? game.legal_moves : []);
    }
    const changed = game !== shown.game || reviewed !== shown.reviewed;
    shown = games.state;
    if (changed) view.set({ message: null, hint: null });
  }

  function drawSurroundings() {
    const { game } = games.state;
    const { flipped, feature, featureSquares, message, hint } = view.state;
    const own = game?.color ?? "black";
    panel.seat(flipped ? opposite(own) : own, (color) =>
      game
        ? [nameOf(game, color), detailsOf(game, color)]
        : [color === own ? "You" : settings.state.agent],
    );
    board.set({
      arrows: hint && games.canMove ? [{ move: hint }] : [],
      highlights: feature ? [{ squares: featureSquares, color: featureColor(feature) }] : [],
    });
    panel.say(hint && games.canMove ? `Hint: ${hint}` : statusOf(games.state), message);
    panel.status.classList.toggle("your-move", games.canMove);
    compiling.hidden = !server.state.compiling;
  }

  board.show(START_FEN);
  games.subscribe(drawPosition, signal);
  for (const store of [games, view, settings, server]) store.subscribe(drawSurroundings, signal);
  return { element: panel.element, submit };
}

/** @param {import("../../api/types.js").Game} game @param {import("../../api/types.js").Color} color */
function detailsOf(game, color) {
  if (game.source === "friends" || color === game.color) return "";
  const isRival = game.source === "exhibition" && color === "white";
  const number = isRival ? game.rival_level : game.level;
  const level = server.state.levels.find(({ level }) => level === number);
  const details = [
    !isRival && game.version !== null && `version ${game.version}`,
    level && `level ${level.level} · ${level.name}`,
  ];
  return details.filter(Boolean).join(" · ");
}
