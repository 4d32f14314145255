// Boards as pictures of weights. They are canvases, so that they can be saved. Black is below.

import { placeOf, SQUARES } from "../board/geometry.js";
import { piecesOf } from "../board/notation.js";
import { element } from "../ui/element.js";
import { resolveColor } from "./colors.js";

const SIZE = 640;
const SIDE = SIZE / 8;
const FADED_SQUARE = "color-mix(in srgb, var(--square-dark) 16%, var(--square-light))";

/** @type {Map<string, Promise<HTMLImageElement>>} */
const images = new Map();

/**
 * Each square shaded by how far its value is from the mean.
 * @param {Map<number, number>} values by square @param {string} label
 */
export function heatPicture(values, label) {
  const numbers = [...values.values()];
  const mean = numbers.reduce((sum, value) => sum + value, 0) / numbers.length;
  const reach = Math.max(...numbers.map((value) => Math.abs(value - mean))) || 1;
  const words = [...values].map(([square, value]) => `${square}: ${value.toFixed(1)}`).join(", ");
  const { canvas, pen, paint } = blankBoard(`${label}, by square. ${words}`, "var(--background)");
  Object.assign(pen, { textAlign: "center", textBaseline: "middle" });
  pen.font = `600 ${SIDE * 0.3}px ${getComputedStyle(document.body).fontFamily}`;
  const ink = resolveColor("var(--ink)");
  for (const square of SQUARES) {
    const value = values.get(square);
    const lead = ((value ?? mean) - mean) / reach;
    const tint = `var(--series-${lead > 0 ? 1 : 2}) ${Math.round(62 * Math.abs(lead))}%`;
    const [left, top] = paint(square, resolveColor(`color-mix(in srgb, ${tint}, var(--line))`));
    pen.fillStyle = ink;
    const text = value?.toFixed(1).replace("-", "\u2212") ?? "";
    pen.fillText(text, left + SIDE / 2, top + SIDE / 2, SIDE - 8);
  }
  return canvas;
}

/** @param {string} fen @param {number[]} window the squares that the pattern covers */
export async function patternPicture(fen, window) {
  const pieces = [...piecesOf(fen)].map(([square, { color, king }]) => ({
    square,
    name: `${color}-${king ? "king" : "man"}`,
  }));
  const words = pieces.map(({ square, name }) => `${name} on ${square}`).join(", ") || "empty";
  const { canvas, pen, paint } = blankBoard(
    `Squares ${window.join(", ")}: ${words}`,
    "var(--square-light)",
  );
  const [inside, outside] = ["var(--square-dark)", FADED_SQUARE].map(resolveColor);
  for (const square of SQUARES) paint(square, window.includes(square) ? inside : outside);
  for (const { square, name } of pieces) {
    pen.drawImage(await pieceImage(name), ...paint(square, inside), SIDE, SIDE);
  }
  return canvas;
}

/** @param {string} label @param {string} ground */
function blankBoard(label, ground) {
  const canvas = element("canvas", { width: SIZE, height: SIZE, role: "img", "aria-label": label });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = resolveColor(ground);
  pen.fillRect(0, 0, SIZE, SIZE);
  /** @param {number} square @param {string} color @returns {[number, number]} its corner */
  function paint(square, color) {
    const { column, row } = placeOf(square, "black");
    pen.fillStyle = color;
    pen.fillRect(column * SIDE, row * SIDE, SIDE, SIDE);
    return [column * SIDE, row * SIDE];
  }
  return { canvas, pen, paint };
}

/** @param {string} name */
function pieceImage(name) {
  let loaded = images.get(name);
  if (!loaded) {
    const image = element("img", { src: `images/${name}.svg` });
    loaded = image.decode().then(() => image);
    images.set(name, loaded);
  }
  return loaded;
}
