// The games that fit the filter, as far as they have been fetched, and those that are selected.

import { deleteGames, listLibrary, MOST_SELECTED } from "../../api/library.js";
import { imports } from "../../store/imports.js";
import { Store } from "../../store/store.js";
import { messageOf, toast } from "../../ui/toast.js";

/** @typedef {{player?: string, agent?: string, result?: string, source?: string}} Filter */
/**
 * @typedef {object} ShelfState
 * @property {Filter} filter
 * @property {import("../../api/library.js").GameSummary[] | null} games null until the first answer
 * @property {string | null} next
 * @property {Set<number>} selected
 * @property {string | null} error
 */

const GAMES_A_PAGE = 50;

/** @extends {Store<ShelfState>} */
export class Shelf extends Store {
  #asked = 0;
  #signal;

  /** @param {Filter} filter @param {AbortSignal} signal */
  constructor(filter, signal) {
    super({ filter: tidied(filter), games: null, next: null, selected: new Set(), error: null });
    this.#signal = signal;
    let seen = -1;
    imports.subscribe(({ finished }) => {
      if (finished !== seen) this.#fetch();
      seen = finished;
    }, signal);
  }

  /** The address follows, so that Back and a bookmark keep the filter. @param {Filter} wanted */
  filterBy(wanted) {
    const filter = tidied(wanted);
    const query = String(new URLSearchParams(filter));
    if (this.#signal.aborted || query === String(new URLSearchParams(this.state.filter))) return;
    history.replaceState(null, "", query ? `#/library?${query}` : "#/library");
    this.set({ filter, next: null, selected: new Set() });
    this.#fetch();
  }

  more() {
    if (this.state.next !== null) this.#fetch(this.state.next);
  }

  /** @param {number[]} ids @param {boolean} wanted */
  select(ids, wanted) {
    const selected = new Set(this.state.selected);
    for (const id of ids) selected[wanted ? "add" : "delete"](id);
    if (selected.size > MOST_SELECTED) toast(`A selection holds ${MOST_SELECTED} games at most.`);
    this.set({ selected: new Set([...selected].slice(0, MOST_SELECTED)) });
  }

  async deleteSelected() {
    const { selected } = this.state;
    await deleteGames([...selected]);
    const games = this.state.games?.filter(({ id }) => !selected.has(id)) ?? [];
    this.set({ games, selected: new Set() });
    if (games.length < GAMES_A_PAGE) this.more();
  }

  /** @param {string} [cursor] without one, the list starts afresh */
  async #fetch(cursor) {
    const mine = ++this.#asked;
    try {
      const page = await listLibrary({ ...this.state.filter, limit: GAMES_A_PAGE, cursor });
      if (mine !== this.#asked) return;
      const games = [...((cursor && this.state.games) || []), ...page.items];
      // Nothing that is out of sight may be deleted.
      const selected = new Set(
        games.map(({ id }) => id).filter((id) => this.state.selected.has(id)),
      );
      this.set({ games, selected, next: page.next ?? null, error: null });
    } catch (error) {
      if (mine === this.#asked)
        this.set({ games: [], next: null, selected: new Set(), error: messageOf(error) });
    }
  }
}

/** @param {Filter} filter */
function tidied({ player, agent, result, source }) {
  const entries = Object.entries({ player: player?.trim(), agent, result, source });
  return /** @type {Record<string, string>} */ (
    Object.fromEntries(entries.filter(([, value]) => value))
  );
}
