// The agent's best three lines, as its search deepens.

import { button, dropDown, namedOptions } from "../../ui/controls.js";
import { element, setText } from "../../ui/element.js";
import { compact } from "../../ui/format.js";
import { reportError } from "../../ui/toast.js";
import { leadOf, leadText } from "./lead.js";

const RANKS = [0, 1, 2];

/** @param {import("./page.js").Context} context */
export function enginePanel({ study, engine, view, signal }) {
  const toggle = element("input", {
    type: "checkbox",
    role: "switch",
    class: "switch",
    "aria-label": "Live analysis",
    checked: engine.state.on,
    onchange: ({ target }) => engine.turn(target.checked),
  });
  const agents = dropDown(namedOptions(engine.agents), engine.state.agent, {
    "aria-label": "Agent that analyses",
    onchange: () => engine.use(agents.value),
  });
  const value = element("strong", { class: "lead", title: "Black's lead, in men" });
  const progress = element("span", { class: "depth" });
  const deeper = button("Go deeper", () => engine.goDeeper(), { kind: "quiet" });
  // The rows are kept, so that one can be clicked, or hold the focus, while its text changes.
  const rows = RANKS.map((rank) => {
    const [lead, moves] = [element("strong"), element("span")];
    const row = element(
      "button",
      {
        type: "button",
        onclick() {
          const line = engine.state.best?.lines[rank];
          view.set({ pointed: null });
          if (line) study.play([line.move]).catch(reportError);
        },
        onpointerenter: () => view.set({ pointed: engine.state.best?.lines[rank] ? rank : null }),
        onpointerleave: () => view.set({ pointed: null }),
      },
      lead,
      " ",
      moves,
    );
    return { row, lead, moves };
  });
  const lines = element("div", { class: "best-lines" }, ...rows.map(({ row }) => row));

  engine.subscribe(({ on, best, error }) => {
    /** @param {number} score */
    const text = (score) => (best ? leadText(leadOf(score, best.man_value, best.turn)) : "");
    const searched = best?.lines.length
      ? `Depth ${best.depth} · ${compact(best.nodes)} positions`
      : "No move is left";
    setText(value, best ? text(best.value) : on ? "…" : "Off");
    setText(
      progress,
      error ?? (best ? searched : on ? "Searching…" : "Switch on to see the best lines"),
    );
    progress.classList.toggle("warning", error !== null);
    deeper.hidden = !best?.done || !Number.isFinite(leadOf(best.value, best.man_value));
    lines.hidden = !on;
    rows.forEach(({ row, lead, moves }, rank) => {
      const line = best?.lines[rank];
      row.ariaDisabled = String(!line);
      row.ariaLabel = line ? null : "No line";
      setText(lead, line ? text(line.value) : "");
      setText(moves, line?.line.join(" ") ?? "");
    });
  }, signal);

  return element(
    "section",
    { class: "engine", "aria-label": "Best lines" },
    element("header", { class: "row" }, toggle, value, agents),
    element("div", { class: "search-state row note" }, progress, deeper),
    lines,
  );
}
