// Rules, a polynomial's products, and how little of a table is ever used twice.

import { barTable } from "../../../../charts/bars.js";
import { element } from "../../../../ui/element.js";
import { counted, plain, signed, titled } from "../../../../ui/format.js";
import { finePercent, precise, typeset } from "../../notation.js";
import { note } from "../../parts.js";

/** @import { Products, Rules, TableUse } from "../../../../api/design-tree.js" */
/** @import { View } from "./card.js" */

const PRODUCTS_SHOWN = 12;

/** @type {View<Rules>} */
export const RULES = {
  title: "Its rules",
  path: "rules",
  about:
    "Exactly one rule fits any board, and gives its V(b). Boards that fit the same rule look alike to it, so many of its moves are ties.",
  isBlank: ({ rules }) => rules.every(({ examples }) => examples === 0),
  draw({ rules }) {
    const bars = rules.map(({ text, value, examples }) => {
      const words = text
        .replace(/V = \S+$/, "")
        .replaceAll("_", " ")
        .replaceAll("<=", "≤")
        .replaceAll("-", "−");
      const parts = words
        .split(/\b(if|and|then)\b/)
        .map((part, place) => (place % 2 ? element("b", {}, part) : part));
      const support = element("span", { class: "note" }, ` (${counted(examples, "example")})`);
      return {
        label: element("span", {}, ...parts, ...typeset(`V = ${signed(value)}`), support),
        value,
        figure: "",
      };
    });
    return [
      element(
        "div",
        { class: "tall-list", tabindex: 0, role: "group", "aria-label": "Rules" },
        barTable("Rules", bars),
      ),
    ];
  },
  sheet: ({ rules }) => [
    ["rule", "value", "examples"],
    rules.map(({ text, value, examples }) => [text, value, examples]),
  ],
};

/** @type {View<Products>} */
export const PRODUCTS = {
  title: "Its largest products",
  path: "products",
  about:
    "Each weight multiplies two features at once, so what one is worth can depend on the other: a lead can count for more on an emptier board. The CSV has them all.",
  isBlank: ({ products }) => products.every(({ weight }) => weight === 0),
  draw({ products }) {
    const bars = products.slice(0, PRODUCTS_SHOWN).map(({ features: [one, other], weight }) => ({
      label: titled(one === other ? `${one}²` : `${one} × ${other}`),
      value: weight,
      figure: precise(weight),
    }));
    return [barTable("Products", bars)];
  },
  sheet: ({ products }) => [
    ["feature", "times", "weight"],
    products.map(({ features, weight }) => [...features, weight]),
  ],
};

/** @type {View<TableUse>} */
export const TABLE = {
  title: "How often it meets a position twice",
  path: "table",
  about:
    "A table cannot generalise: a lesson changes one position's entry, and helps only if that very position comes again. Past the opening it hardly ever does, so V(b) is 0 and it moves at random. A weight, in contrast, applies to every board.",
  isBlank: ({ positions }) => positions === 0,
  draw({ positions, capacity, met_again, repeat_share, held_out }) {
    const figures = [
      [plain(positions), `positions held, of ${plain(capacity)} at most`],
      [finePercent(met_again / positions), "of them came up in a second game"],
      [finePercent(repeat_share ?? 0), "of the boards that it met had an entry already"],
    ].map(([figure, words]) => element("li", {}, element("strong", {}, figure), note(words)));
    const bars = held_out.map(({ pieces: [few, many], positions, known }) => {
      const value = known / Math.max(positions, 1);
      return { label: `${few} to ${many} pieces`, value, figure: finePercent(value) };
    });
    const title = "Positions of other players' games that it knows";
    return [
      element("ul", { class: "big-figures" }, ...figures),
      element("h3", {}, title),
      barTable(title, bars, 1),
    ];
  },
  sheet: ({ held_out }) => [
    ["fewest_pieces", "most_pieces", "positions", "known"],
    held_out.map(({ pieces, positions, known }) => [...pieces, positions, known]),
  ],
};
