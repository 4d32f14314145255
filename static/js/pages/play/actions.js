// What the person can do besides moving.

import { getHint } from "../../api/client.js";
import { button, choice, field } from "../../ui/controls.js";
import { confirmDialog, formDialog } from "../../ui/dialog.js";
import { element } from "../../ui/element.js";
import { goToGame } from "./find-game.js";
import { nameOf, opponentOf } from "./wording.js";

/** @import { Color, Game } from "../../api/types.js" */

/** @param {import("./page.js").Context} context */
export function actions({ games, view, signal }) {
  const hint = button("Hint", showHint, { kind: "quiet", icon: "hint" });
  const takeback = button("Take back", takeBack, { kind: "quiet", icon: "takeback" });
  const draw = button("Offer draw", offerDraw, { kind: "quiet", icon: "draw" });
  const resign = button("Resign", giveUp, { kind: "quiet", icon: "resign" });
  const newGame = button("New game", async () => (await import("./new-game.js")).askForNewGame(), {
    icon: "plus",
  });
  hint.title = "A game with a hint does not count towards your rating";

  async function showHint() {
    const { game, pending } = games.state;
    if (!game || pending) return;
    games.review(Infinity);
    const { move } = await getHint(game.id);
    const now = games.state.game;
    if (now?.id === game.id && now.fen === game.fen) view.set({ hint: move, message: null });
  }

  async function takeBack() {
    if (games.state.pending) return;
    const game = await games.act("takeback");
    if (game.id !== games.state.game?.id) goToGame(game);
  }

  async function offerDraw() {
    if (games.state.pending) return;
    const atOneScreen = games.state.game?.source === "friends";
    if (atOneScreen && !(await confirmDialog("A draw?", "Both players must agree.", "Agree")))
      return;
    const game = await games.act("draw");
    if (game.draw_declined) view.set({ message: `${opponentOf(game)} declines the draw.` });
  }

  async function giveUp() {
    const { game } = games.state;
    if (game?.source === "friends")
      return askWhoResigns(game, (color) => games.act("resign", color));
    const sure = await confirmDialog("Resign this game?", "It will count as a loss.", "Resign");
    if (sure) await games.act("resign");
  }

  games.subscribe(({ game }) => {
    const watching = game?.source === "exhibition";
    takeback.hidden = watching;
    takeback.disabled =
      !game || game.moves.length - (game.turn === game.color ? 2 : 1) < game.given_plies;
    for (const control of [hint, draw, resign]) {
      control.hidden = watching || game?.result != null;
      control.disabled = !game;
    }
    newGame.disabled = !game;
  }, signal);
  return element("div", { class: "action-grid" }, hint, takeback, draw, resign, newGame);
}

/** @param {Game} game @param {(color: Color) => Promise<unknown>} resign */
function askWhoResigns(game, resign) {
  const colors = /** @type {Color[]} */ (["black", "white"]);
  const options = colors.map((value) => ({ value, label: nameOf(game, value) }));
  return formDialog({
    title: "Resign this game?",
    body: [field("Who resigns", choice({ name: "color", options, value: game.turn }))],
    action: "Resign",
    submit: (form) => resign(/** @type {Color} */ (form.get("color"))),
  });
}
