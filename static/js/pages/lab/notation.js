// The chapter's symbols, and numbers fit to stand among them.

import { element } from "../../ui/element.js";
import { plain } from "../../ui/format.js";

/** @import { Child } from "../../ui/element.js" */

/** A letter that stands alone, perhaps with `_subscript`. */
const SYMBOL = /((?<![\p{L}\d'’-])[Vbwxηλ](?:_[a-z\d]+)?(?![\p{L}\d]))/u;

/** Sets `V_train(b)` and the like in a sentence or a formula. @param {string} text */
export function typeset(text) {
  // Word joiners keep |x|² and the like on one line.
  return text
    .replace(/\|(\S+)\|²/g, "|\u2060$1\u2060|\u2060²")
    .split(SYMBOL)
    .flatMap((part, place) => {
      if (place % 2 === 0) return /** @type {Child[]} */ ([part]);
      const [letter, subscript] = part.split("_");
      return [element("var", {}, letter), subscript && element("sub", {}, subscript)];
    });
}

/** @param {Child[]} parts strings are typeset */
export function formula(...parts) {
  const set = parts.flatMap((part) => (typeof part === "string" ? typeset(part) : part));
  return element("p", { class: "formula" }, ...set);
}

/** The rule that moves the weights. @param {boolean} normalize @param {string} [rate] */
export function updateRule(normalize, rate = "η") {
  return `w_i ← w_i + ${rate} · (V_train(b) − V(b)) · x_i${normalize ? " / |x|²" : ""}`;
}

/** Two decimals, or four figures where that shows more. @param {number} value */
export function precise(value) {
  if (Math.abs(value) >= 10) return plain(value);
  if (value !== 0 && Math.abs(value) < 1e-6)
    return value.toExponential(2).replaceAll("-", "\u2212");
  return (value + 0).toLocaleString("en", { maximumSignificantDigits: 4 }).replace("-", "\u2212");
}

/** In brackets if it is negative, so that it can follow a sign. @param {number} value */
export function operand(value) {
  return value < 0 ? `(${precise(value)})` : precise(value);
}

/** @param {number} value */
export function whole(value) {
  return plain(Math.round(value) + 0);
}

/** @param {number} share */
export function percent(share) {
  return `${Math.round(100 * share)}%`;
}

/** @param {number} share */
export function finePercent(share) {
  return `${(100 * share).toFixed(1)}%`;
}

/** The server's words, which write formulas as a programmer types them. @param {string} text */
export function prose(text) {
  return typeset(
    text
      .replaceAll("^2", "²")
      .replaceAll(" * ", " · ")
      .replace(/`(\w+)`/g, "“$1”"),
  );
}
