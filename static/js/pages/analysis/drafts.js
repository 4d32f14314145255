// Unsaved analysis lasts as long as the tab, through reloads and visits to other pages.

import { toast } from "../../ui/toast.js";

/** @typedef {{nodes: import("../../api/library.js").FlatNode[], moves: string[]}} Draft */

const PREFIX = "crownhead.draft ";

/** @param {string} key @returns {Draft | null} */
export function draftOf(key) {
  try {
    return JSON.parse(sessionStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {Draft} draft */
export function keepDraft(key, draft) {
  try {
    sessionStorage.setItem(PREFIX + key, JSON.stringify(draft));
  } catch {
    toast("The browser cannot keep this analysis. Save it before you leave the page.");
  }
}

/** @param {string} key */
export function dropDraft(key) {
  if (draftOf(key)) sessionStorage.removeItem(PREFIX + key);
}
