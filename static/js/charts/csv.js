/**
 * An address that downloads these rows, for data that the page already holds.
 * @param {string[]} columns @param {(string | number | null)[][]} rows no cell has a comma or a quote
 */
export function csvAddress(columns, rows) {
  const text = [columns, ...rows].map((cells) => cells.join()).join("\r\n");
  return `data:text/csv,${encodeURIComponent(text)}`;
}
