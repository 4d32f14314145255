// Which of the library's games: for a run, a table of moves, or a check of an agent.

import { labelledOptions } from "../../../ui/controls.js";
import { fieldGrid, inputField, selectField } from "../fields.js";

/** @param {import("../../../api/lab-types.js").Settings} chosen */
export function storedGamesChoices({ source, player, part }) {
  const fields = fieldGrid(
    selectField(
      "Which games",
      "Finished ones, from the library.",
      "source",
      labelledOptions({ import: "Imported from PDN", play: "People's games here" }),
      String(source),
    ),
    selectField(
      "Part",
      "Hold some out, to test it on later.",
      "part",
      labelledOptions({
        all: "All of them",
        training: "Training: 4 in 5",
        held_out: "Held out: 1 in 5",
      }),
      String(part),
    ),
    inputField("Player", "Words in a name. Empty for anyone.", {
      name: "player",
      value: String(player ?? ""),
      maxlength: 200,
    }),
  );
  fields.classList.add("stored-games");
  return {
    element: fields,
    /** @param {FormData} form */
    read: (form) => ({
      source: String(form.get("source")),
      part: String(form.get("part")),
      player: String(form.get("player")).trim() || null,
    }),
  };
}
