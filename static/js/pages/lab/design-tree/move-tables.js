// Choosing a table of correct moves, with a look at its first rows.

import { deleteMoveTable, listMoveRows, listMoveTables } from "../../../api/design-tree.js";
import { button, dropDown, field } from "../../../ui/controls.js";
import { confirmDialog } from "../../../ui/dialog.js";
import { element, setChildren } from "../../../ui/element.js";
import { counted } from "../../../ui/format.js";
import { reportError } from "../../../ui/toast.js";
import { downloadLink, note, table } from "../parts.js";
import { askForMoveTable } from "./new-move-table.js";

/** @import { NewMoveTable } from "../../../api/design-tree.js" */

const ROWS_SHOWN = 3;

/** @param {string} first the table to begin on @returns {Promise<import("../design-choices.js").Choices>} */
export async function moveTableChoices(first) {
  const body = element("div", { class: "stack move-tables" });

  /** @param {string} wanted @param {NewMoveTable} [made] one that is new */
  async function show(wanted, made) {
    const tables = await listMoveTables();
    const create = button("New table…", async () => {
      const added = await askForMoveTable(tables.map(({ name }) => name));
      if (added) await show(added.name, added);
    });
    const chosen = tables.find(({ name }) => name === wanted) ?? tables[0];
    if (!chosen) return setChildren(body, note("There is no table of moves yet."), create);
    const { name, origin } = chosen;
    const rows = (await listMoveRows(name, ROWS_SHOWN)).map(({ fen, move }) => [move, fen]);
    const options = tables.map(({ name, rows }) => ({
      value: name,
      label: `${name} (${counted(rows, "row")})`,
    }));
    const names = dropDown(options, name, {
      name: "move_table",
      onchange: (event) => show(event.target.value).catch(reportError),
    });
    const remove = button("Delete", async () => {
      if (!(await confirmDialog(`Delete ${name}?`, "What agents learned from it stays.", "Delete")))
        return;
      await deleteMoveTable(name);
      await show("");
    });
    setChildren(
      body,
      field("Table of moves", names, element("span", { class: "note" }, origin)),
      made && faults(made),
      table("Its first rows", ["Move", "Position"], rows),
      element(
        "div",
        { class: "row" },
        create,
        downloadLink("CSV", `move-tables/${name}/csv`),
        remove,
      ),
    );
  }

  await show(first);
  return { element: body, read: (form) => ({ move_table: form.get("move_table") }) };
}

/** @param {NewMoveTable} made */
function faults({ rows_left_out = 0, problems = [] }) {
  const untold = rows_left_out - problems.length;
  const lines = problems.map(({ row, message }) =>
    element("li", {}, element("strong", {}, `Row ${row}: `), message),
  );
  return (
    rows_left_out > 0 &&
    element(
      "div",
      { class: "row-faults", role: "alert" },
      element("strong", {}, `${counted(rows_left_out, "row")} left out`),
      element(
        "ul",
        { tabindex: 0 },
        ...lines,
        untold > 0 && element("li", {}, `And ${untold} more.`),
      ),
    )
  );
}
