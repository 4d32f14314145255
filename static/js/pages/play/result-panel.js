// How the game ended, the score against this opponent, and what to do next.

import { continueGame, createGame, listStandings, startRematch } from "../../api/client.js";
import { START_FEN } from "../../board/notation.js";
import { refresher } from "../../store/refresher.js";
import { settings } from "../../store/settings.js";
import { button, linkButton } from "../../ui/controls.js";
import { element, setText } from "../../ui/element.js";
import { goToGame } from "./find-game.js";
import { outcomeOf, reasonOf } from "./wording.js";

/** @import { Game } from "../../api/types.js" */

/** @param {import("./page.js").Context} context */
export function resultPanel({ games, signal }) {
  const outcome = element("h2");
  const reason = element("p", { class: "note" });
  const record = element("a", { class: "note", href: "#/record", hidden: true });
  const again = button("Play again", () => follow(sameAgain), { kind: "primary" });
  const rematch = button("Rematch", () => follow((game) => startRematch(game.id)));
  const review = linkButton("Review", "#/analysis");
  rematch.title = "The same opening, with colours swapped";
  const panel = element(
    "div",
    { class: "result", tabindex: -1 },
    element("div", {}, outcome, reason, record),
    element("div", { class: "result-actions" }, again, rematch, review),
  );

  /** @param {(game: Game) => Promise<Game>} start */
  async function follow(start) {
    if (games.state.game) goToGame(await start(games.state.game));
  }

  const showRecord = refresher(async () => {
    const { items } = await listStandings();
    const { game } = games.state;
    const found =
      game?.color && items.find((it) => it.agent === game.agent && it.level === game.level);
    record.hidden = !found;
    if (found) setText(record, `Won ${found.wins}, drawn ${found.draws}, lost ${found.losses}`);
  });

  /** @type {Game | null} */
  let shown = null;
  games.subscribe(({ game }) => {
    panel.hidden = !game?.result;
    if (!game?.result || game === shown) return;
    shown = game;
    setText(outcome, outcomeOf(game));
    setText(reason, reasonOf(game));
    again.hidden = game.source !== "play";
    rematch.classList.toggle("primary", again.hidden);
    review.href = `#/analysis/${game.id}?review=1`;
    showRecord();
  }, signal);
  return panel;
}

/** The same opponent and colour. A set-up is tried again; a random ballot is drawn afresh. @param {Game} game */
function sameAgain(game) {
  const { agent, color, level, version, given_plies: ply } = game;
  const isPractice = game.start_fen !== START_FEN || (ply > 0 && !game.learn);
  if (isPractice || !agent || !color || !level) return continueGame(game.id, { ply });
  const opening =
    settings.state.ballot === "random" ? "random" : game.moves.slice(0, ply).join(" ");
  return createGame({ agent, color, level, version, ballot: ply > 0 ? opening : undefined });
}
