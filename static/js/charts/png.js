// A chart as a picture that stands alone: its title, its canvases and its legend.

import { element } from "../ui/element.js";
import { resolveColor } from "./colors.js";

/** @typedef {{canvas: HTMLCanvasElement, caption: string}} Panel */

const MARGIN = 20;
const LINE = 22;
const LEGEND_COLUMN = 190;
const MOST_COLUMNS = 6;
const MOST_SHARPNESS = 2;

/**
 * @param {string} title also names the file
 * @param {Panel[]} panels all of one size
 * @param {{label: string, color: string}[]} [legend]
 */
export function savePng(title, panels, legend = []) {
  const { clientWidth: wide, clientHeight: tall } = panels[0].canvas;
  const sharpness = Math.min(panels[0].canvas.width / wide, MOST_SHARPNESS);
  const columns = Math.min(panels.length, MOST_COLUMNS);
  const width = columns * (wide + MARGIN) + MARGIN;
  const legendTop = 3 * MARGIN + Math.ceil(panels.length / columns) * (tall + 2 * LINE);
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
  panels.forEach(({ canvas, caption }, number) => {
    const left = MARGIN + (number % columns) * (wide + MARGIN);
    const top = 2.5 * MARGIN + Math.floor(number / columns) * (tall + 2 * LINE);
    pen.drawImage(canvas, left, top, wide, tall);
    pen.fillText(caption, left + wide / 2, top + tall + 6, wide);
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
  const download = `${title.toLowerCase().replace(/\W+/g, "-")}.png`;
  element("a", { href: sheet.toDataURL("image/png"), download }).click();
}
