// What this browser remembers. A new setting is one more default.

import { Store } from "./store.js";

const KEY = "crownhead.settings";
const DEFAULTS = {
  theme: "system",
  squareNumbers: true,
  logarithmicHistory: false,
  agent: "novice",
  color: "black",
  /** 0 leaves it to the server. */
  level: 0,
  mode: "play",
  /** Empty for the usual start. */
  ballot: "",
  rival: "club",
  rivalLevel: 0,
  blackName: "",
  whiteName: "",
  /** Milliseconds between the moves of two agents. */
  pace: 900,
  sounds: true,
  engine: true,
  adviser: "champion",
};

function load() {
  try {
    const saved = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    const entries = Object.entries(DEFAULTS).map(([name, fallback]) => [
      name,
      typeof saved[name] === typeof fallback ? saved[name] : fallback,
    ]);
    return /** @type {typeof DEFAULTS} */ (Object.fromEntries(entries));
  } catch {
    return DEFAULTS;
  }
}

export const settings = new Store(load());

settings.subscribe((state) => {
  try {
    localStorage.setItem(KEY, JSON.stringify(state));
  } catch {
    // Storage is blocked or full: the settings last as long as the tab.
  }
});

addEventListener("storage", (event) => {
  if (event.key === KEY) settings.set(load());
});
