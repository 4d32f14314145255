// A chart as a picture that stands alone: its title, its panels and its legend.

import { element } from "../ui/element.js";
import { fileName } from "../ui/format.js";
import { resolveColor } from "./colors.js";
import { pictureOf } from "./html-picture.js";

/** @typedef {{canvas: HTMLCanvasElement, caption?: string}} Panel */
/** @typedef {{image: CanvasImageSource, width: number, height: number, caption?: string}} Picture */
/** @typedef {{label: string, color: string}} Key */

const MARGIN = 20;
const LINE = 22;
const LEGEND_COLUMN = 190;
const MOST_COLUMNS = 6;
const MOST_SHARPNESS = 2;

/**
 * @param {string} title also names the file
 * @param {Panel[]} panels on the page
 * @param {Key[]} [legend]
 */
export function savePng(title, panels, legend = []) {
  const pictures = panels.map(({ canvas, caption }) => ({
    image: canvas,
    width: canvas.clientWidth,
    height: canvas.clientHeight,
    caption,
  }));
  const sharpness = Math.min(panels[0].canvas.width / pictures[0].width, MOST_SHARPNESS);
  saveSheet(title, pictures, legend, sharpness);
}

/** For a figure that is no canvas. @param {string} title @param {HTMLElement} figure */
export async function saveAsShown(title, figure) {
  saveSheet(title, [await pictureOf(figure)], [], MOST_SHARPNESS);
}

/** @param {string} title @param {Picture[]} panels @param {Key[]} legend @param {number} sharpness */
function saveSheet(title, panels, legend, sharpness) {
  const wide = Math.max(...panels.map(({ width }) => width));
  const tall = Math.max(...panels.map(({ height }) => height));
  const pitch = tall + (panels.some(({ caption }) => caption) ? 2 * LINE : MARGIN / 2);
  const columns = Math.min(panels.length, MOST_COLUMNS);
  const width = columns * (wide + MARGIN) + MARGIN;
  const legendTop = 3 * MARGIN + Math.ceil(panels.length / columns) * pitch;
  const perRow = Math.max(1, Math.floor((width - MARGIN) / LEGEND_COLUMN));
  const height = legendTop + Math.ceil(legend.length / perRow) * LINE;
  const sheet = element("canvas", {
    width: Math.round(sharpness * width),
    height: Math.round(sharpness * height),
  });
  const pen = /** @type {CanvasRenderingContext2D} */ (sheet.getContext("2d"));
  const { fontFamily } = getComputedStyle(document.body);
  const ink = resolveColor("var(--ink)");
  pen.scale(sharpness, sharpness);
  pen.fillStyle = resolveColor("var(--surface)");
  pen.fillRect(0, 0, width, height);
  Object.assign(pen, { fillStyle: ink, font: `600 15px ${fontFamily}`, textBaseline: "top" });
  pen.fillText(title, MARGIN, MARGIN, width - 2 * MARGIN);
  Object.assign(pen, { font: `12px ${fontFamily}`, textAlign: "center" });
  panels.forEach(({ image, width, height, caption = "" }, number) => {
    const left = MARGIN + (number % columns) * (wide + MARGIN);
    const top = 2.5 * MARGIN + Math.floor(number / columns) * pitch;
    pen.drawImage(image, left, top, width, height);
    pen.fillText(caption, left + width / 2, top + height + 6, wide);
  });
  pen.textAlign = "left";
  legend.forEach(({ label, color }, number) => {
    const left = MARGIN + (number % perRow) * LEGEND_COLUMN;
    const top = legendTop + Math.floor(number / perRow) * LINE - 8;
    pen.fillStyle = resolveColor(color);
    pen.fillRect(left, top + 4, 14, 4);
    pen.fillStyle = ink;
    pen.fillText(label, left + 20, top, LEGEND_COLUMN - 28);
  });
  const download = fileName(title, "png");
  element("a", { href: sheet.toDataURL("image/png"), download }).click();
}
