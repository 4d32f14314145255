// The position editor: set pieces up, then analyse or play.

import { getPosition } from "../../api/analysis.js";
import { EditorBoard } from "../../board/editor-board.js";
import { fenBox } from "../../board/fen-box.js";
import { fenOf, piecesOf, START_FEN, turnOf } from "../../board/notation.js";
import { settings } from "../../store/settings.js";
import { Store } from "../../store/store.js";
import { button, choice, field } from "../../ui/controls.js";
import { element, setText } from "../../ui/element.js";
import { titled } from "../../ui/format.js";
import { icon } from "../../ui/icons.js";
import { reportError } from "../../ui/toast.js";
import { askForNewGame } from "../play/new-game.js";

/** @import { Color } from "../../api/types.js" */
/** @import { Tool } from "../../board/editor-board.js" */

const EMPTY_FEN = "B:W:B";
const COLORS = /** @type {Color[]} */ (["black", "white"]);
/** @type {Tool[]} */
const TOOLS = [
  "move",
  ...COLORS.flatMap((color) => [false, true].map((king) => ({ color, king }))),
  "erase",
];

/** @type {import("../../shell/router.js").PageModule["mount"]} */
export function mount(root, parameters, signal) {
  const setup = new Store({ fen: parameters.fen ? EMPTY_FEN : START_FEN, flipped: false });
  const board = new EditorBoard((pieces) =>
    setup.set({ fen: fenOf(pieces, turnOf(setup.state.fen)) }),
  );
  const fen = fenBox((fen) => setup.set({ fen }), signal);
  const turn = choice({
    name: "turn",
    options: COLORS.map((value) => ({ value, label: titled(value) })),
    value: "black",
    onChange: (color) =>
      setup.set({ fen: fenOf(piecesOf(setup.state.fen), /** @type {Color} */ (color)) }),
  });
  const count = element("p", { class: "note", role: "status" });
  const analyse = button("Analyse", openAnalysis, { kind: "primary", icon: "search" });
  const play = button("Play from here", playFromHere, { icon: "run" });

  async function openAnalysis() {
    location.hash = `#/analysis?fen=${(await getPosition({ fen: setup.state.fen })).fen}`;
  }

  function playFromHere() {
    return askForNewGame({ fen: setup.state.fen, moves: [], turn: turnOf(setup.state.fen) });
  }

  setup.subscribe((state) => {
    const pieces = [...piecesOf(state.fen).values()];
    const [black, white] = COLORS.map(
      (color) => pieces.filter((piece) => piece.color === color).length,
    );
    board.show(state.fen);
    board.set({ bottom: state.flipped ? "white" : "black" });
    fen.show(state.fen);
    for (const input of turn.querySelectorAll("input"))
      input.checked = input.value === turnOf(state.fen);
    analyse.disabled = play.disabled = !black || !white;
    setText(
      count,
      `Black has ${black}, White has ${white}.${play.disabled ? " Each side needs a piece." : ""}`,
    );
    if (pieces.length > 0) history.replaceState(null, "", `#/editor?fen=${state.fen}`);
  }, signal);
  settings.subscribe(({ squareNumbers }) => board.set({ numbers: squareNumbers }), signal);
  if (parameters.fen)
    getPosition({ fen: parameters.fen }).then(({ fen }) => setup.set({ fen }), reportError);

  const panel = element(
    "div",
    { class: "card stack" },
    element("h1", {}, "Position editor"),
    field(
      "Tool",
      palette((tool) => board.use(tool)),
    ),
    field("To move", turn),
    element(
      "div",
      { class: "row" },
      button("Usual start", () => setup.set({ fen: START_FEN })),
      button("Clear", () => setup.set({ fen: EMPTY_FEN })),
      button("Flip", () => setup.set({ flipped: !setup.state.flipped }), { icon: "flip" }),
    ),
    fen.element,
    count,
    element("div", { class: "row" }, analyse, play),
  );
  root.append(element("div", { class: "editor" }, board.element, panel));
}

/** @param {(tool: Tool) => void} onChoose */
function palette(onChoose) {
  const labels = TOOLS.map((tool) => {
    const isPiece = typeof tool !== "string";
    const name = isPiece ? `${titled(tool.color)} ${tool.king ? "king" : "man"}` : titled(tool);
    const picture = isPiece
      ? element("span", { class: `disc ${tool.color}${tool.king ? " king" : ""}` })
      : icon(tool === "move" ? "hand" : "trash");
    const attributes = {
      type: "radio",
      name: "tool",
      "aria-label": name,
      checked: tool === "move",
    };
    return element(
      "label",
      { title: name },
      element("input", { ...attributes, onchange: () => onChoose(tool) }),
      picture,
    );
  });
  return element("div", { class: "tabs palette" }, ...labels);
}
