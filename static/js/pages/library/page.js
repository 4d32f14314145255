// The library: import games, find them, and open, export or delete them.

import { isGuest } from "../../store/session.js";
import { element } from "../../ui/element.js";
import { filterBar } from "./filter-bar.js";
import { gameTable } from "./game-table.js";
import { importButtons, importReports } from "./import-panel.js";
import { selectionBar } from "./selection-bar.js";
import { Shelf } from "./shelf.js";

/** @type {import("../../shell/router.js").PageModule["mount"]} */
export function mount(root, parameters, signal) {
  const shelf = new Shelf(parameters, signal);
  root.append(
    element(
      "div",
      { class: "library stack" },
      element(
        "header",
        { class: "library-header" },
        element("h1", {}, "Library"),
        isGuest()
          ? element("p", { class: "note" }, "Your own games. Only the teacher can import.")
          : importButtons(signal),
      ),
      importReports(signal),
      filterBar(shelf, signal),
      element(
        "section",
        { class: "card shelf", "aria-label": "Games" },
        selectionBar(shelf, signal),
        ...gameTable(shelf, signal),
      ),
    ),
  );
}
