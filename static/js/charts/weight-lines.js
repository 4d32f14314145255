import { titled } from "../ui/format.js";
import { featureColor } from "./colors.js";

/** @param {Record<string, number[]>} weights by feature @returns {import("./line-chart.js").Series[]} */
export function weightLines(weights) {
  return Object.entries(weights).map(([name, values]) => ({
    name,
    label: titled(name),
    color: featureColor(name),
    values,
  }));
}
