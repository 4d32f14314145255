// The weight vector as bars and, given a position, V(b) as the sum of weight times feature.

import { element, setText } from "../ui/element.js";
import { plain, signed, titled } from "../ui/format.js";
import { featureColor } from "./colors.js";
import { swatch } from "./swatch.js";

/** @import { Term, Valuation, Weights } from "../api/types.js" */
/** @typedef {(name: string | null) => void} FocusListener */

const DENSE_FROM = 12;
/** @type {Record<string, string>} */
const UNNAMED_PART = { linear: "Board patterns, summed", polynomial: "Products, summed" };

export class WeightTable {
  /** @type {Map<string, WeightRow>} */
  #rows = new Map();
  #body = element("tbody");
  #tables = element("td", { class: "number" });
  #tablesLabel = element("th", { scope: "row", colspan: 4 });
  #tablesRow = element("tr", {}, this.#tablesLabel, this.#tables);
  #caption = element("span", { class: "muted" });
  #total = element("td", { class: "number", colspan: 2 });
  #foot = element(
    "tfoot",
    {},
    element(
      "tr",
      {},
      element(
        "th",
        { scope: "row", colspan: 3 },
        symbol("V"),
        "(",
        symbol("b"),
        ") ",
        this.#caption,
      ),
      this.#total,
    ),
  );
  #onFocus;

  /** @param {FocusListener} [onFocus] hears which feature is pointed at */
  constructor(onFocus = () => {}) {
    this.#onFocus = onFocus;
    const head = element(
      "tr",
      {},
      element("th", { scope: "col" }, "Feature"),
      element("th", { scope: "col", class: "number", colspan: 2 }, "Weight ", symbol("w")),
      element(
        "th",
        { scope: "col", class: "number", title: "The feature's value here" },
        symbol("x"),
      ),
      element("th", { scope: "col", class: "number" }, symbol("w"), " · ", symbol("x")),
    );
    const table = element(
      "table",
      { class: "table" },
      element("thead", {}, head),
      this.#body,
      this.#foot,
    );
    this.element = element("div", { class: "weight-table" }, table);
  }

  /**
   * @param {object} data
   * @param {Weights} data.weights
   * @param {Weights | null} [data.before] drawn as a thin bar under each weight that has changed
   * @param {string} [data.beforeWord] what those weights are called
   * @param {Valuation | null} [data.valuation]
   * @param {string} [data.caption] follows "V(b)"
   * @param {string} [data.representation] says what the part of V with no named weight is
   */
  update({
    weights,
    before = null,
    beforeWord = "was",
    valuation = null,
    caption = "",
    representation = "linear",
  }) {
    const names = Object.keys(weights);
    if (names.join() !== [...this.#rows.keys()].join()) this.#build(names);
    const sizes = [...Object.values(weights), ...Object.values(before ?? {})].map(Math.abs);
    const scale = Math.max(...sizes) || 1;
    for (const [name, row] of this.#rows) {
      const term = valuation?.terms.find((candidate) => candidate.name === name);
      row.update(weights[name], before?.[name], beforeWord, scale, term);
    }
    this.#tablesRow.hidden = !valuation?.tables;
    setText(this.#tablesLabel, UNNAMED_PART[representation] ?? `From its ${representation}`);
    setText(this.#tables, signed(valuation?.tables ?? 0));
    setText(this.#caption, caption);
    setText(this.#total, valuation ? signed(valuation.value) : "");
  }

  /** @param {string | null} focused */
  focus(focused) {
    for (const [name, row] of this.#rows) row.element.classList.toggle("focused", name === focused);
  }

  /** @param {string[]} names */
  #build(names) {
    this.#rows = new Map(names.map((name) => [name, new WeightRow(name, this.#onFocus)]));
    const rows = [...this.#rows.values()].map((row) => row.element);
    this.#body.replaceChildren(...rows, this.#tablesRow);
    this.element.classList.toggle("dense", names.length >= DENSE_FROM);
  }
}

class WeightRow {
  #weight = element("span", { class: "now" });
  #was = element("span", { class: "was" });
  #count = element("td", { class: "number count" });
  #product = element("td", { class: "number product" });

  /** @param {string} name @param {FocusListener} onFocus */
  constructor(name, onFocus) {
    const [enter, leave] = [() => onFocus(name), () => onFocus(null)];
    const bars = [element("div", { class: "bar-before" }), element("div", { class: "bar" })];
    this.element = element(
      "tr",
      {
        "data-feature": name,
        tabindex: 0,
        onmouseenter: enter,
        onmouseleave: leave,
        onfocus: enter,
        onblur: leave,
      },
      element(
        "th",
        { scope: "row" },
        element("span", { class: "row" }, swatch(featureColor(name)), titled(name)),
      ),
      element("td", { class: "bar-cell" }, element("div", { class: "bar-track" }, ...bars)),
      element("td", { class: "number weight" }, this.#weight, this.#was),
      this.#count,
      this.#product,
    );
    this.element.style.setProperty("--color", featureColor(name));
  }

  /** @param {number} weight @param {number | undefined} before @param {string} word @param {number} scale @param {Term} [term] */
  update(weight, before, word, scale, term) {
    const changed = before !== undefined && signed(before) !== signed(weight);
    this.element.style.setProperty("--now", (weight / scale).toFixed(4));
    this.element.style.setProperty("--before", changed ? (before / scale).toFixed(4) : "0");
    setText(this.#weight, signed(weight));
    setText(this.#was, changed ? `${word} ${signed(before)}` : "");
    setText(this.#count, term ? `× ${plain(term.feature)}` : "");
    setText(this.#product, term ? signed(term.product) : "");
  }
}

/** @param {string} letter */
function symbol(letter) {
  return element("var", {}, letter);
}
