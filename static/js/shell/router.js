// Shows the page that the address names.

import { ROUTES } from "../routes.js";
import { Store } from "../store/store.js";
import { linkButton } from "../ui/controls.js";
import { deadEnd } from "../ui/dead-end.js";
import { element } from "../ui/element.js";
import { messageOf } from "../ui/toast.js";

/** @import { Route } from "../routes.js" */
/** @typedef {Record<string, string>} Parameters the path's `:name` segments and the query's fields */
/**
 * What a page exports. `signal` aborts when the person leaves. If `mount` returns a function, it
 * gets later addresses within the same route, and the page is not built again.
 * @typedef {{mount: (root: HTMLElement, parameters: Parameters, signal: AbortSignal) => Visit | void}} PageModule
 */
/** @typedef {(parameters: Parameters) => void} Visit */

export const current = new Store({ route: /** @type {Route | null} */ (null) });

/** @type {Map<string, Promise<unknown>>} */
const stylesheets = new Map();
let leaving = new AbortController();
/** @type {Visit | undefined} */
let visit;

/** @param {HTMLElement} root */
export function startRouter(root) {
  addEventListener("hashchange", () => {
    // The browser's Back button works behind a dialog.
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    showPage(root);
  });
  showPage(root);
}

/** @param {HTMLElement} root */
async function showPage(root) {
  const found = findRoute(location.hash);
  if (found && visit && found.route === current.state.route) return visit(found.parameters);
  leaving.abort();
  leaving = new AbortController();
  visit = undefined;
  const { signal } = leaving;
  current.set({ route: found?.route ?? null });
  document.title = `${found?.route.title ?? "Not found"} · Crownhead`;
  const home = linkButton("Go to the board", "#/", { kind: "primary" });
  if (!found)
    return root.replaceChildren(deadEnd("There is no such page", "Check the address.", home));
  try {
    const page = await loadPage(found.route);
    if (signal.aborted) return;
    root.replaceChildren();
    scrollTo({ top: 0, behavior: "instant" });
    visit = page.mount(root, found.parameters, signal) ?? undefined;
  } catch (error) {
    console.error(error);
    if (!signal.aborted)
      root.replaceChildren(deadEnd("This page failed to load", messageOf(error), home));
  }
}

/** Fetches the address's page ahead, while the first requests are answered. */
export function preloadPage() {
  const found = findRoute(location.hash);
  // A failure is met again, and shown, when the page is.
  if (found) loadPage(found.route).catch(() => {});
}

/** @param {Route} route */
async function loadPage({ load, styles }) {
  const sheets = styles.map((name) => loadStylesheet(`css/pages/${name}.css`));
  const [page] = await Promise.all([load(), ...sheets]);
  return page;
}

/** @param {string} hash */
function findRoute(hash) {
  const [path, query] = hash.slice(1).split("?");
  for (const route of ROUTES) {
    for (const pattern of route.paths) {
      const match = (path || "/").match(`^${pattern.replace(/:(\w+)/g, "(?<$1>[\\w.-]+)")}$`);
      if (!match) continue;
      const fields = Object.fromEntries(new URLSearchParams(query));
      return { route, parameters: { ...fields, ...match.groups } };
    }
  }
  return null;
}

/** @param {string} href */
function loadStylesheet(href) {
  if (!stylesheets.has(href)) {
    const loaded = new Promise((done) => {
      document.head.append(
        element("link", { rel: "stylesheet", href, onload: done, onerror: done }),
      );
    });
    stylesheets.set(href, loaded);
  }
  return stylesheets.get(href);
}
