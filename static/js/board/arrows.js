import { svgElement } from "../ui/element.js";
import { placeOf } from "./geometry.js";
import { pathOf } from "./notation.js";

/**
 * An arrow through every hop of a move, in a drawing where a square is one unit wide.
 * @param {import("./state.js").Arrow} arrow @param {import("../api/types.js").Color} bottom
 */
export function drawArrow({ move, color = "var(--series-1)", width = 0.16 }, bottom) {
  const points = pathOf(move).map((square) => {
    const { column, row } = placeOf(square, bottom);
    return [column + 0.5, row + 0.5];
  });
  const [[fromX, fromY], [tipX, tipY]] = points.slice(-2);
  const length = Math.hypot(tipX - fromX, tipY - fromY);
  const [alongX, alongY] = [((tipX - fromX) / length) * width, ((tipY - fromY) / length) * width];
  const [baseX, baseY] = [tipX - 2.6 * alongX, tipY - 2.6 * alongY];
  const shaft = [...points.slice(0, -1), [baseX, baseY]];
  const head = [
    [tipX, tipY],
    [baseX - 1.6 * alongY, baseY + 1.6 * alongX],
    [baseX + 1.6 * alongY, baseY - 1.6 * alongX],
  ];
  const group = svgElement(
    "g",
    {},
    svgElement("polyline", { points: shaft.join(" "), "stroke-width": width }),
    svgElement("polygon", { points: head.join(" ") }),
  );
  group.style.color = color;
  return group;
}
