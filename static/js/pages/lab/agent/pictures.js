// For an agent with pattern tables, whose weights are too many for bars: boards.

import { apiUrl } from "../../../api/http.js";
import { getPatterns, getSnapshot, getSquares } from "../../../api/lab.js";
import { heatPicture, patternPicture } from "../../../charts/board-picture.js";
import { figureCard } from "../../../charts/figure-card.js";
import { element, setChildren } from "../../../ui/element.js";
import { signed } from "../../../ui/format.js";
import { theme } from "../../../ui/theme.js";
import { reportError } from "../../../ui/toast.js";
import { countIn } from "../address.js";
import { note } from "../parts.js";

/** @import { Query } from "../../../api/http.js" */
/** @import { Pattern, SquareValues } from "../../../api/lab-types.js" */
/** @import { Panel } from "../../../charts/png.js" */
/** @import { Child } from "../../../ui/element.js" */
/** @import { Dashboard, State } from "./store.js" */

const REST_MS = 1000;
const PATTERNS_SHOWN = 6;
const PHASES = { early: "early on", late: "late on", kings: "with kings" };

/** @param {Dashboard} dashboard @param {AbortSignal} signal */
export function pictureCards(dashboard, signal) {
  const { name } = dashboard;
  const since = element("input", {
    class: "input",
    type: "number",
    min: 0,
    value: dashboard.state.since,
  });
  since.addEventListener("change", () =>
    getSnapshot(name, countIn(since.value) ?? 0).then(
      ({ version }) => dashboard.set({ since: version }),
      reportError,
    ),
  );
  const squares = pictureCard(
    dashboard,
    "What a piece is worth",
    "squares",
    "What one more piece on each square adds to its guess, over nearly level positions. Its side is at the bottom. Blue squares are better than the mean, and orange ones worse.",
  );
  const strongest = pictureCard(
    dashboard,
    "Strongest patterns",
    "patterns",
    "It has a weight for every way to fill each window of eight squares (green). These are the largest, with Black to move: above zero is good for Black.",
  );
  const changed = pictureCard(
    dashboard,
    "Most changed patterns",
    "patterns",
    "The weights that have moved furthest, and by how much.",
    element("label", { class: "row note" }, "since version", since),
  );

  /** Draws what was last fetched, in the theme of the moment. */
  let draw = async () => {};
  const refresh = dashboard.thrifty(async () => {
    if (signal.aborted) return;
    const version = dashboard.state.opened?.version;
    const query = {
      version,
      since: dashboard.state.since ?? lately(dashboard.state),
      count: PATTERNS_SHOWN,
    };
    since.placeholder = String(query.since);
    const [values, patterns] = await Promise.all([
      getSquares(name, { version }),
      getPatterns(name, query),
    ]);
    draw = async () => {
      squares.update([heatPanel(values, "man"), heatPanel(values, "king")], { version });
      strongest.update(await patternPanels(patterns.strongest, "weight"), query);
      changed.update(await patternPanels(patterns.most_changed, "change"), query);
    };
    await draw();
  }, REST_MS);

  dashboard.watch(["agent", "opened", "since"], refresh);
  theme.subscribe(() => draw(), signal);
  return [squares, strongest, changed].map((made) => made.element);
}

/**
 * A kept version some way back: since version 0, the most changed are just the strongest.
 * @param {State} state
 */
function lately({ history, opened, agent }) {
  const earlier = history.versions.filter((version) => version < (opened ?? agent).version);
  return earlier[Math.floor(0.75 * (earlier.length - 1))] ?? 0;
}

/** @param {SquareValues} values @param {"man" | "king"} piece @returns {Panel} */
function heatPanel({ squares }, piece) {
  const caption = `A ${piece}`;
  const values = new Map();
  for (const entry of squares) if (entry[piece] !== null) values.set(entry.square, entry[piece]);
  return { canvas: heatPicture(values, caption), caption };
}

/** @param {Pattern[]} patterns @param {"weight" | "change"} figure @returns {Promise<Panel[]>} */
function patternPanels(patterns, figure) {
  return Promise.all(
    patterns.map(async (pattern) => ({
      canvas: await patternPicture(pattern.fen, pattern.window),
      caption: `${signed(pattern[figure])} ${PHASES[pattern.phase]}`,
    })),
  );
}

/** @param {Dashboard} dashboard @param {string} title @param {"squares" | "patterns"} source @param {string} about @param {Child} [control] */
function pictureCard(dashboard, title, source, about, control) {
  /** @type {Panel[]} */
  let shown = [];
  const body = element("div", { class: `pictures ${source}` });
  const blank = element(
    "p",
    { class: "empty note" },
    dashboard.advise("None has moved yet.", "Press Run."),
  );
  const card = figureCard({
    subject: dashboard.name,
    title,
    beside: [control],
    body: [body, note(about)],
    savePicture: ({ savePng }, title) => savePng(title, shown),
  });
  return {
    element: card.element,
    /** @param {Panel[]} panels @param {Query} query */
    update(panels, query) {
      shown = panels;
      const figures = panels.map(({ canvas, caption }) =>
        element("figure", {}, canvas, element("figcaption", {}, caption)),
      );
      setChildren(body, ...figures, panels.length === 0 && blank);
      const csv = apiUrl(`agents/${dashboard.name}/${source}`, { ...query, format: "csv" });
      card.offer(panels.length > 0 ? csv : null);
    },
  };
}
