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
  pause: "M8 5v14M16 5v14",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  paste: "M9 3h6v4H9zM9 5H6v16h12V5h-3",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  close: "M6 6l12 12M18 6L6 18",
  edit: "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
  save: "M7 4h10v16l-5-4-5 4z",
  promote: "M12 19V5M6 11l6-6 6 6",
  comment: "M4 5h16v11H10l-4 4v-4H4z",
  hint: "M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
  search: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15.5 15.5L20 20",
  graph: "M4 4v16h16M7 15l4-5 3 3 5-6",
  hand: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
  sound: "M4 10v4h3l5 4V6l-5 4zM16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12",
  muted: "M4 10v4h3l5 4V6l-5 4zM16 10l4 4M20 10l-4 4",
  moon: "M20 14a8.3 8.3 0 1 1-10-10 7 7 0 0 0 10 10z",
  sun: "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M17.6 17.6L19 19M5 19l1.4-1.4M17.6 6.4L19 5",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svgElement("svg", attributes, svgElement("path", { d: PATHS[name] }));
}
