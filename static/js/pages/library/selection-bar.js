// Above the list: how many games there are, and what to do with them or with a selection.

import { filterPdnUrl, selectionPdnUrl } from "../../api/library.js";
import { button, linkButton } from "../../ui/controls.js";
import { confirmDialog } from "../../ui/dialog.js";
import { element, setText } from "../../ui/element.js";
import { counted, plain } from "../../ui/format.js";

/** @param {import("./shelf.js").Shelf} shelf @param {AbortSignal} signal */
export function selectionBar(shelf, signal) {
  const count = element("p", { class: "note", role: "status" });
  const all = linkButton("Export all", "", { kind: "quiet", icon: "download" });
  const some = linkButton("Export", "", { icon: "download" });
  const remove = button("Delete", deleteSelected, { icon: "trash" });
  const bar = element("div", { class: "selection-bar row" }, count, all, some, remove);
  all.download = some.download = "games.pdn";
  all.title = "Every game that fits the filter, as PDN";

  async function deleteSelected() {
    const games = counted(shelf.state.selected.size, "game");
    const warning = "This cannot be undone. An agent keeps what it has learned.";
    if (await confirmDialog(`Delete ${games}?`, warning, "Delete")) await shelf.deleteSelected();
  }

  shelf.subscribe(({ filter, games, next, selected }) => {
    const shown = counted(games?.length ?? 0, "game");
    bar.hidden = !games?.length;
    setText(
      count,
      selected.size ? `${plain(selected.size)} selected` : next ? `The newest ${shown}` : shown,
    );
    all.hidden = selected.size > 0;
    some.hidden = remove.hidden = selected.size === 0;
    all.href = filterPdnUrl(filter);
    some.href = selectionPdnUrl([...selected].sort((one, other) => one - other));
  }, signal);
  return bar;
}
