// The pages about games other than the one being played. Each entry is as in routes.js.

/** @import { Route } from "./routes.js" */

/** @type {Route[]} */
export const GAME_ROUTES = [
  {
    paths: ["/analysis", "/analysis/:id"],
    title: "Analysis",
    navigation: "#/analysis",
    stylesheet: "css/pages/analysis.css",
    load: () => import("./pages/analysis/page.js"),
  },
  {
    paths: ["/editor"],
    title: "Position editor",
    stylesheet: "css/pages/editor.css",
    load: () => import("./pages/editor/page.js"),
  },
  {
    paths: ["/library"],
    title: "Library",
    navigation: "#/library",
    stylesheet: "css/pages/library.css",
    load: () => import("./pages/library/page.js"),
  },
  {
    paths: ["/record"],
    title: "Record",
    navigation: "#/record",
    stylesheet: "css/pages/record.css",
    load: () => import("./pages/record/page.js"),
  },
];
