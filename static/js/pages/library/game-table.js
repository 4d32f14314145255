import { continueGame } from "../../api/client.js";
import { Board } from "../../board/board.js";
import { turnOf } from "../../board/notation.js";
import { button } from "../../ui/controls.js";
import { element, setChildren } from "../../ui/element.js";
import { titled } from "../../ui/format.js";
import { goToGame } from "../play/find-game.js";
import { known, RESULTS, SOURCES, titleOf } from "./wording.js";

/** @import { GameSummary } from "../../api/library.js" */
/** @import { ShelfState } from "./shelf.js" */

/** @param {import("./shelf.js").Shelf} shelf @param {AbortSignal} signal */
export function gameTable(shelf, signal) {
  const ids = () => shelf.state.games?.map(({ id }) => id) ?? [];
  const everything = checkbox("Select every game shown", () =>
    shelf.select(ids(), everything.checked),
  );
  const body = element("tbody");
  const headings = element(
    "tr",
    {},
    element("td", { class: "pick" }, element("label", {}, everything)),
    element("th", {}, "Game"),
    element("th", {}, "Result"),
    element("th", { class: "wide number" }, "Moves"),
    element("th", { class: "wide" }, "Date"),
    element("th", { class: "wide" }, "Source"),
  );
  const table = element("table", { class: "table" }, element("thead", {}, headings), body);
  const more = button("Show more", () => shelf.more());
  const footer = element("footer", {}, more);
  const empty = element("div", { class: "empty", role: "status" });
  /** @type {Map<GameSummary, {row: HTMLElement, box: HTMLInputElement}>} */
  const rows = new Map();
  let lastPicked = -1;

  /** With Shift, everything since the last click follows. @param {GameSummary} game @param {MouseEvent} event */
  function pick(game, event) {
    const place = ids().indexOf(game.id);
    const other = event.shiftKey && lastPicked >= 0 ? lastPicked : place;
    lastPicked = place;
    const range = ids().slice(Math.min(place, other), Math.max(place, other) + 1);
    shelf.select(range, !shelf.state.selected.has(game.id));
  }

  shelf.subscribe((state) => {
    const { games, selected, next } = state;
    const listed = new Set(games);
    for (const [game, { row }] of rows) {
      if (!listed.has(game) && rows.delete(game)) row.remove();
    }
    for (const game of listed) {
      if (rows.has(game)) continue;
      const box = checkbox(`Select ${titleOf(game)}`, (event) => pick(game, event));
      rows.set(game, { box, row: body.appendChild(gameRow(game, box)) });
    }
    for (const [game, { box }] of rows) box.checked = selected.has(game.id);
    everything.checked = selected.size > 0 && selected.size === listed.size;
    everything.indeterminate = selected.size > 0 && !everything.checked;
    table.hidden = listed.size === 0;
    footer.hidden = next === null;
    empty.hidden = listed.size > 0 || next !== null;
    if (!empty.hidden) setChildren(empty, ...whyEmpty(state));
  }, signal);
  return [table, empty, footer];
}

/** @param {string} label @param {(event: MouseEvent) => void} onclick */
function checkbox(label, onclick) {
  return element("input", { type: "checkbox", "aria-label": label, onclick });
}

/** @param {GameSummary} game @param {HTMLElement} box */
function gameRow(game, box) {
  const title = titleOf(game);
  const problem = game.source === "problem" ? game.start_fen : null;
  const underWay = game.result === null && ["play", "friends", "exhibition"].includes(game.source);
  const details = [
    ...(title.includes(" – ") ? [game.event] : [game.event, game.black, game.white])
      .filter((it) => it !== title)
      .map(known),
    problem && `${titled(turnOf(problem))} to move`,
    game.annotated && "with notes",
  ];
  const link = element(
    "a",
    { href: `#/${underWay ? "game" : "analysis"}/${game.id}` },
    problem && thumbnail(problem),
    element(
      "span",
      {},
      element("strong", {}, title),
      element("span", { class: "note" }, details.filter(Boolean).join(" · ")),
    ),
  );
  const result = problem
    ? button("Play it out", async () => goToGame(await continueGame(game.id)))
    : element(
        "span",
        { class: `outcome ${game.result ?? "muted"}` },
        RESULTS[game.result ?? "unfinished"],
      );
  return element(
    "tr",
    {},
    element("td", { class: "pick" }, element("label", {}, box)),
    element("td", { class: "title" }, link),
    element("td", {}, result),
    element("td", { class: "wide number" }, problem ? "" : String(Math.ceil(game.plies / 2))),
    element("td", { class: "wide muted" }, dateOf(game)),
    element("td", { class: "wide muted" }, SOURCES[game.source]),
  );
}

/** @param {string} fen */
function thumbnail(fen) {
  const board = new Board();
  board.set({ bottom: turnOf(fen) });
  board.show(fen);
  return element("span", { class: "thumbnail", "aria-hidden": "true" }, board.element);
}

/** @param {GameSummary} game */
function dateOf({ source, date, created_at }) {
  if (source === "import" || source === "problem")
    return known(date)?.replace(/(\.\?+)+$/, "") ?? "";
  return new Date(created_at).toLocaleDateString(undefined, { dateStyle: "medium" });
}

/** @param {ShelfState} state */
function whyEmpty({ games, filter, error }) {
  if (error) return [element("p", { class: "warning" }, error)];
  if (games === null) return [element("p", { class: "muted" }, "Loading…")];
  const [heading, advice] = Object.keys(filter).length
    ? ["No game fits", "Try fewer letters of the name, or set a filter back to Any."]
    : [
        "No games yet",
        "Drop a PDN file anywhere, or paste its text. The games that you play are kept here too.",
      ];
  return [element("h2", {}, heading), element("p", { class: "muted" }, advice)];
}
