// Black's lead through the game: Black's part rises from below, as in the bar beside the board.

import { element, svgElement } from "../../ui/element.js";
import { leadOf, leadText, shareOf } from "./lead.js";

/** @param {import("../../api/analysis.js").Review} review @param {(ply: number) => void} onChoose */
export function reviewGraph({ plies, man_value }, onChoose) {
  const last = plies.length - 1;
  const leads = plies.map(({ value }) => leadOf(value, man_value));
  const points = leads.map((lead, ply) => [(100 * ply) / last, 96 - 92 * shareOf(lead)]);
  const area = svgElement(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" },
    svgElement("polygon", { points: `0,100 ${points.join(" ")} 100,100` }),
    svgElement("line", { x1: 0, x2: 100, y1: 50, y2: 50 }),
  );
  const dots = plies.flatMap(({ judgement }, ply) => {
    if (!judgement) return [];
    const dot = element("span", { class: `dot ${judgement}` });
    Object.assign(dot.style, { left: `${points[ply][0]}%`, top: `${points[ply][1]}%` });
    return dot;
  });
  const cursor = element("span", { class: "ply-cursor" });
  // An unseen slider over the picture brings dragging, the keyboard and a screen reader's words.
  const slider = element("input", {
    type: "range",
    min: 0,
    max: last,
    "aria-label": "Evaluation through the game",
    oninput: ({ target }) => onChoose(target.valueAsNumber),
  });
  return {
    element: element("div", { class: "review-graph" }, area, cursor, ...dots, slider),
    /** @param {number} ply where the board's line leaves the game, if it does */
    show(ply) {
      slider.valueAsNumber = ply;
      slider.ariaValueText = `${plies[ply].move ?? "Start"}, ${leadText(leads[ply])}`;
      cursor.style.left = `${points[ply][0]}%`;
    },
  };
}
