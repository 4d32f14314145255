const MINUS = "\u2212";

/**
 * A weight or value, always with its sign, in a width that suits a column.
 * @param {number} value
 */
export function signed(value) {
  const size = Math.abs(value);
  const digits = size >= 1e5 ? size.toExponential(1) : size.toFixed(size >= 1000 ? 0 : 2);
  if (Number(digits) === 0) return digits;
  return (value < 0 ? MINUS : "+") + digits;
}

/** @param {number} value */
export function plain(value) {
  return value.toLocaleString("en", { maximumFractionDigits: 2 }).replace("-", MINUS);
}

/** `12K` for 12,000. @param {number} value */
export function compact(value) {
  const text = value.toLocaleString("en", { notation: "compact", maximumSignificantDigits: 3 });
  return text.replace("-", MINUS);
}

/** `1 game`, `2,000 games`. @param {number} number @param {string} noun */
export function counted(number, noun) {
  return `${plain(number)} ${noun}${number === 1 ? "" : "s"}`;
}

/** `Own pieces` for `own_pieces`. @param {string} name */
export function titled(name) {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");
}

/** `pupil-weights.csv` for `pupil: Weights`. @param {string} title @param {string} ending */
export function fileName(title, ending) {
  return `${title
    .toLowerCase()
    .match(/[\p{L}\d]+/gu)
    ?.join("-")}.${ending}`;
}
