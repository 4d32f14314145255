// The smallest learner that trains on its own guesses: five positions in a row, and then a win.

import { button } from "../../../ui/controls.js";
import { element, setText } from "../../../ui/element.js";
import { counted } from "../../../ui/format.js";

const POSITIONS = ["Opening", "Early", "Middle", "Late", "Last move"];
const WIN = 100;
const RATE = 0.5;

export function chainDemonstration() {
  let values = POSITIONS.map(() => 0);
  let games = 0;
  const columns = [...POSITIONS, "Win"].map((name) => {
    const figure = element("strong");
    return { figure, node: element("li", {}, element("div", { class: "level" }), figure, name) };
  });
  const count = element("span", { class: "note", role: "status" });

  function draw() {
    [...values, WIN].forEach((value, place) => {
      columns[place].node.style.setProperty("--level", String(value / WIN));
      setText(columns[place].figure, value.toFixed(0));
    });
    setText(count, `after ${counted(games, "game")}`);
  }

  function learn() {
    values = values.map((value, place) => value + RATE * ((values[place + 1] ?? WIN) - value));
    games += 1;
    draw();
  }

  function forget() {
    [values, games] = [values.map(() => 0), 0];
    draw();
  }

  draw();
  return element(
    "div",
    { class: "chain stack" },
    element("ol", {}, ...columns.map(({ node }) => node)),
    element(
      "div",
      { class: "row" },
      button("Learn one game", learn, { kind: "primary", icon: "last" }),
      button("Forget", forget),
      count,
    ),
  );
}
