// Agents differ in scale, so every value on this page is shown as Black's lead, in men.

import { signed } from "../../ui/format.js";

const WON = 100;
/** A lead of so many men fills about nine tenths of the bar. */
const CLEAR_LEAD = 2;

/**
 * Infinite when the game is decided.
 * @param {number} value @param {number} manValue @param {import("../../api/types.js").Color} [side] whose value it is
 */
export function leadOf(value, manValue, side = "black") {
  const men = Math.abs(value) >= WON ? value * Infinity : value / manValue;
  return side === "black" ? men : -men;
}

/** Black's part of the bar or the graph, from 0 to 1. @param {number} lead */
export function shareOf(lead) {
  return (1 + Math.tanh(lead / CLEAR_LEAD)) / 2;
}

/** @param {number} lead */
export function leadText(lead) {
  if (Number.isFinite(lead)) return signed(lead);
  return lead > 0 ? "Black wins" : "White wins";
}
