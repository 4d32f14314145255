// A feature has one colour everywhere, and it depends on the name alone.

const SERIES_COUNT = 12;
/** Chosen so that features listed next to each other in the stock agents differ in colour. */
const SPREAD = 2145;
const TEXTBOOK = [
  "bias",
  "own_pieces",
  "opponent_pieces",
  "own_kings",
  "opponent_kings",
  "own_threatened",
  "opponent_threatened",
];

/** A CSS colour that follows the theme. @param {number} index */
export function seriesColor(index) {
  return `var(--series-${index % SERIES_COUNT})`;
}

/** @param {string} name */
export function featureColor(name) {
  if (TEXTBOOK.includes(name)) return seriesColor(TEXTBOOK.indexOf(name));
  const hash = [...name].reduce((sum, letter) => (SPREAD * sum + letter.charCodeAt(0)) % 65521, 0);
  return seriesColor(1 + (hash % (SERIES_COUNT - 1)));
}

/** For a canvas, which cannot read CSS variables. @param {string} color */
export function resolveColor(color) {
  const probe = document.body.appendChild(document.createElement("span"));
  probe.style.color = color;
  const resolved = getComputedStyle(probe).color;
  probe.remove();
  return resolved;
}

/** For an experiment's designs. Grey is left for last. @param {number} number */
export function armColor(number) {
  return seriesColor([1, 2, 5, 6, 4, 7, 3, 8, 9, 10, 11, 0][number]);
}

/** Blue above zero, and orange below. @param {number} value */
export function signColor(value) {
  return seriesColor(value < 0 ? 2 : 1);
}
