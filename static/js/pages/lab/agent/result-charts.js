// Games won, drawn and lost: against a fixed opponent as it trains, and against people.

import { apiUrl } from "../../../api/http.js";
import { ChartCard } from "../../../charts/chart-card.js";
import { seriesColor } from "../../../charts/colors.js";
import { isShared } from "../../../store/session.js";
import { dropDown, namedOptions } from "../../../ui/controls.js";
import { element, setChildren } from "../../../ui/element.js";
import { percent } from "../notation.js";
import { AXIS_PARTS, Axis } from "./axis.js";
import { LinkedCard } from "./linked-card.js";

/** @import { Tally } from "../../../api/lab-types.js" */
/** @import { Series } from "../../../charts/line-chart.js" */
/** @import { Dashboard } from "./store.js" */

const OUTCOMES = /** @type {const} */ ([
  ["wins", "win_band", "Won", 1],
  ["draws", "draw_band", "Drawn", 0],
  ["losses", "loss_band", "Lost", 2],
]);

/** @param {Dashboard} dashboard @param {AbortSignal} signal */
export function resultsChart(dashboard, signal) {
  const control = element("span", { class: "row note" });
  const about = [
    "Each band holds the true share with 95% probability (a Beta credible interval).",
    !isShared(dashboard.name) && " Choose the opponent under More… before a run.",
  ];
  const options = { label: "Results", control, about, format: percent, shares: true };
  const made = new LinkedCard(dashboard, "curve", options, signal);
  let offered = "";

  /** @param {string[]} opponents @param {string} versus */
  function offer(opponents, versus) {
    if (offered === [versus, ...opponents].join()) return;
    offered = [versus, ...opponents].join();
    const menu = dropDown(namedOptions(opponents), versus, {
      "aria-label": "Opponent",
      onchange: ({ target }) => dashboard.set({ versus: target.value }),
    });
    setChildren(control, versus && "against ", opponents.length > 1 ? menu : versus);
    made.chosen = `against ${versus}`;
  }

  dashboard.watch([...AXIS_PARTS, "versus"], (state) => {
    const axis = new Axis(state);
    const met = axis.curve.flatMap(({ opponent }) => opponent ?? []);
    const versus = met.find((name) => name === state.versus) ?? met.at(-1) ?? "";
    offer([...new Set(met)], versus);
    const points = axis.curve.filter(({ opponent }) => opponent === versus);
    made.draw(axis, points, { series: shareLines(points.flatMap(({ results }) => results ?? [])) });
  });
  return made;
}

/** @param {Dashboard} dashboard @param {AbortSignal} signal */
export function peopleChart(dashboard, signal) {
  const made = new ChartCard(
    {
      subject: dashboard.name,
      label: "Against people",
      about: [
        "Its share of the last 20 games against people, with 95% credible bands. Click a point to open that game.",
      ],
      empty: "Nobody has finished a game against it. Be the first: press Play against it.",
      csv: () => apiUrl(`agents/${dashboard.name}/people`, { format: "csv" }),
      format: percent,
      shares: true,
      fewestPoints: 1,
      onPick(index) {
        location.hash = `#/game/${dashboard.state.people[index].game_id}`;
      },
    },
    signal,
  );
  made.element.classList.add("wide", "short");
  dashboard.watch(["people"], ({ people }) => {
    const total = people.at(-1)?.total;
    const data = {
      xName: "Game",
      x: people.map(({ games }) => games),
      series: shareLines(people.map(({ recent }) => recent)),
    };
    made.update(data, total && `${total.wins} won, ${total.draws} drawn, ${total.losses} lost`);
  });
  return made;
}

/** @param {Tally[]} tallies @returns {Series[]} */
function shareLines(tallies) {
  return OUTCOMES.map(([name, band, label, color]) => ({
    name,
    label,
    color: seriesColor(color),
    values: tallies.map((tally) => tally[name] / (tally.wins + tally.draws + tally.losses)),
    band: [tallies.map((tally) => tally[band][0]), tallies.map((tally) => tally[band][1])],
  }));
}
