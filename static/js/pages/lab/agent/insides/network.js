// A network, drawn and as numbers: features, hidden units, and V.

import { signColor } from "../../../../charts/colors.js";
import { svgElement } from "../../../../ui/element.js";
import { signed, titled } from "../../../../ui/format.js";
import { table } from "../../parts.js";

/** @import { Network } from "../../../../api/design-tree.js" */

const COLUMNS = { features: 140, units: 275, output: 360 };
const WIDTH = 380;
const LEAST_HEIGHT = 260;
const LINE = 17;

/** @type {import("./card.js").View<Network>} */
export const NETWORK = {
  title: "Its network",
  path: "network",
  about:
    "Each hidden unit squashes its own weighted sum of the features, and V(b) is a weighted sum of the units. Blue weights are above zero and orange ones below; thicker is larger.",
  draw({ units }) {
    const [, rows] = NETWORK.sheet({ units });
    const cells = rows.map(([name, ...weights]) => [
      titled(String(name)),
      ...weights.map((weight) => signed(Number(weight))),
    ]);
    return [
      diagram(units),
      table("Weights of the units", ["Unit", ...units.map((_, place) => String(place + 1))], cells),
    ];
  },
  sheet: ({ units }) => [
    ["weight", ...units.map((_, place) => `unit_${place + 1}`)],
    [
      ...Object.keys(units[0].inputs).map((name) => [
        name,
        ...units.map(({ inputs }) => inputs[name]),
      ]),
      ["output", ...units.map(({ output }) => output)],
    ],
  ],
};

/** @param {Network["units"]} units */
function diagram(units) {
  const names = Object.keys(units[0].inputs);
  const height = Math.max(LEAST_HEIGHT, LINE * names.length);
  /** @param {number} place @param {unknown[]} column */
  const level = (place, column) => (height * (place + 0.5)) / column.length;
  const inward = units.flatMap(({ inputs }, unit) =>
    names.map((name, place) => ({
      weight: inputs[name],
      y1: level(place, names),
      y2: level(unit, units),
    })),
  );
  const outward = units.map(({ output }, unit) => ({
    weight: output,
    y1: level(unit, units),
    y2: height / 2,
  }));
  return svgElement(
    "svg",
    {
      viewBox: `0 0 ${WIDTH} ${height}`,
      role: "img",
      "aria-label": "The network. The table has its weights.",
    },
    ...wires(inward, COLUMNS.features, COLUMNS.units),
    ...wires(outward, COLUMNS.units, COLUMNS.output),
    ...names.map((name, place) =>
      svgElement(
        "text",
        { x: COLUMNS.features - 6, y: level(place, names), "text-anchor": "end" },
        titled(name),
      ),
    ),
    ...units.flatMap((_, unit) => node(COLUMNS.units, level(unit, units), String(unit + 1))),
    ...node(COLUMNS.output, height / 2, "V"),
  );
}

/** @param {{weight: number, y1: number, y2: number}[]} layer @param {number} x1 @param {number} x2 */
function wires(layer, x1, x2) {
  const largest = Math.max(...layer.map(({ weight }) => Math.abs(weight))) || 1;
  return layer.map(({ weight, y1, y2 }) => {
    const size = Math.abs(weight) / largest;
    const wire = svgElement("line", {
      x1,
      y1,
      x2,
      y2,
      "stroke-width": 0.4 + 2.6 * size,
      opacity: 0.2 + 0.7 * size,
    });
    wire.style.stroke = signColor(weight);
    return wire;
  });
}

/** @param {number} x @param {number} y @param {string} label */
function node(x, y, label) {
  return [
    svgElement("circle", { cx: x, cy: y, r: 12 }),
    svgElement("text", { x, y, "text-anchor": "middle" }, label),
  ];
}
