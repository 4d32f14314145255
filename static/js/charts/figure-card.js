// The card that any chart or picture stands in, with its downloads as CSV and PNG.

import { button, linkButton } from "../ui/controls.js";
import { element } from "../ui/element.js";
import { fileName } from "../ui/format.js";

/** @import { Child } from "../ui/element.js" */
/** @typedef {typeof import("./png.js")} Png */

/**
 * @param {object} settings
 * @param {string} settings.subject whose it is, for the files' names
 * @param {string} settings.title
 * @param {Child[]} [settings.beside] the title
 * @param {Child[]} settings.body
 * @param {(png: Png, title: string) => unknown} settings.savePicture
 */
export function figureCard({ subject, title, beside = [], body, savePicture }) {
  const fullTitle = `${subject}: ${title}`;
  const data = linkButton("CSV", "", { kind: "quiet" });
  const picture = button("PNG", async () => savePicture(await import("./png.js"), fullTitle), {
    kind: "quiet",
  });
  data.download = fileName(fullTitle, "csv");
  data.ariaLabel = `${title} as CSV`;
  picture.ariaLabel = `${title} as PNG`;
  const downloads = element("div", { class: "downloads", hidden: true }, data, picture);
  const words = element("div", {}, element("h2", {}, title), ...beside);
  const header = element("header", {}, words, downloads);
  return {
    element: element("section", { class: "card chart-card" }, header, ...body),
    /** @param {string | null} csv the address of its data, or null while it has none */
    offer(csv) {
      downloads.hidden = csv === null;
      data.href = csv ?? "";
    },
  };
}
