import { svgElement } from "./element.js";

// Strokes on a 24 by 24 grid.
const PATHS = {
  first: "M6 6v12M17 6l-6 6 6 6",
  previous: "M15 6l-6 6 6 6",
  next: "M9 6l6 6-6 6",
  last: "M18 6v12M7 6l6 6-6 6",
  flip: "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
  numbers: "M10 4L8 20M16 4l-2 16M5 9h15M4 15h15",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  takeback: "M9 5L4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
  draw: "M5 9h14M5 15h14",
  resign: "M6 21V4M6 5h12l-3 4 3 4H6",
  plus: "M12 5v14M5 12h14",
  run: "M7 5l12 7-12 7z",
  stop: "M6 6h12v12H6z",
  moon: "M20 14a8.3 8.3 0 1 1-10-10 7 7 0 0 0 10 10z",
  sun: "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M17.6 17.6L19 19M5 19l1.4-1.4M17.6 6.4L19 5",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svgElement("svg", attributes, svgElement("path", { d: PATHS[name] }));
}
