import { byId, element } from "./element.js";

const SHOWN_MS = 5000;

/** @param {string} text */
export function toast(text) {
  const toasts = byId("toasts");
  if ([...toasts.children].some((shown) => shown.textContent === text)) return;
  const node = element("p", { class: "toast" }, text);
  toasts.append(node);
  setTimeout(() => node.remove(), SHOWN_MS);
}

/** @param {unknown} error */
export function reportError(error) {
  toast(messageOf(error));
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
