// The board with its arrows, and the evaluation bar beside it.

import { linePlayer } from "../../board/line-player.js";
import { opposite, turnOf } from "../../board/notation.js";
import { seatedBoard } from "../../board/seated-board.js";
import { describeMove } from "../../board/speech.js";
import { refresher } from "../../store/refresher.js";
import { settings } from "../../store/settings.js";
import { element } from "../../ui/element.js";
import { titled } from "../../ui/format.js";
import { messageOf } from "../../ui/toast.js";
import { known, RESULTS } from "../library/wording.js";
import { leadOf, leadText, shareOf } from "./lead.js";
import { pathTo } from "./tree.js";

const ARROW_WIDTHS = [0.17, 0.11, 0.075];

/** @param {import("./page.js").Context} context */
export function boardPanel({ study, engine, view, signal }) {
  const { game } = study;
  const bar = element("div", { class: "evaluation-bar", role: "img" });
  const panel = seatedBoard({ onMove: submit, onPrompt: (message) => view.set({ message }) }, bar);
  const { board } = panel;
  const line = linePlayer(board);
  const own = game?.color ?? turnOf(study.root.fen);
  const askRules = refresher(() => study.askRules());
  /** A move that was made on the board is left to finish its hops. */
  let entering = false;

  /** @param {string} move @returns {Promise<boolean>} whether it was made */
  async function submit(move) {
    entering = true;
    try {
      await study.play([move]);
      return true;
    } catch (error) {
      line.restore();
      drawPosition();
      board.showCaptures();
      // The server is sent the whole line, and says which of its moves it refused.
      view.set({ message: messageOf(error).replace(/^Move \d+ of the list: /, "") });
      return false;
    } finally {
      entering = false;
    }
  }

  /** @type {import("./tree.js").TreeNode | null} */
  let shown = null;
  function drawPosition() {
    const { node, position } = study.state;
    if (node !== shown) {
      // A step forward is played out, and announced by the board.
      const isStep = shown !== null && node.parent === shown;
      if (!entering) board.finish();
      line.follow(pathTo(node));
      if (shown && !isStep) {
        board.finish();
        board.announce(
          node.parent && node.move
            ? `After ${describeMove(node.move, node.parent.fen, node.fen)}`
            : "The first position.",
        );
      }
      if (shown && node.comment) board.announce(node.comment);
      shown = node;
      view.set({ message: null });
    }
    board.allow(position?.turn ?? null, position?.legal_moves);
    if (!position) askRules();
  }

  function arrows() {
    const better = study.faults.get(study.state.node)?.better;
    if (better && view.state.pointed === null)
      return [{ move: better.move, color: "var(--series-4)" }];
    const { pointed } = view.state;
    const lines = engine.state.best?.lines ?? [];
    return lines
      .map(({ move }, rank) => ({ move, width: ARROW_WIDTHS[pointed === null ? rank : 0] }))
      .filter((_, rank) => pointed === null || rank === pointed);
  }

  function describe() {
    const { node, position } = study.state;
    const atEnd = game?.moves.length && node === study.played[game.moves.length];
    const result = (atEnd && game.result) || position?.result;
    return result ? RESULTS[result] : `${titled(turnOf(node.fen))} to move`;
  }

  function drawBar() {
    const { best, on } = engine.state;
    const { review, node } = study.state;
    const reviewed = review?.plies[study.played.indexOf(node)];
    const lead = best
      ? leadOf(best.value, best.man_value, best.turn)
      : review && reviewed && leadOf(reviewed.value, review.man_value);
    bar.classList.toggle("idle", lead == null && !on);
    bar.ariaLabel = lead == null ? "No evaluation" : `Black's lead in men: ${leadText(lead)}`;
    // While a search starts, the bar stays where it was.
    if (lead != null || !on) bar.style.setProperty("--share", String(shareOf(lead ?? 0)));
  }

  function drawSurroundings() {
    const { flipped, message } = view.state;
    const bottom = flipped ? opposite(own) : own;
    panel.seat(bottom, (color) => [known(game?.[color] ?? null) ?? titled(color)]);
    board.set({ arrows: arrows() });
    bar.classList.toggle("black-above", bottom === "white");
    drawBar();
    panel.say(describe(), message);
  }

  study.subscribe(drawPosition, signal);
  for (const store of [study, engine, view, settings]) store.subscribe(drawSurroundings, signal);
  return { element: panel.element, submit };
}
