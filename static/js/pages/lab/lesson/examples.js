// A lesson that cannot be worked out one step at a time: why not, and its examples.

import { element } from "../../../ui/element.js";
import { signed } from "../../../ui/format.js";
import { prose, typeset } from "../notation.js";
import { card, note, table } from "../parts.js";

/** @param {import("../../../api/types.js").Lesson} lesson @param {import("../../../api/types.js").Agent} agent */
export function examplesCard(lesson, { target, not_inspectable }) {
  const steps = lesson.steps.toSorted((one, other) => one.ply - other.ply);
  const ranksMoves = target === "move";
  const columns = ranksMoves ? ["Ranked the correct move first"] : ["V(b)", "V_train(b)", "Error"];
  const rows = steps.map(({ ply, prediction, target, error }) => [
    String(ply),
    ...(ranksMoves ? [prediction ? "Yes" : "No"] : [prediction, target, error].map(signed)),
  ]);
  const headings = ["Moves played", ...columns].map((title) =>
    element("span", {}, ...typeset(title)),
  );
  return card(
    "Its examples",
    null,
    note(...prose(not_inspectable ?? "")),
    table("Examples", headings, rows),
  );
}
