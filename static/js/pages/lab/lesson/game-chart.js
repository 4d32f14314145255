// The guesses and their targets over the whole game, for the side whose example is shown.

import { ChartCard } from "../../../charts/chart-card.js";
import { seriesColor } from "../../../charts/colors.js";
import { csvAddress } from "../../../charts/csv.js";
import { titled } from "../../../ui/format.js";
import { typeset } from "../notation.js";

/** @import { InspectedStep } from "../../../api/lab-types.js" */

/** @param {import("./page.js").Context} context */
export function gameChart({ lesson, view, goToPly, signal }) {
  const steps = lesson.steps.toSorted((one, other) => one.ply - other.ply);
  const csv = csvAddress(
    ["ply", "target", "prediction", "error"],
    steps.map(({ ply, target, prediction, error }) => [ply, target, prediction, error]),
  );
  const ownSteps = () => steps.filter(({ ply }) => ply % 2 === view.state.shown.ply % 2);
  const made = new ChartCard(
    {
      subject: `Game ${lesson.game_id}`,
      label: "Guesses and targets",
      about: typeset(
        "The gap between the lines is the error: V(b) is pulled towards V_train(b). Click a point to open its example.",
      ),
      empty: "This side has no example.",
      fewestPoints: 1,
      csv: () => csv,
      onPick: (index) => goToPly(ownSteps()[index].ply),
    },
    signal,
  );
  /** @type {InspectedStep | undefined} */
  let drawn;
  view.subscribe(({ shown }) => {
    if (shown === drawn) return;
    drawn = shown;
    const own = ownSteps();
    const series = [
      {
        name: "guess",
        label: "Guess",
        color: seriesColor(1),
        values: own.map((step) => step.prediction),
      },
      {
        name: "target",
        label: "Target",
        color: seriesColor(2),
        values: own.map((step) => step.target),
      },
    ];
    made.update(
      { xName: "Move", x: own.map(({ ply }) => ply), series, marker: shown.ply },
      `for ${titled(shown.turn)}`,
    );
  }, signal);
  return made.element;
}
