// Is the experience representative? An agent on its own games, beside the same agent on people's.

import { getRepresentativeness } from "../../../api/design-tree.js";
import { barTable } from "../../../charts/bars.js";
import { seriesColor } from "../../../charts/colors.js";
import { csvAddress } from "../../../charts/csv.js";
import { figureCard } from "../../../charts/figure-card.js";
import { element, setChildren, setText } from "../../../ui/element.js";
import { counted, plain } from "../../../ui/format.js";
import { messageOf } from "../../../ui/toast.js";
import { storedGamesChoices } from "../design-tree/stored-games.js";
import { finePercent, percent, typeset, whole } from "../notation.js";
import { note } from "../parts.js";

/** @import { Fit, Representativeness } from "../../../api/design-tree.js" */

const ABOUT =
  "Learning assumes that practice is like the real test. But an agent that plays itself may never meet the positions that people reach.";
const [ITS, BASELINE] = ["var(--accent)", seriesColor(0)];

/** @param {import("./store.js").Dashboard} dashboard */
export function representativenessCard(dashboard) {
  const games = storedGamesChoices({});
  const measure = element("button", { class: "button" }, "Measure");
  const results = element("div", { class: "fits", "aria-live": "polite" });
  const figure = element("span", { class: "figure" });

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    measure.disabled = true;
    setText(figure, "measuring…");
    try {
      const query = { ...games.read(new FormData(form)), version: dashboard.state.opened?.version };
      const found = await getRepresentativeness(dashboard.name, query);
      setText(figure, `at version ${plain(found.version)}`);
      setChildren(results, ...findings(found));
      card.offer(sheet(found));
    } catch (error) {
      setText(figure, "");
      card.offer(null);
      setChildren(results, element("p", { class: "warning" }, messageOf(error)));
    }
    measure.disabled = false;
  }

  const form = element("form", { class: "fit-form", onsubmit }, games.element, measure);
  const card = figureCard({
    subject: dashboard.name,
    title: "Is the experience representative?",
    beside: [figure],
    body: [note(ABOUT), form, results],
    savePicture: ({ saveAsShown }, title) => saveAsShown(title, results),
  });
  return card.element;
}

/** @param {Representativeness} found */
function sheet({ self_play, stored_games, agreement }) {
  return csvAddress(
    ["measure", "agent", "baseline", "positions"],
    [
      ["error_on_own_games", self_play.error, self_play.blank_error, self_play.positions],
      [
        "error_on_stored_games",
        stored_games.error,
        stored_games.blank_error,
        stored_games.positions,
      ],
      ...(agreement ? [["same_move", agreement.share, agreement.chance, agreement.positions]] : []),
    ],
  );
}

/** @param {Representativeness} found */
function findings({ self_play, stored_games, agreement }) {
  const full = Math.max(
    ...[self_play, stored_games].flatMap(({ error, blank_error }) => [
      error ?? 0,
      blank_error ?? 0,
    ]),
    1,
  );
  const picks =
    agreement &&
    finding(
      "Picks the move that was played",
      [
        {
          label: "This agent",
          value: agreement.share,
          figure: finePercent(agreement.share),
          color: ITS,
        },
        {
          label: "By chance",
          value: agreement.chance,
          figure: finePercent(agreement.chance),
          color: BASELINE,
        },
      ],
      1,
      `In ${counted(agreement.positions, "position")} where a side that did not lose had a choice. 95% interval: ${agreement.interval.map(finePercent).join(" to ")}.`,
    );
  return [
    fit("Error on its own games", self_play, full),
    fit("Error on the stored games", stored_games, full),
    picks,
  ];
}

/** @param {string} title @param {Fit} fit @param {number} full */
function fit(title, { games, drawn_share, error, blank_error }, full) {
  if (error === null || blank_error === null) return null;
  const bars = [
    { label: "This agent", value: error, figure: whole(error), color: ITS },
    { label: "Always 0", value: blank_error, figure: whole(blank_error), color: BASELINE },
  ];
  const gain =
    blank_error > 0
      ? ` Its V does ${percent(Math.abs(1 - error / blank_error))} ${error <= blank_error ? "better" : "worse"} than always saying 0.`
      : "";
  return finding(
    title,
    bars,
    full,
    `${counted(games, "game")}, ${percent(drawn_share)} drawn.${gain}`,
  );
}

/** @param {string} title @param {import("../../../charts/bars.js").Bar[]} bars @param {number} full @param {string} words */
function finding(title, bars, full, words) {
  return element(
    "div",
    {},
    element("h3", {}, title),
    barTable(title, bars, full),
    note(...typeset(words)),
  );
}
