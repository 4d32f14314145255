// The person's score and rating against each agent, at each level.

import { createGame, listStandings } from "../../api/client.js";
import { onReconnect, onServerEvent } from "../../store/live.js";
import { loadCatalogue, server } from "../../store/server.js";
import { settings } from "../../store/settings.js";
import { button, linkButton } from "../../ui/controls.js";
import { element, setChildren } from "../../ui/element.js";
import { counted, plain } from "../../ui/format.js";
import { messageOf } from "../../ui/toast.js";
import { goToGame } from "../play/find-game.js";

/** @import { Color, Standing } from "../../api/types.js" */

const GUIDE =
  "Your rating is your lead over that opponent in Elo points, with its 95% interval: at 0 you are " +
  "level, and at +200 you score three points in four. Games with a hint, a takeback or a set-up " +
  "position count in the score, but not in the rating.";

/** @type {import("../../shell/router.js").PageModule["mount"]} */
export function mount(root, _parameters, signal) {
  const body = element("div", { class: "stack" });
  root.append(element("div", { class: "record stack" }, element("h1", {}, "Your record"), body));

  async function draw() {
    try {
      const [{ items }] = await Promise.all([listStandings(), loadCatalogue()]);
      const agents = [...new Set(items.map(({ agent }) => agent))];
      const cards = agents.map((name) =>
        agentCard(
          name,
          items.filter(({ agent }) => agent === name),
        ),
      );
      setChildren(
        body,
        ...cards,
        cards.length ? element("p", { class: "note" }, GUIDE) : nothingYet(),
      );
    } catch (error) {
      setChildren(body, element("p", { class: "warning", role: "alert" }, messageOf(error)));
    }
  }

  onServerEvent("game", (game) => game.source === "play" && game.result && draw(), signal);
  onReconnect(draw, signal);
  draw();
}

function nothingYet() {
  return element(
    "div",
    { class: "card empty" },
    element("h2", {}, "No finished games yet"),
    element(
      "p",
      { class: "muted" },
      "Finish a game against an agent, and your score and rating appear here.",
    ),
    linkButton("Play a game", "#/", { kind: "primary" }),
  );
}

/** @param {string} agent @param {Standing[]} standings */
function agentCard(agent, standings) {
  const total = standings.reduce((sum, { wins, draws, losses }) => sum + wins + draws + losses, 0);
  const address = `#/library?${new URLSearchParams({ agent, source: "play" })}`;
  const games = element("a", { class: "note", href: address }, counted(total, "game"));
  return element(
    "section",
    { class: "card" },
    element("header", { class: "card-header" }, element("h2", {}, `Against ${agent}`), games),
    element("ul", {}, ...standings.map(standingRow)),
  );
}

/** @param {Standing} standing */
function standingRow({ agent, level, wins, draws, losses, elo, elo_interval, rated_games }) {
  const name = server.state.levels.find((it) => it.level === level)?.name;
  const bars = Object.entries({ wins, draws, losses }).map(([kind, count]) => {
    const bar = element("span", { class: kind, hidden: count === 0 });
    bar.style.flexGrow = String(count);
    return bar;
  });
  const color = /** @type {Color} */ (settings.state.color);
  const play = button("Play", async () => goToGame(await createGame({ agent, level, color })));
  play.ariaLabel = `Play ${agent} at level ${level}`;
  const range =
    elo_interval && `${elo_interval.map(points).join(" to ")} · ${plain(rated_games)} rated`;
  return element(
    "li",
    {},
    element(
      "div",
      {},
      element("strong", {}, `Level ${level}`),
      element("p", { class: "note" }, name),
    ),
    element(
      "div",
      { class: "score" },
      element("div", { class: "score-bar" }, ...bars),
      element(
        "p",
        { class: "note" },
        `Won ${plain(wins)}, drawn ${plain(draws)}, lost ${plain(losses)}`,
      ),
    ),
    element(
      "div",
      { class: "number" },
      element("strong", {}, elo === null ? "Unrated" : `${points(elo)} Elo`),
      element("p", { class: "note" }, range),
    ),
    play,
  );
}

/** @param {number} elo */
function points(elo) {
  const whole = Math.round(elo) || 0;
  return (whole > 0 ? "+" : "") + plain(whole);
}
