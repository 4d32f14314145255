// A few figures as a table with a bar in each row.

import { element } from "../ui/element.js";
import { signColor } from "./colors.js";

/** @import { Child } from "../ui/element.js" */
/** @typedef {{label: Child, value: number, figure: string, color?: string}} Bar */

/** @param {string} label @param {Bar[]} bars @param {number} [full] the value of a full bar */
export function barTable(label, bars, full) {
  const scale = full ?? (Math.max(...bars.map(({ value }) => Math.abs(value))) || 1);
  const rows = bars.map(({ label, value, figure, color }) => {
    const bar = element("div", { class: "bar" });
    bar.style.setProperty("--now", String(value / scale));
    bar.style.setProperty("--color", color ?? signColor(value));
    return element(
      "tr",
      {},
      element("th", { scope: "row" }, label),
      element("td", {}, element("div", { class: "bar-track" }, bar)),
      element("td", { class: "number" }, figure),
    );
  });
  const look = bars.some(({ value }) => value < 0) ? "" : "one-sided";
  return element(
    "table",
    { class: `table bars ${look}`, "aria-label": label },
    element("tbody", {}, ...rows),
  );
}
