// A part of the page as an image: an SVG that holds a copy of it, with its styles and its font.

import { element, svgElement } from "../ui/element.js";

const FONT = "vendor/inter/inter-latin-wght-normal.woff2";

/** With nothing scrolled out of sight. @param {HTMLElement} figure */
export async function pictureOf(figure) {
  const font = await dataAddress(await (await fetch(FONT)).blob());
  figure.classList.add("unscrolled");
  const { offsetWidth: width, offsetHeight: height } = figure;
  const copy = styledCopy(figure);
  figure.classList.remove("unscrolled");
  const face = `@font-face { font-family: Inter; font-weight: 100 900; src: url(${font}) }`;
  const drawing = svgElement(
    "svg",
    { width, height },
    svgElement("style", {}, face),
    svgElement("foreignObject", { width, height }, copy),
  );
  const text = new XMLSerializer().serializeToString(drawing);
  const image = element("img", {
    src: await dataAddress(new Blob([text], { type: "image/svg+xml" })),
  });
  await image.decode();
  return { image, width, height };
}

/** An image sees no stylesheet, so each element takes its own styles along. @param {HTMLElement} figure */
function styledCopy(figure) {
  const copy = /** @type {HTMLElement} */ (figure.cloneNode(true));
  const [originals, copies] = [figure, copy].map((root) => [root, ...root.querySelectorAll("*")]);
  originals.forEach((original, place) => {
    const computed = getComputedStyle(original);
    const { style } = /** @type {HTMLElement} */ (copies[place]);
    for (const name of computed) style.setProperty(name, computed.getPropertyValue(name));
  });
  return copy;
}

/** @param {Blob} blob @returns {Promise<string>} */
function dataAddress(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}
