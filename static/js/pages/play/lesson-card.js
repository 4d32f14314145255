// The last lesson in plain sentences, or why the game on the board taught nothing.

import { element, setChildren, setText } from "../../ui/element.js";
import { counted } from "../../ui/format.js";

/** @param {import("./page.js").Context} context */
export function lessonCard({ games, agents, signal }) {
  const source = element("a", { class: "note" });
  const body = element("div", { "aria-live": "polite" });
  const card = element(
    "section",
    { class: "card lesson", "aria-label": "Last lesson" },
    element("header", { class: "card-header" }, element("h2", {}, "Last lesson"), source),
    body,
  );
  let drawn = "";

  function draw() {
    const { game } = games.state;
    const untaught = game?.result ? game.not_learned : null;
    const lesson = untaught ? null : agents.state.lesson;
    const fromThisGame = lesson !== null && lesson.game_id === game?.id;
    card.classList.toggle("fresh", fromThisGame);
    const origin = fromThisGame ? "this game" : `game ${lesson?.game_id}`;
    source.hidden = !lesson;
    if (lesson) {
      source.href = `#/lab/lesson/${lesson.game_id}`;
      setText(source, `Inspect ${counted(lesson.steps.length, "position")} of ${origin}`);
    }

    const waiting =
      game?.learn === false
        ? "This game is only practice: the agent will not learn from it."
        : "Finish this game, and the agent will learn from every position in it.";
    const sentences = lesson?.summary ?? [untaught ?? waiting];
    if (sentences.join() === drawn) return;
    drawn = sentences.join();
    const items = sentences.map((sentence) => element("li", {}, sentence));
    setChildren(
      body,
      lesson ? element("ul", {}, ...items) : element("p", { class: "muted" }, drawn),
    );
  }

  for (const store of [games, agents]) store.subscribe(draw, signal);
  return card;
}
