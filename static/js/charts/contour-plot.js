// Contours of an error over two weights, with paths across them. It is a canvas, so that it can be saved.

import { element } from "../ui/element.js";
import { compact } from "../ui/format.js";
import { theme } from "../ui/theme.js";
import { resolveColor } from "./colors.js";

/** @typedef {[number, number]} Point */
/**
 * @typedef {object} Picture
 * @property {[Point, Point]} ranges across, then up
 * @property {string[]} names of the axes
 * @property {Point[][]} contours innermost first
 * @property {{points: Point[], color: string, opacity: number}[]} paths
 * @property {{point: Point, label: string, filled: boolean}[]} marks
 */

const EDGE = { left: 48, right: 8, top: 8, bottom: 48 };
const TICKS = 5;
/** In views. A canvas drops a line that runs much further out. */
const FURTHEST = 1000;

export class ContourPlot {
  canvas = element("canvas", { class: "contour-plot", role: "img" });
  /** @type {Picture | undefined} */
  #picture;

  /** @param {(point: Point) => void} onPick @param {AbortSignal} signal */
  constructor(onPick, signal) {
    const resizing = new ResizeObserver(() => this.#draw());
    resizing.observe(this.canvas);
    signal.addEventListener("abort", () => resizing.disconnect());
    theme.subscribe(() => this.#draw(), signal);
    this.canvas.addEventListener("click", ({ offsetX, offsetY }) => {
      const shares = [(offsetX - EDGE.left) / this.#side, 1 - (offsetY - EDGE.top) / this.#side];
      if (!this.#picture || shares.some((share) => share < 0 || share > 1)) return;
      const [x, y] = this.#picture.ranges.map(
        ([low, high], axis) => low + shares[axis] * (high - low),
      );
      onPick([x, y]);
    });
  }

  get #side() {
    return this.canvas.clientWidth - EDGE.left - EDGE.right;
  }

  /** @param {Picture} picture */
  update(picture) {
    this.#picture = picture;
    this.#draw();
  }

  #draw() {
    const [picture, side, { canvas }] = [this.#picture, this.#side, this];
    if (!picture || side <= 0) return;
    canvas.width = canvas.height = Math.round(canvas.clientWidth * devicePixelRatio);
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.font = `12px ${getComputedStyle(document.body).fontFamily}`;
    Object.assign(pen, { textBaseline: "middle", lineJoin: "round" });
    /** @param {Point} point @returns {Point} */
    const place = (point) => {
      const [across, up] = picture.ranges.map(
        ([low, high], axis) => (point[axis] - low) / (high - low),
      );
      const shrink = Math.max(1, Math.hypot(across, up) / FURTHEST);
      return [EDGE.left + (side * across) / shrink, EDGE.top + side * (1 - up / shrink)];
    };
    drawAxes(pen, picture, place, side);
    pen.beginPath();
    pen.rect(EDGE.left, EDGE.top, side, side);
    pen.clip();
    drawGround(
      pen,
      picture.contours.map((line) => line.map(place)),
    );
    for (const { points, color, opacity } of picture.paths) {
      pen.globalAlpha = opacity;
      drawPath(pen, points.map(place), color);
    }
    pen.globalAlpha = 1;
    for (const mark of picture.marks) drawMark(pen, place(mark.point), mark);
  }
}

/** @typedef {CanvasRenderingContext2D} Pen */

/** Round numbers within a range. @param {Point} range */
function ticks([low, high]) {
  const power = 10 ** Math.floor(Math.log10((high - low) / TICKS));
  const step =
    power * ([1, 2, 5].find((times) => (high - low) / (times * power) <= TICKS + 1) ?? 10);
  const first = Math.ceil(low / step);
  return Array.from(
    { length: Math.floor(high / step) - first + 1 },
    (_, number) => (first + number) * step,
  );
}

/** @param {Pen} pen @param {Picture} picture @param {(point: Point) => Point} place @param {number} side */
function drawAxes(pen, { ranges: [across, up], names }, place, side) {
  Object.assign(pen, { fillStyle: resolveColor("var(--muted)"), textAlign: "right" });
  for (const y of ticks(up)) pen.fillText(compact(y), EDGE.left - 6, place([across[0], y])[1]);
  pen.textAlign = "center";
  for (const x of ticks(across))
    pen.fillText(compact(x), place([x, up[0]])[0], EDGE.top + side + 12);
  pen.fillText(names[0], EDGE.left + side / 2, EDGE.top + side + 32);
  pen.save();
  pen.rotate(-Math.PI / 2);
  pen.fillText(names[1], -EDGE.top - side / 2, 8);
  pen.restore();
}

/** @param {Pen} pen @param {Point[]} points */
function trace(pen, points) {
  pen.beginPath();
  for (const point of points) pen.lineTo(...point);
}

/** The lower the error, the deeper the tint. @param {Pen} pen @param {Point[][]} contours */
function drawGround(pen, contours) {
  pen.fillStyle = resolveColor("var(--background)");
  pen.fillRect(0, 0, pen.canvas.clientWidth, pen.canvas.clientWidth);
  pen.fillStyle = pen.strokeStyle = resolveColor("var(--accent)");
  for (const line of contours) {
    trace(pen, line);
    pen.globalAlpha = 0.035;
    pen.fill();
    pen.globalAlpha = 0.3;
    pen.stroke();
  }
  pen.globalAlpha = 1;
}

/** @param {Pen} pen @param {Point[]} points @param {string} color */
function drawPath(pen, points, color) {
  pen.fillStyle = pen.strokeStyle = resolveColor(color);
  pen.lineWidth = 1.25;
  trace(pen, points);
  pen.stroke();
  for (const [x, y] of points) pen.fillRect(x - 1.5, y - 1.5, 3, 3);
}

/** @param {Pen} pen @param {Point} point @param {{label: string, filled: boolean}} mark */
function drawMark(pen, [x, y], { label, filled }) {
  const [ink, paper] = ["var(--ink)", "var(--surface)"].map(resolveColor);
  Object.assign(pen, { fillStyle: filled ? ink : paper, strokeStyle: ink, lineWidth: 1.5 });
  pen.beginPath();
  pen.arc(x, y, 4, 0, 2 * Math.PI);
  pen.fill();
  pen.stroke();
  // Above or below, so that an agent at the optimum can be read.
  const line = filled ? y + 15 : y - 14;
  Object.assign(pen, { fillStyle: ink, strokeStyle: paper, lineWidth: 3 });
  pen.strokeText(label, x, line);
  pen.fillText(label, x, line);
}
