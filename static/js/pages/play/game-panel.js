// Beside the board: the moves, the result, and what the person can do besides moving.

import { createGame, pdnUrl } from "../../api/client.js";
import { moveBox } from "../../board/move-box.js";
import { MoveList } from "../../board/move-list.js";
import { reviewControls } from "../../board/review-controls.js";
import { settings } from "../../store/settings.js";
import { button, iconButton } from "../../ui/controls.js";
import { confirmDialog } from "../../ui/dialog.js";
import { element, setText } from "../../ui/element.js";
import { icon } from "../../ui/icons.js";
import { goToGame } from "./find-game.js";
import { askForNewGame } from "./new-game.js";
import { opponentOf, outcomeOf, reasonOf } from "./wording.js";

/** @import { Context } from "./page.js" */

/** @param {Context} context @param {(move: string) => Promise<boolean>} submitMove */
export function gamePanel(context, submitMove) {
  const { games, signal } = context;
  const list = new MoveList((ply) => games.review(ply));
  const review = reviewControls((step) => games.review(games.ply + step), signal);
  const hint = element("p", { class: "note first-move" }, "Click or drag a piece to begin.");
  const box = moveBox(submitMove);

  games.subscribe(({ game, plies }) => {
    list.update(plies, games.ply);
    review.update(games.ply, plies.length - 1);
    hint.hidden = game?.moves.length !== 0 || game.result !== null;
    box.hidden = game?.result != null;
  }, signal);

  return element(
    "section",
    { class: "game-panel card", "aria-label": "Game" },
    toolbar(context),
    element("div", { class: "moves" }, hint, list.element),
    review.element,
    element("div", { class: "game-actions stack" }, result(context), box, actions(context)),
  );
}

/** @param {Context} context */
function toolbar({ games, view, signal }) {
  const flip = iconButton("flip", "Flip the board", () =>
    view.set({ flipped: !view.state.flipped }),
  );
  const numbers = iconButton("numbers", "Square numbers", () =>
    settings.set({ squareNumbers: !settings.state.squareNumbers }),
  );
  const label = "Download as PDN";
  const download = element(
    "a",
    { class: "button quiet", title: label, "aria-label": label },
    icon("download"),
  );
  const title = element("h2", {}, "Moves");
  settings.subscribe(({ squareNumbers }) => {
    numbers.ariaPressed = String(squareNumbers);
  }, signal);
  games.subscribe(({ game }) => {
    download.hidden = !game;
    if (!game) return;
    Object.assign(download, { href: pdnUrl(game.id), download: `crownhead-${game.id}.pdn` });
  }, signal);
  return element("header", { class: "game-toolbar" }, title, flip, numbers, download);
}

/** @param {Context} context */
function result({ games, signal }) {
  const outcome = element("h3");
  const reason = element("p", { class: "note" });
  const again = button("Play again", playAgain, { kind: "primary" });
  const panel = element("div", { class: "result" }, element("div", {}, outcome, reason), again);

  async function playAgain() {
    const { game } = games.state;
    if (!game?.agent || !game.color || !game.level) return askForNewGame();
    const { agent, color, level, version } = game;
    goToGame(await createGame({ agent, color, level, version }));
  }

  games.subscribe(({ game }) => {
    panel.hidden = !game?.result;
    if (!game?.result) return;
    setText(outcome, outcomeOf(game));
    setText(reason, reasonOf(game));
  }, signal);
  return panel;
}

/** @param {Context} context */
function actions({ games, view, signal }) {
  const takeback = button("Take back", takeBack, { kind: "quiet", icon: "takeback" });
  const draw = button("Offer draw", offerDraw, { kind: "quiet", icon: "draw" });
  const resign = button("Resign", giveUp, { kind: "quiet", icon: "resign" });
  const newGame = button("New game", askForNewGame, { icon: "plus" });

  async function takeBack() {
    if (games.state.pending) return;
    const game = await games.act("takeback");
    if (game.id !== games.state.game?.id) goToGame(game);
  }

  async function offerDraw() {
    if (games.state.pending) return;
    const game = await games.act("draw");
    if (game.draw_declined) view.set({ message: `${opponentOf(game)} declines the draw.` });
  }

  async function giveUp() {
    const sure = await confirmDialog("Resign this game?", "It will count as a loss.", "Resign");
    if (sure) await games.act("resign");
  }

  games.subscribe(({ game, plies }) => {
    const agentOpened = (game?.turn === game?.color) === (plies.length % 2 === 0);
    takeback.disabled = !game?.color || game.moves.length <= (agentOpened ? 1 : 0);
    draw.disabled = resign.disabled = game?.result !== null;
    newGame.disabled = !game;
  }, signal);
  return element("div", { class: "action-grid" }, takeback, draw, resign, newGame);
}
