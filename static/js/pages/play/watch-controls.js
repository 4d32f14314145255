// Runs, pauses and steps a game between two agents. It moves only while a tab is watching.

import { settings } from "../../store/settings.js";
import { button, choice } from "../../ui/controls.js";
import { element, setChildren } from "../../ui/element.js";
import { icon } from "../../ui/icons.js";
import { reportError } from "../../ui/toast.js";

const PACES = [
  { value: "2000", label: "Slow" },
  { value: "900", label: "Steady" },
  { value: "350", label: "Fast" },
];

/** @param {import("./page.js").Context} context */
export function watchControls({ games, signal }) {
  let running = false;
  let timer = 0;
  let { game: seen } = games.state;
  const toggle = button("", () => run(!running), { kind: "primary" });
  const step = button("Step", stepOnce, { icon: "next" });
  const pace = choice({
    name: "pace",
    options: PACES,
    value: String(settings.state.pace),
    look: "tabs small",
    onChange: (value) => settings.set({ pace: Number(value) }),
  });
  const panel = element(
    "div",
    { class: "watch stack" },
    element("div", { class: "row" }, toggle, step),
    pace,
  );

  /** @param {boolean} wanted */
  function run(wanted) {
    running = wanted && !signal.aborted;
    const label = running ? "Pause" : "Run";
    if (toggle.textContent !== label) setChildren(toggle, icon(running ? "pause" : "run"), label);
    clearTimeout(timer);
    if (running) timer = setTimeout(() => games.step().catch(fail), settings.state.pace);
  }

  function stepOnce() {
    run(false);
    games.review(Infinity);
    return games.step();
  }

  /** @param {unknown} error */
  function fail(error) {
    run(false);
    reportError(error);
  }

  games.subscribe(({ game }) => {
    panel.hidden = game?.source !== "exhibition" || game.result !== null;
    if (!game || game === seen) return;
    const justBegun = game.moves.length === game.given_plies;
    run(!panel.hidden && (game.id === seen?.id ? running : justBegun));
    seen = game;
  }, signal);
  signal.addEventListener("abort", () => run(false));
  return panel;
}
