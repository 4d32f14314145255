import { listAgents } from "../../api/client.js";
import { listPlayers } from "../../api/library.js";
import { refresher } from "../../store/refresher.js";
import { dropDown, field, labelledOptions } from "../../ui/controls.js";
import { element } from "../../ui/element.js";
import { reportError } from "../../ui/toast.js";
import { RESULTS, SOURCES } from "./wording.js";

const TYPING_REST_MS = 200;

/** @param {import("./shelf.js").Shelf} shelf @param {AbortSignal} signal */
export function filterBar(shelf, signal) {
  const { filter } = shelf.state;
  const names = element("datalist", { id: "player-names" });
  const player = element("input", {
    class: "input",
    type: "search",
    name: "player",
    value: filter.player,
    list: names.id,
    placeholder: "Any part of a name",
    autocomplete: "off",
    maxlength: 200,
  });
  const agent = menu("agent", filter.agent ? { [filter.agent]: filter.agent } : {}, filter.agent);
  const form = element(
    "form",
    { class: "filters", role: "search", oninput, onsubmit: (event) => event.preventDefault() },
    field("Player", player),
    field("Agent", agent),
    field("Result", menu("result", RESULTS, filter.result)),
    field("Source", menu("source", SOURCES, filter.source)),
    names,
  );
  const suggest = refresher(async () => {
    const { items } = await listPlayers(player.value);
    names.replaceChildren(...items.map((value) => element("option", { value })));
  });
  let timer = 0;

  /** @param {Event} event */
  function oninput({ target }) {
    clearTimeout(timer);
    const typing = target === player;
    timer = setTimeout(
      () => {
        shelf.filterBy(Object.fromEntries(new FormData(form)));
        if (typing) suggest();
      },
      typing ? TYPING_REST_MS : 0,
    );
  }

  signal.addEventListener("abort", () => clearTimeout(timer));
  listAgents().then(({ items }) => {
    const others = items.filter(({ name }) => name !== filter.agent);
    agent.append(...others.map(({ name }) => element("option", {}, name)));
  }, reportError);
  return form;
}

/** @param {string} name @param {Record<string, string>} labels @param {string} [value] */
function menu(name, labels, value = "") {
  return dropDown(labelledOptions({ "": "Any", ...labels }), value, { name });
}
