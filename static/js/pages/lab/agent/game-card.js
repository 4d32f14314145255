// The latest game that the agent learned from, played out on a board at the run's pace.

import { getLesson, listPlies } from "../../../api/client.js";
import { Board } from "../../../board/board.js";
import { START_FEN } from "../../../board/notation.js";
import { isGoing } from "../../../store/jobs.js";
import { iconButton } from "../../../ui/controls.js";
import { element, setChildren, setText } from "../../../ui/element.js";
import { plain } from "../../../ui/format.js";
import { card, link, note } from "../parts.js";

/** @import { Ply } from "../../../api/types.js" */

const REST_MS = 400;
const NO_GAMES = "A table of moves has no games to watch. Each of its rows counts as one.";
/** In moves a second: the fastest at which a piece can hop, and at which a game can be followed. */
const HOPPING_PACE = 3;
const FOLLOWING_PACE = 30;

/** @param {import("./store.js").Dashboard} dashboard @param {AbortSignal} signal */
export function gameCard(dashboard, signal) {
  const board = new Board({ label: "The latest game" });
  const [title, place] = [element("span", {}, "Its games"), element("span", { class: "note" })];
  const slider = element("input", { type: "range", min: 0, "aria-label": "Move" });
  const controls = element(
    "div",
    { class: "row", hidden: true },
    iconButton("run", "Replay the game", () => playFrom(0)),
    slider,
  );
  const firstStep = dashboard.advise(
    "No game to show yet.",
    "Press Step to watch it learn from one.",
  );
  const learned = element("div", { class: "stack" });
  /** @type {Ply[]} */
  let plies = [];
  let shownGame = 0;
  let timer = 0;

  /** @param {number} ply @param {boolean} [hop] */
  function show(ply, hop = false) {
    clearTimeout(timer);
    const { fen, move } = plies[ply];
    if (hop && move) board.play(move, fen);
    else board.show(fen, move);
    slider.valueAsNumber = ply;
    setText(place, `move ${ply} of ${plies.length - 1}`);
  }

  /** @param {number} ply */
  function playFrom(ply) {
    const pace = Math.min(dashboard.state.pace ?? Infinity, FOLLOWING_PACE);
    board.finish();
    show(ply, pace <= HOPPING_PACE);
    if (ply + 1 < plies.length) timer = setTimeout(() => playFrom(ply + 1), 1000 / pace);
  }

  const latestGame = () =>
    Math.max(dashboard.run?.latest_game_id ?? 0, dashboard.state.lessons[0]?.game_id ?? 0);
  const openedWith = latestGame();

  const refresh = dashboard.thrifty(async () => {
    const id = latestGame();
    if (id === shownGame || signal.aborted) return;
    const [{ items }, lesson] = await Promise.all([listPlies(id), getLesson(id)]);
    if (signal.aborted) return;
    [plies, shownGame] = [items, id];
    slider.max = String(plies.length - 1);
    controls.hidden = false;
    setText(title, `Game ${id}`);

    setChildren(
      learned,
      link("Inspect its lesson", `#/lab/lesson/${id}`, "button"),
      note(`It made version ${plain(lesson.version)}. ${lesson.summary[0] ?? ""}`),
    );
    const isWatchable = isGoing(dashboard.run)
      ? (dashboard.state.pace ?? Infinity) <= FOLLOWING_PACE
      : id !== openedWith;
    if (isWatchable) playFrom(0);
    else show(plies.length - 1);
  }, REST_MS);

  board.show(START_FEN);
  slider.addEventListener("input", () => show(slider.valueAsNumber));
  signal.addEventListener("abort", () => clearTimeout(timer));
  dashboard.watch(["runs"], () => {
    if (shownGame === 0)
      setChildren(learned, note(dashboard.run?.settings.move_table ? NO_GAMES : firstStep));
  });
  dashboard.watch(["runs", "lessons"], () => latestGame() !== shownGame && refresh());
  const made = card(title, place, board.element, controls, learned);
  made.classList.add("game-card");

  return made;
}
