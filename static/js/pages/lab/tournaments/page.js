// Round robins: choose who plays, and see everyone against everyone.

import { listAgents } from "../../../api/client.js";
import { apiUrl } from "../../../api/http.js";
import * as lab from "../../../api/lab.js";
import { figureCard } from "../../../charts/figure-card.js";
import { onReconnect, onServerEvent } from "../../../store/live.js";
import { refresher } from "../../../store/refresher.js";
import { field } from "../../../ui/controls.js";
import { element, setChildren } from "../../../ui/element.js";
import { counted } from "../../../ui/format.js";
import { reportError } from "../../../ui/toast.js";
import { checkField, fieldGrid, numberField, numbersIn } from "../fields.js";
import { heading, showInFrame } from "../frame.js";
import { jobBar } from "../job-bar.js";
import { card, link, note } from "../parts.js";
import { crossTable } from "./cross-table.js";

/** @import { Rung, Tournament } from "../../../api/lab-types.js" */
/** @import { Agent } from "../../../api/types.js" */

const LEAD =
  "Every entrant plays every other, on the same openings with both colours. Nobody learns from it.";
const FIRST_ENTRANTS = 4;

/** @type {import("../../../shell/router.js").PageModule["mount"]} */
export function mount(root, { id }, signal) {
  showInFrame(root, "Round robin", signal, async () => {
    const [agents, ladder, past, asked] = await Promise.all([
      listAgents(),
      lab.listRungs(),
      lab.listTournaments(),
      id ? lab.getTournament(id) : null,
    ]);
    const shown = asked ?? past[0];
    const others = past.map(({ id, settings }) =>
      element("li", {}, link(`${id}. ${settings.entrants.join(", ")}`, `#/lab/tournaments/${id}`)),
    );
    const empty = element(
      "p",
      { class: "card empty muted" },
      "No table yet. Tick two or more entrants, and press Play the round robin.",
    );
    return [
      heading("Round robin", LEAD),
      element(
        "div",
        { class: "tournament" },
        element(
          "div",
          { class: "stack" },
          ...(shown ? liveTable(shown, signal) : [empty]),
          past.length > 1 &&
            card("All round robins", null, element("ul", { class: "summary note" }, ...others)),
        ),
        card("New round robin", null, entryForm(agents.items, ladder, shown)),
      ),
    ];
  });
}

/** @param {Tournament} first @param {AbortSignal} signal */
function liveTable(first, signal) {
  const [bar, body] = [jobBar(), element("div")];
  let revision = -1;
  /** @param {Tournament} tournament */
  function draw(tournament) {
    if (tournament.id !== first.id || tournament.revision <= revision) return;
    revision = tournament.revision;
    bar.update(tournament);
    setChildren(body, crossTable(tournament));
  }
  const refresh = refresher(async () => draw(await lab.getTournament(first.id)));
  onServerEvent("tournament", (job) => draw(/** @type {Tournament} */ (job)), signal);
  onReconnect(refresh, signal);
  draw(first);
  if (first.status !== "done") refresh();
  const { games, depth, seed } = first.settings;
  const about = note(
    `Each cell is the row's share of the points against the column, where a draw is half, then its wins, draws and losses. Blue is ahead and orange behind; a cell is plain where the 95% interval cannot tell them apart. ${counted(games, "game")} a pairing, at depth ${depth}, on seed ${seed}.`,
  );
  const results = figureCard({
    subject: "Crownhead",
    title: `Round robin ${first.id}`,
    body: [body, about],
    savePicture: ({ saveAsShown }, title) => saveAsShown(title, body),
  });
  results.offer(apiUrl(`tournaments/${first.id}/csv`));
  return [bar.element, results.element];
}

/** @param {Agent[]} agents @param {Rung[]} ladder @param {Tournament} [last] */
function entryForm(agents, ladder, last) {
  const usual = last?.settings.entrants ?? agents.slice(-FIRST_ENTRANTS).map(({ name }) => name);
  /** @param {{name: string, description: string}[]} players */
  const boxes = (players) =>
    element(
      "div",
      { class: "entrants" },
      ...players.map(({ name, description }) =>
        checkField(name, "", {
          name: "entrant",
          value: name,
          title: description,
          checked: usual.includes(name),
        }),
      ),
    );

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    const filled = new FormData(form);
    const entrants = filled.getAll("entrant");
    if (entrants.length < 2) return reportError("Tick at least two entrants.");
    lab.startTournament({ entrants, ...numbersIn(filled, ["games", "depth"]) }).then(({ id }) => {
      location.hash = `#/lab/tournaments/${id}`;
    }, reportError);
  }

  const form = element(
    "form",
    { class: "stack", onsubmit },
    field("Agents", boxes(agents)),
    field(
      "Fixed opponents",
      boxes(ladder),
      note("The number after @ is how many moves ahead it looks."),
    ),
    fieldGrid(
      numberField("Games", "For each pairing.", {
        name: "games",
        value: 100,
        min: 2,
        max: 10_000,
        required: true,
      }),
      numberField("Depth", "Of the agents' search.", {
        name: "depth",
        value: 2,
        min: 1,
        max: 12,
        required: true,
      }),
    ),
    element("button", { class: "button primary" }, "Play the round robin"),
  );
  return form;
}
