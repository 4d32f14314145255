// b and Successor(b), side by side.

import { Board } from "../../../board/board.js";
import { opposite } from "../../../board/notation.js";
import { featureColor } from "../../../charts/colors.js";
import { button } from "../../../ui/controls.js";
import { element, setChildren } from "../../../ui/element.js";
import { counted, titled } from "../../../ui/format.js";
import { typeset } from "../notation.js";
import { note } from "../parts.js";

/** @import { InspectedStep } from "../../../api/lab-types.js" */

/** @param {import("./page.js").Context} context */
export function boardsCard({ view, goToPly, signal }) {
  const [before, after] = ["b", "Successor(b)"].map((label) => {
    const [board, title, caption] = [new Board({ label }), element("h2"), note()];
    return {
      board,
      title,
      caption,
      element: element("div", { class: "stack" }, title, board.element, caption),
    };
  });
  const follow = button("Go on to the successor", () => goToPly(view.state.shown.ply + 2), {
    icon: "next",
  });
  /** @type {InspectedStep | undefined} */
  let drawn;

  /** @param {InspectedStep} step */
  function draw({ fen, successor_fen, turn, moves, ply, target }) {
    const [side, other] = [titled(turn), titled(opposite(turn))];
    const isLast = target.successor_target === null;
    before.board.show(fen);
    after.board.show(successor_fen, moves.at(-1));
    before.board.set({
      bottom: turn,
      numbers: true,
      arrows: moves.map((move, place) => ({ move, color: place ? "#9e3d00" : "#123d2e" })),
    });
    after.board.set({ bottom: turn, numbers: true });
    const isEnd = target.method === "result" || moves.length < 2;
    setChildren(before.title, ...typeset("The position b"));
    setChildren(after.title, ...typeset(isEnd ? "The end of the game" : "Successor(b)"));
    const [own, reply] = moves.map((move) => move.replace("-", "-\u2060"));
    const played =
      moves.length === 0
        ? ""
        : ` It played ${own}${reply ? `, and ${other} replied ${reply}` : ""}.`;
    setChildren(before.caption, `${side} is to move, after ${counted(ply, "move")}.${played}`);
    const meaning = isEnd
      ? `${side} never moves again, so b has no successor.`
      : `The next position with ${side} to move: after its own move and the reply.`;
    setChildren(after.caption, ...typeset(meaning));
    follow.disabled = isLast;
  }

  view.subscribe(({ shown, feature }) => {
    if (shown !== drawn) draw(shown);
    drawn = shown;
    const term = shown.terms.find(({ name }) => name === feature);
    before.board.set({
      highlights: term ? [{ squares: term.squares, color: featureColor(term.name) }] : [],
    });
  }, signal);
  after.element.append(follow);
  return element("section", { class: "card two-boards" }, before.element, after.element);
}
