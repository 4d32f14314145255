// Every page, as data. A new page is one entry here, a module and its stylesheets.

/**
 * @typedef {object} Route
 * @property {string[]} paths what follows the `#`; `:name` stands for one segment
 * @property {string} title pages with one title share a link in the masthead
 * @property {string} [navigation] the link that it has in the masthead, if any
 * @property {string[]} styles in `css/pages/`, without the ending
 * @property {() => Promise<import("./shell/router.js").PageModule>} load
 */

/** @type {Route[]} */
export const ROUTES = [
  {
    paths: ["/", "/game/:id"],
    title: "Play",
    navigation: "#/",
    styles: ["play"],
    load: () => import("./pages/play/page.js"),
  },
  {
    paths: ["/lab"],
    title: "Lab",
    navigation: "#/lab",
    styles: ["lab/shared", "lab/agents"],
    load: () => import("./pages/lab/agents/page.js"),
  },
  {
    paths: ["/lab/design"],
    title: "Lab",
    styles: ["lab/shared", "lab/design-tree", "lab/design"],
    load: () => import("./pages/lab/design-tree/page.js"),
  },
  {
    paths: ["/lab/agents/:name"],
    title: "Lab",
    styles: ["lab/shared", "lab/design-tree", "lab/insight", "lab/agent"],
    load: () => import("./pages/lab/agent/page.js"),
  },
  {
    paths: ["/lab/lesson/:id"],
    title: "Lab",
    styles: ["lab/shared", "lab/lesson"],
    load: () => import("./pages/lab/lesson/page.js"),
  },
  {
    paths: ["/lab/experiments"],
    title: "Lab",
    styles: ["lab/shared", "lab/design-tree", "lab/compare"],
    load: () => import("./pages/lab/experiments/list.js"),
  },
  {
    paths: ["/lab/experiments/:id"],
    title: "Lab",
    styles: ["lab/shared", "lab/design-tree", "lab/compare"],
    load: () => import("./pages/lab/experiments/page.js"),
  },
  {
    paths: ["/lab/tournaments", "/lab/tournaments/:id"],
    title: "Lab",
    styles: ["lab/shared", "lab/design-tree", "lab/compare"],
    load: () => import("./pages/lab/tournaments/page.js"),
  },
  {
    paths: ["/lab/guide", "/lab/guide/:topic"],
    title: "Lab",
    styles: ["lab/shared", "lab/guide"],
    load: () => import("./pages/lab/guide/page.js"),
  },
  {
    paths: ["/analysis", "/analysis/:id"],
    title: "Analysis",
    navigation: "#/analysis",
    styles: ["analysis/workbench", "analysis/review", "analysis/page"],
    load: () => import("./pages/analysis/page.js"),
  },
  {
    paths: ["/editor"],
    title: "Analysis",
    styles: ["editor"],
    load: () => import("./pages/editor/page.js"),
  },
  {
    paths: ["/library"],
    title: "Library",
    navigation: "#/library",
    styles: ["library"],
    load: () => import("./pages/library/page.js"),
  },
  {
    paths: ["/record"],
    title: "Record",
    navigation: "#/record",
    styles: ["record"],
    load: () => import("./pages/record/page.js"),
  },
  {
    paths: ["/classroom"],
    title: "Classroom",
    styles: ["classroom"],
    load: () => import("./pages/classroom/page.js"),
  },
];

/** Links in the masthead that leave the app. */
export const OUTSIDE_LINKS = [{ title: "API", href: "docs" }];
