// Light or dark: the system's choice, until the person makes one.

import { settings } from "../store/settings.js";
import { Store } from "../store/store.js";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

/** Canvases subscribe to this, since they cannot follow CSS. */
export const theme = new Store({ dark: false });

export function toggleTheme() {
  const dark = !theme.state.dark;
  const chosen = dark ? "dark" : "light";
  settings.set({ theme: dark === systemIsDark.matches ? "system" : chosen });
}

function apply() {
  const chosen = settings.state.theme;
  document.documentElement.dataset.theme = chosen;
  theme.set({ dark: chosen === "system" ? systemIsDark.matches : chosen === "dark" });
}

settings.subscribe(apply);
systemIsDark.addEventListener("change", apply);
