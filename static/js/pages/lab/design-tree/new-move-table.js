// The three ways to make a table of correct moves.

import { listAgents } from "../../../api/client.js";
import { importMoveTable, makeMoveTable } from "../../../api/design-tree.js";
import { field, labelledOptions, namedOptions, toggle } from "../../../ui/controls.js";
import { formDialog } from "../../../ui/dialog.js";
import { element, setChildren } from "../../../ui/element.js";
import {
  fieldGrid,
  inputField,
  labForm,
  nameField,
  numberField,
  numbersIn,
  selectField,
} from "../fields.js";
import { unusedName } from "../names.js";
import { note } from "../parts.js";
import { storedGamesChoices } from "./stored-games.js";

/** @import { NewMoveTable } from "../../../api/design-tree.js" */
/** @typedef {{label: string, fields: HTMLElement[], make: (name: string, form: FormData) => Promise<NewMoveTable>}} Way */

/** @param {string[]} taken names */
export async function askForMoveTable(taken) {
  const agents = (await listAgents()).items.map(({ name }) => name);
  /** @type {Record<string, Way>} */
  const ways = { sheet: fromSheet(), games: fromGames(), agent: fromAgent(agents) };
  let way = ways.sheet;
  const body = element("div", { class: "stack" }, ...way.fields);
  const labels = Object.fromEntries(Object.entries(ways).map(([name, { label }]) => [name, label]));
  const tabs = toggle("Made from", labels, "sheet", (name) => {
    way = ways[name];
    setChildren(body, ...way.fields);
  });
  return formDialog({
    title: "New table of moves",
    body: labForm(nameField(unusedName("drill", taken)), tabs, body),
    action: "Make the table",
    submit: (form) => way.make(String(form.get("name")), form),
  });
}

/** @returns {Way} */
function fromSheet() {
  const cells = element("textarea", {
    class: "input",
    name: "cells",
    rows: 6,
    wrap: "off",
    spellcheck: "false",
    placeholder: 'FEN,Move\n"W:W18,27:B14,K5",18x9',
  });
  return {
    label: "Paste or file",
    fields: [
      field(
        "Cells",
        cells,
        element("span", { class: "note" }, "A FEN and its correct move in each row."),
      ),
      inputField("Or a CSV file", "Up to 50,000 rows.", { type: "file", name: "file" }),
    ],
    make(name, form) {
      const file = /** @type {File} */ (form.get("file"));
      const isPasted = cells.value.trim() !== "";
      if (isPasted === (file.name !== "")) throw new Error("Either paste cells or choose a file.");
      return importMoveTable(name, isPasted ? new Blob([cells.value]) : file);
    },
  };
}

/** @returns {Way} */
function fromGames() {
  const games = storedGamesChoices({});
  return {
    label: "Stored games",
    fields: [
      note("The moves of each side that did not lose, where it had a choice."),
      games.element,
    ],
    make: (name, form) => makeMoveTable({ name, stored_games: games.read(form) }),
  };
}

/** @param {string[]} agents @returns {Way} */
function fromAgent(agents) {
  const fields = fieldGrid(
    selectField(
      "Labelled by",
      "Its search chooses each move.",
      "labelled_by",
      namedOptions(agents),
      "champion",
    ),
    selectField(
      "Positions from",
      "",
      "positions",
      labelledOptions({
        "": "Its own games",
        import: "Imported games",
        play: "People's games here",
      }),
      "",
    ),
    numberField("Depth", "Of that search.", { name: "depth", value: 4, min: 1, max: 6 }),
    numberField("Rows", "At most.", { name: "rows", value: 2000, min: 1, max: 20_000 }),
  );
  return {
    label: "An agent's search",
    fields: [fields],
    make: (name, form) =>
      makeMoveTable({
        name,
        labelled_by: form.get("labelled_by"),
        stored_games: form.get("positions") ? { source: form.get("positions") } : null,
        ...numbersIn(form, ["depth", "rows"]),
      }),
  };
}
