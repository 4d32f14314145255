import { element } from "../../../ui/element.js";
import { percent, whole } from "../notation.js";
import { table } from "../parts.js";

/** @import { Pairing, Standing, Tournament } from "../../../api/lab-types.js" */

/** Everyone against everyone, best first. @param {Tournament} tournament */
export function crossTable({ standings, pairings }) {
  const rows = standings.map((standing, place) => [
    `${place + 1}. ${standing.name}`,
    score(standing),
    ...standings.map(({ name }) => {
      const pairing = pairings.find(
        (found) => found.name === standing.name && found.opponent === name,
      );
      return pairing ? pairingCell(pairing) : name === standing.name ? "" : "…";
    }),
  ]);
  const made = table("Results", ["Entrant", "In all", ...standings.map(({ name }) => name)], rows);
  made.classList.add("cross-table");
  return made;
}

/** @param {Standing} standing */
function score({ share, wins, draws, losses }) {
  return element(
    "div",
    { class: "score" },
    element("strong", {}, share === null ? "…" : percent(share)),
    `${wins}–${draws}–${losses}`,
  );
}

/** @param {Pairing} pairing */
function pairingCell(pairing) {
  const cell = score(pairing);
  const [low, high] = pairing.elo_interval;
  cell.title = `A lead of ${whole(pairing.elo)} Elo (${whole(low)} to ${whole(high)})`;
  if (low > 0 || high < 0) cell.classList.add(low > 0 ? "ahead" : "behind");
  cell.style.setProperty("--lead", String(Math.abs((pairing.share ?? 0.5) - 0.5)));
  return cell;
}
