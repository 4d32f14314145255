// Beside the board: the moves, the result, and what the person can do besides moving.

import { pdnUrl } from "../../api/client.js";
import { moveBox } from "../../board/move-box.js";
import { MoveList } from "../../board/move-list.js";
import { reviewControls } from "../../board/review-controls.js";
import { boardTools } from "../../board/tools.js";
import { iconButton } from "../../ui/controls.js";
import { element } from "../../ui/element.js";
import { icon } from "../../ui/icons.js";
import { actions } from "./actions.js";
import { resultPanel } from "./result-panel.js";
import { watchControls } from "./watch-controls.js";

/** @import { Context } from "./page.js" */

/** @param {Context} context @param {(move: string) => Promise<boolean>} submitMove */
export function gamePanel(context, submitMove) {
  const { games, signal } = context;
  const list = new MoveList((ply) => games.review(ply));
  const review = reviewControls((step) => games.review(games.ply + step), signal);
  const hint = element("p", { class: "note first-move" }, "Click or drag a piece to begin.");
  const box = moveBox(submitMove);
  const result = resultPanel(context);

  games.subscribe(({ game, plies }) => {
    list.update(plies, games.ply);
    review.update(games.ply, plies.length - 1);
    hint.hidden = game?.moves.length !== 0 || !games.canMove;
    const wasTyping = box.contains(document.activeElement);
    box.hidden = game?.result != null || game?.source === "exhibition";
    if (wasTyping && box.hidden) result.focus({ preventScroll: true });
  }, signal);

  return element(
    "section",
    { class: "game-panel card", "aria-label": "Game" },
    toolbar(context),
    element("div", { class: "moves" }, hint, list.element),
    review.element,
    element(
      "div",
      { class: "game-actions stack" },
      result,
      box,
      watchControls(context),
      actions(context),
    ),
  );
}

/** @param {Context} context */
function toolbar({ games, view, signal }) {
  const tools = boardTools(() => view.set({ flipped: !view.state.flipped }), signal);
  const analyse = iconButton("search", "Open on the analysis board", () => {
    const { game } = games.state;
    if (game) location.hash = `#/analysis/${game.id}?ply=${games.ply}`;
  });
  const label = "Download as PDN";
  const download = element(
    "a",
    { class: "button quiet", title: label, "aria-label": label },
    icon("download"),
  );
  games.subscribe(({ game }) => {
    download.hidden = !game;
    if (!game) return;
    Object.assign(download, { href: pdnUrl(game.id), download: `crownhead-${game.id}.pdn` });
  }, signal);
  return element("header", { class: "game-toolbar" }, ...tools, analyse, download);
}
